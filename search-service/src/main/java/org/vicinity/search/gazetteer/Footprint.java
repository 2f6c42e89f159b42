package org.vicinity.search.gazetteer;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;

/** An outline, lines or points, in metres on a plane that touches the earth at their centre. Thread-safe. */
final class Footprint {
    private static final GeometryFactory FACTORY = new GeometryFactory();
    private static final int QUADRANT_SEGMENTS = 4;

    /** More than a buffer's straight edges fall short of the true curve. */
    private static final double BUFFER_ERROR = 0.05;

    private final GeoPoint origin;
    private final double metresPerLng;
    private final Geometry plane;
    private final IndexedFacetDistance edges;
    private final @Nullable IndexedPointInAreaLocator interior;

    /** @param shape well-known text, or null for the origin alone */
    Footprint(GeoPoint origin, @Nullable String shape) {
        this.origin = origin;
        metresPerLng = GazetteerEntry.METRES_PER_DEGREE
                * StrictMath.cos(Math.toRadians(Math.min(89.9, Math.abs(origin.lat()))));
        try {
            plane = shape == null
                    ? FACTORY.createPoint(new Coordinate(0, 0))
                    : AffineTransformation.translationInstance(-origin.lng(), -origin.lat())
                            .scale(metresPerLng, GazetteerEntry.METRES_PER_DEGREE)
                            .transform(new WKTReader(FACTORY).read(shape));
        } catch (ParseException e) {
            throw new IllegalStateException("A location's shape cannot be read", e);
        }
        edges = new IndexedFacetDistance(plane);
        interior = plane.getDimension() == 2 ? new IndexedPointInAreaLocator(plane) : null;
    }

    boolean isArea() {
        return interior != null;
    }

    int size() {
        return plane.getNumPoints();
    }

    boolean isWithin(GeoPoint point, double metres) {
        Coordinate at = new Coordinate(
                (point.lng() - origin.lng()) * metresPerLng,
                (point.lat() - origin.lat()) * GazetteerEntry.METRES_PER_DEGREE);
        if (plane instanceof Point only) {
            return only.getCoordinate().distance(at) <= metres;
        }
        return (interior != null && interior.locate(at) != org.locationtech.jts.geom.Location.EXTERIOR)
                || (metres > 0 && edges.isWithinDistance(FACTORY.createPoint(at), metres));
    }

    /** In degrees, the envelope of everything within that distance. */
    GazetteerEntry.Extent extent(double metres) {
        Envelope box = new Envelope(plane.getEnvelopeInternal());
        box.expandBy(metres + 1);
        Envelope degrees = inDegrees(FACTORY.toGeometry(box)).getEnvelopeInternal();
        return new GazetteerEntry.Extent(
                Math.max(-90, degrees.getMinY()),
                Math.max(-180, degrees.getMinX()),
                Math.min(90, degrees.getMaxY()),
                Math.min(180, degrees.getMaxX()));
    }

    /**
     * A simple polygon as well-known text, which encloses everything within that distance or else lies inside it. Empty
     * if there is no room for one, or it would cross a pole or the antimeridian.
     */
    Optional<String> findPolygon(double metres, boolean enclosing) {
        double tolerance = Math.max(1, plane.getEnvelopeInternal().getDiameter() / 500);
        double slack = metres * BUFFER_ERROR + tolerance * 1.2 + 1;
        Geometry polygon = inDegrees(TopologyPreservingSimplifier.simplify(plane, tolerance)
                .buffer(enclosing ? metres + slack : metres - slack, QUADRANT_SEGMENTS));
        boolean usable = !polygon.isEmpty()
                && new Envelope(-180, 180, -90, 90).contains(polygon.getEnvelopeInternal())
                && polygon.isValid();
        return usable ? Optional.of(polygon.toText()) : Optional.empty();
    }

    private Geometry inDegrees(Geometry metres) {
        return AffineTransformation.scaleInstance(1 / metresPerLng, 1 / GazetteerEntry.METRES_PER_DEGREE)
                .translate(origin.lng(), origin.lat())
                .transform(metres);
    }
}
