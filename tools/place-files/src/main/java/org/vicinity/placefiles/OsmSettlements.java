package org.vicinity.placefiles;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import tools.jackson.databind.json.JsonMapper;

/** Makes one town or neighbourhood of a place node and the boundary that has its name and encloses it. */
final class OsmSettlements {
    private static final int MAX_ADDRESSED_TOWNS = 20_000;
    private static final int MIN_ADDRESSES = 5;
    private static final double MAX_ADDRESS_SPREAD_M = 30_000;
    private static final int MIN_RADIUS_M = 1000;
    private static final int MAX_RADIUS_M = 6000;

    /** About 5,000 square kilometres. A larger boundary with a city's name is its province. */
    private static final double MAX_TOWN_SQUARE_DEGREES = 0.6;

    private final DiskBackedMaps maps;

    /** As JSON, by name, a tab and the node's id. */
    private final Map<String, String> nodes;

    /** The keys in {@link #nodes} of each name. */
    private final Map<String, String[]> keysByName;

    /** By key in {@link #nodes}, the entry with the smallest boundary so far, as JSON. */
    private final Map<String, String> bounded;

    private final Map<String, Double> boundedAreas;
    private final Map<String, Addresses> addressesByTown = new HashMap<>();

    private record PlaceNode(OsmLocationTags tags, GeoPoint point) {}

    private record Addresses(Extent extent, double latSum, double lngSum, int count) {
        Addresses plus(Addresses other) {
            return new Addresses(
                    extent.union(other.extent), latSum + other.latSum, lngSum + other.lngSum, count + other.count);
        }
    }

    OsmSettlements(DiskBackedMaps maps) {
        this.maps = maps;
        nodes = maps.map("place nodes");
        keysByName = maps.map("place nodes by name");
        bounded = maps.map("bounded places");
        boundedAreas = maps.map("bounded places' areas");
    }

    void addNode(OsmLocationTags tags, GeoPoint point) {
        String key = tags.name() + "\t" + tags.id();
        maps.put(nodes, key, JsonMapper.shared().writeValueAsString(new PlaceNode(tags, point)));
        maps.put(
                keysByName,
                tags.name(),
                Stream.concat(keysNamed(tags.name()), Stream.of(key)).toArray(String[]::new));
    }

    void addAddress(String town, GeoPoint point) {
        if (addressesByTown.size() < MAX_ADDRESSED_TOWNS || addressesByTown.containsKey(town)) {
            addressesByTown.merge(
                    town, new Addresses(Extent.around(point, 0), point.lat(), point.lng(), 1), Addresses::plus);
        }
    }

    /** Returns the boundary as a location of its own, if it belongs to no node and is known to be one. */
    Optional<GazetteerEntry> addBoundary(OsmLocationTags tags, Geometry area) {
        for (String key : tags.names().stream().flatMap(this::keysNamed).toList()) {
            PlaceNode node = node(key);
            if (isSame(node.tags(), tags, area)
                    && area.intersects(LocationShapes.FACTORY.createPoint(
                            new Coordinate(node.point().lng(), node.point().lat())))) {
                if (area.getArea() < boundedAreas.getOrDefault(key, Double.MAX_VALUE)) {
                    LocationShapes.findShaped(node.tags().withNamesOf(tags), area, node.point())
                            .ifPresent(entry -> {
                                maps.put(bounded, key, JsonMapper.shared().writeValueAsString(entry));
                                maps.put(boundedAreas, key, area.getArea());
                            });
                }
                return Optional.empty();
            }
        }
        return tags.certain() ? LocationShapes.findShaped(tags, area, null) : Optional.empty();
    }

    /** A town whose boundary the file cuts, and whose node it lacks, is placed among the addresses that name it. */
    Optional<GazetteerEntry> findByAddresses(OsmLocationTags tags) {
        Addresses addresses = addressesByTown.get(tags.name());
        if (tags.kind() != LocationKind.TOWN
                || keysByName.containsKey(tags.name())
                || addresses == null
                || addresses.count() < MIN_ADDRESSES) {
            return Optional.empty();
        }
        Extent box = addresses.extent();
        double spreadM = new GeoPoint(box.south(), box.west()).metresTo(new GeoPoint(box.north(), box.east()));
        addressesByTown.remove(tags.name());
        return spreadM > MAX_ADDRESS_SPREAD_M
                ? Optional.empty()
                : Optional.of(LocationShapes.atPoint(
                        tags,
                        new GeoPoint(addresses.latSum() / addresses.count(), addresses.lngSum() / addresses.count()),
                        (int) Math.min(MAX_RADIUS_M, Math.max(MIN_RADIUS_M, spreadM))));
    }

    void forEachNode(Consumer<GazetteerEntry> each) {
        maps.forEach(nodes, (key, json) -> {
            PlaceNode node = JsonMapper.shared().readValue(json, PlaceNode.class);
            String withBoundary = bounded.get(key);
            each.accept(
                    withBoundary == null
                            ? LocationShapes.atPoint(
                                    node.tags(), node.point(), node.tags().radiusM())
                            : JsonMapper.shared().readValue(withBoundary, GazetteerEntry.class));
        });
    }

    private static boolean isSame(OsmLocationTags node, OsmLocationTags boundary, Geometry area) {
        if (!node.wikidata().isEmpty() && node.wikidata().equals(boundary.wikidata())) {
            return true;
        }
        if (node.kind() == LocationKind.NEIGHBOURHOOD) {
            return boundary.kind() == LocationKind.NEIGHBOURHOOD || boundary.adminLevel() >= 7;
        }
        // A city's central district often has the city's name.
        boolean village = node.radiusM() < 2000;
        boolean distinct = !node.wikidata().isEmpty() && !boundary.wikidata().isEmpty();
        return boundary.kind() == LocationKind.TOWN
                ? boundary.certain() || (!distinct && area.getArea() < MAX_TOWN_SQUARE_DEGREES)
                : village;
    }

    private Stream<String> keysNamed(String name) {
        return Stream.of(keysByName.getOrDefault(name, new String[0]));
    }

    private PlaceNode node(String key) {
        return JsonMapper.shared().readValue(Objects.requireNonNull(nodes.get(key)), PlaceNode.class);
    }
}
