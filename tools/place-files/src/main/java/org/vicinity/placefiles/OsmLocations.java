package org.vicinity.placefiles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import tools.jackson.databind.json.JsonMapper;

/** Collects a map's locations on disk during {@code OsmReader}'s passes, and builds their shapes afterwards. */
final class OsmLocations implements AutoCloseable {
    private static final long[] NOT_SEEN = {};
    private static final int TILES_PER_DEGREE = 5;

    private final DiskBackedMaps maps;
    private final OsmSettlements settlements;

    /** Each a {@link Pending} as JSON. A street's key begins with its name, so that its ways follow each other. */
    private final Map<String, String> streets;

    private final Map<String, String> others;
    private final Map<Long, long[]> memberWays;

    /** Entries as JSON, in the order of delivery. */
    private final Map<String, String> finished;

    private long nodeReferences;
    private @Nullable NodePositions positions;

    /** A way with its nodes, or a relation with its ways. */
    private record Pending(OsmLocationTags tags, List<Long> nodes, List<Long> ways) {}

    OsmLocations(DiskBackedMaps maps) {
        this.maps = maps;
        settlements = new OsmSettlements(maps);
        streets = maps.map("streets");
        others = maps.map("other locations");
        memberWays = maps.map("locations' ways");
        finished = maps.map("finished locations");
    }

    void offer(OsmElement element) {
        if (element.tags().isEmpty()) {
            return;
        }
        if (element.is(OsmElement.NODE)) {
            element.positions().stream()
                    .filter(at -> Math.abs(at.y) <= 90 && Math.abs(at.x) <= 180)
                    .findFirst()
                    .ifPresent(at -> offerNode(element, new GeoPoint(at.y, at.x)));
            return;
        }
        OsmLocationTags.find(element).ifPresent(tags -> {
            List<Long> ways = Stream.concat(element.ways().stream(), element.innerWays().stream())
                    .distinct()
                    .toList();
            List<Long> nodes = element.is(OsmElement.WAY) ? element.nodes() : List.of();
            boolean street = tags.kind() == LocationKind.STREET;
            maps.put(
                    street ? streets : others,
                    street ? tags.name() + "\t" + tags.id() : tags.id(),
                    JsonMapper.shared().writeValueAsString(new Pending(tags, nodes, ways)));
            ways.forEach(way -> maps.put(memberWays, way, NOT_SEEN));
            nodeReferences += nodes.size();
        });
    }

    boolean needsWays() {
        return !memberWays.isEmpty();
    }

    void offerWay(OsmElement way) {
        if (way.is(OsmElement.WAY) && memberWays.containsKey(way.id())) {
            maps.put(memberWays, way.id(), toArray(way.nodes()));
            nodeReferences += way.nodes().size();
        }
    }

    boolean needsNodes() {
        return nodeReferences > 0;
    }

    /** Returns the table that the file's nodes are to be offered to. */
    NodePositions prepareForNodes() throws IOException {
        NodePositions wanted = new NodePositions(nodeReferences);
        positions = wanted;
        Stream.of(streets, others)
                .forEach(map ->
                        maps.forEach(map, (key, json) -> pending(json).nodes().forEach(wanted::want)));
        maps.forEach(memberWays, (way, nodes) -> LongStream.of(nodes).forEach(wanted::want));
        return wanted;
    }

    void deliver(Consumer<GazetteerEntry> sink) {
        maps.forEach(others, (key, json) -> build(pending(json)).ifPresent(this::finish));
        settlements.forEachNode(this::finish);
        List<Pending> namesakes = new ArrayList<>();
        maps.forEach(streets, (key, json) -> {
            Pending way = pending(json);
            if (!namesakes.isEmpty()
                    && !namesakes.get(0).tags().name().equals(way.tags().name())) {
                finishStreets(namesakes);
                namesakes.clear();
            }
            namesakes.add(way);
        });
        finishStreets(namesakes);
        maps.forEach(finished, (key, json) -> sink.accept(JsonMapper.shared().readValue(json, GazetteerEntry.class)));
    }

    @Override
    public void close() throws IOException {
        if (positions != null) {
            positions.close();
        }
    }

    private void offerNode(OsmElement node, GeoPoint point) {
        Optional.ofNullable(node.tags().get("addr:city")).ifPresent(town -> settlements.addAddress(town, point));
        OsmLocationTags.find(node).ifPresent(tags -> {
            if (tags.isSettlement()) {
                settlements.addNode(tags, point);
            } else {
                finish(LocationShapes.atPoint(tags, point, tags.radiusM()));
            }
        });
    }

    /** A boundary with a gap says nothing of what is inside. What there is of a landmark's outline is still at it. */
    private Optional<GazetteerEntry> build(Pending element) {
        OsmLocationTags tags = element.tags();
        List<long[]> ways = element.nodes().isEmpty()
                ? element.ways().stream()
                        .map(way -> memberWays.getOrDefault(way, NOT_SEEN))
                        .toList()
                : List.of(toArray(element.nodes()));
        List<LineString> lines = new ArrayList<>();
        boolean whole = true;
        for (long[] way : ways) {
            List<LineString> runs = lines(way);
            whole &= runs.size() == 1 && runs.get(0).getNumPoints() == way.length;
            lines.addAll(runs);
        }
        Optional<Geometry> area = whole ? LocationShapes.findArea(lines) : Optional.empty();
        if (tags.isSettlement()) {
            return area.isPresent()
                    ? settlements.addBoundary(tags, area.get())
                    : element.ways().isEmpty() ? Optional.empty() : settlements.findByAddresses(tags);
        }
        return area.or(() -> tags.kind() == LocationKind.LANDMARK
                        ? Optional.of(LocationShapes.joined(lines))
                        : Optional.empty())
                .flatMap(shape -> LocationShapes.findShaped(tags, shape, null));
    }

    private void finishStreets(List<Pending> namesakes) {
        List<OsmLocationTags> tags = new ArrayList<>();
        List<Geometry> lines = new ArrayList<>();
        namesakes.forEach(way -> lines(toArray(way.nodes())).forEach(line -> {
            tags.add(way.tags());
            lines.add(line);
        }));
        for (List<Integer> street : LocationShapes.clusters(lines)) {
            OsmLocationTags all = street.stream()
                    .sorted()
                    .map(tags::get)
                    .reduce(OsmLocationTags::withNamesOf)
                    .orElseThrow();
            LocationShapes.findShaped(
                            all,
                            LocationShapes.joined(
                                    street.stream().sorted().map(lines::get).toList()),
                            null)
                    .ifPresent(this::finish);
        }
    }

    private List<LineString> lines(long[] way) {
        return positions == null
                ? List.of()
                : positions.knownRuns(way).stream()
                        .map(LocationShapes.FACTORY::createLineString)
                        .toList();
    }

    private void finish(GazetteerEntry entry) {
        String tile = (int) Math.floor(entry.centre().lat() * TILES_PER_DEGREE) + " "
                + (int) Math.floor(entry.centre().lng() * TILES_PER_DEGREE);
        maps.put(
                finished,
                (entry.kind() == LocationKind.TOWN ? "0 " : "1 ") + tile + " " + entry.id(),
                JsonMapper.shared().writeValueAsString(entry));
    }

    private static Pending pending(String json) {
        return JsonMapper.shared().readValue(json, Pending.class);
    }

    private static long[] toArray(List<Long> ids) {
        return ids.stream().mapToLong(Long::longValue).toArray();
    }
}
