package org.vicinity.store.location;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;

/** The imported towns of one area, which say what town a point is in. */
public final class TownMap {
    /** How many times nearer, for their sizes, a point has to be to one town's node than to any other's. */
    private static final double CLEAR_LEAD = 1.5;

    private static final int MIN_NEIGHBOURS = 3;
    private static final double AGREEMENT = 0.75;
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private final List<Boundary> smallestFirst;
    private final List<GazetteerEntry> nodes;

    private record Boundary(GazetteerEntry town, PreparedGeometry shape) {}

    TownMap(List<GazetteerEntry> towns) {
        smallestFirst = towns.stream()
                .filter(town -> town.shape() != null)
                .map(TownMap::boundary)
                .sorted(Comparator.comparingDouble(
                        each -> each.shape().getGeometry().getArea()))
                .toList();
        nodes = towns.stream()
                .filter(town -> town.shape() == null && town.radiusM() > 0)
                .toList();
    }

    /** The best guess, for a label. */
    public Optional<String> findLikeliest(GeoPoint point) {
        return findByBoundary(point)
                .or(() -> nodesAround(point).stream().findFirst().map(GazetteerEntry::name));
    }

    Optional<String> findByBoundary(GeoPoint point) {
        Point at = FACTORY.createPoint(new Coordinate(point.lng(), point.lat()));
        return smallestFirst.stream()
                .filter(each -> each.shape().covers(at))
                .findFirst()
                .map(each -> each.town().name());
    }

    /**
     * The town of a point that is in no boundary, if there is little doubt of it.
     *
     * @param neighbours the towns of the nearest few places that have one, the nearest first
     */
    Optional<String> findWithoutBoundary(GeoPoint point, List<String> neighbours) {
        // The point is outside every known boundary, whatever the places just inside one say.
        List<String> votes = neighbours.stream()
                .filter(name -> smallestFirst.stream().noneMatch(each -> isNamed(each.town(), name)))
                .toList();
        List<GazetteerEntry> around = nodesAround(point);
        if (votes.size() >= MIN_NEIGHBOURS) {
            Optional<String> agreed = votes.stream()
                    .filter(name -> agree(votes, name::equalsIgnoreCase))
                    .max(Comparator.comparingInt(name -> Collections.frequency(votes, name)));
            if (agreed.isPresent() && (around.size() < 2 || agreed.get().equalsIgnoreCase(votes.get(0)))) {
                return agreed;
            }
        }
        boolean clear = around.size() == 1
                || (around.size() > 1
                        && remoteness(around.get(1), point) > CLEAR_LEAD * remoteness(around.get(0), point));
        return clear && agree(votes, name -> isNamed(around.get(0), name) || GazetteerEntry.isDistrictName(name))
                ? Optional.of(around.get(0).name())
                : Optional.empty();
    }

    private List<GazetteerEntry> nodesAround(GeoPoint point) {
        return nodes.stream()
                .filter(town -> town.extent().contains(point) && remoteness(town, point) <= 1)
                .sorted(Comparator.comparingDouble(town -> remoteness(town, point)))
                .toList();
    }

    private static double remoteness(GazetteerEntry town, GeoPoint point) {
        return town.centre().metresTo(point) / town.radiusM();
    }

    private static boolean agree(List<String> votes, Predicate<String> with) {
        return (double) votes.stream().filter(with).count() >= AGREEMENT * votes.size();
    }

    private static boolean isNamed(GazetteerEntry town, String name) {
        return town.names().stream().anyMatch(name::equalsIgnoreCase);
    }

    private static Boundary boundary(GazetteerEntry town) {
        try {
            return new Boundary(town, PreparedGeometryFactory.prepare(new WKTReader(FACTORY).read(town.shape())));
        } catch (ParseException e) {
            throw new IllegalStateException("The boundary of " + town.id() + " cannot be read", e);
        }
    }
}
