package org.vicinity.placefiles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.io.WKTWriter;
import org.locationtech.jts.operation.distance.DistanceOp;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;

/** Builds locations' shapes from the ways of a map. In a coordinate, x is the longitude. */
final class LocationShapes {
    static final GeometryFactory FACTORY = new GeometryFactory();

    /** About two metres. */
    private static final double TOLERANCE_DEGREES = 2e-5;

    private static final int MAX_POINTS = 5000;

    /** Parts of one street lie no farther apart, though a park or a junction may interrupt it. */
    private static final double STREET_GAP_M = 400;

    private LocationShapes() {}

    /** The area that whole ways enclose, with its holes. Empty unless each of them is part of a closed, valid ring. */
    static Optional<Geometry> findArea(List<LineString> ways) {
        if (ways.isEmpty()) {
            return Optional.empty();
        }
        Polygonizer rings = new Polygonizer(true);
        rings.add(ways);
        Geometry area = rings.getGeometry();
        boolean whole = rings.getDangles().isEmpty()
                && rings.getCutEdges().isEmpty()
                && rings.getInvalidRingLines().isEmpty();
        return whole && !area.isEmpty() && area.isValid() ? Optional.of(area) : Optional.empty();
    }

    static Geometry joined(List<? extends Geometry> lines) {
        LineMerger merger = new LineMerger();
        lines.forEach(merger::add);
        return FACTORY.buildGeometry(merger.getMergedLineStrings());
    }

    /** Groups the indexes of the lines that are near each other, directly or through others. */
    static List<List<Integer>> clusters(List<Geometry> lines) {
        STRtree tree = new STRtree();
        IntStream.range(0, lines.size()).forEach(i -> tree.insert(lines.get(i).getEnvelopeInternal(), i));
        BitSet seen = new BitSet();
        List<List<Integer>> clusters = new ArrayList<>();
        for (int first = 0; first < lines.size(); first = seen.nextClearBit(first)) {
            List<Integer> cluster = new ArrayList<>(List.of(first));
            seen.set(first);
            for (int at = 0; at < cluster.size(); at++) {
                Extent near = extent(lines.get(cluster.get(at))).widened(STREET_GAP_M);
                tree.query(new Envelope(near.west(), near.east(), near.south(), near.north()), item -> {
                    if (!seen.get((Integer) item)) {
                        seen.set((Integer) item);
                        cluster.add((Integer) item);
                    }
                });
            }
            clusters.add(cluster);
        }
        return clusters;
    }

    static GazetteerEntry atPoint(OsmLocationTags tags, GeoPoint point, int radiusM) {
        return entry(tags, point, Extent.around(point, radiusM), radiusM, null);
    }

    /**
     * Empty for a shape across the antimeridian.
     *
     * @param centre null to take the point of the shape that is nearest its centroid
     */
    static Optional<GazetteerEntry> findShaped(OsmLocationTags tags, Geometry shape, @Nullable GeoPoint centre) {
        if (shape.isEmpty() || shape.getEnvelopeInternal().getWidth() > 180) {
            return Optional.empty();
        }
        // JTS begins a ring at any of its points, and the same file has to give the same shape.
        Geometry simple = TopologyPreservingSimplifier.simplify(shape.norm(), TOLERANCE_DEGREES);
        for (int coarser = 4; simple.getNumPoints() > MAX_POINTS && coarser <= 64; coarser *= 4) {
            simple = TopologyPreservingSimplifier.simplify(simple, TOLERANCE_DEGREES * coarser);
        }
        Coordinate middle = DistanceOp.nearestPoints(simple, simple.getCentroid())[0];
        WKTWriter text = new WKTWriter();
        text.setPrecisionModel(new PrecisionModel(1e6));
        return Optional.of(entry(
                tags,
                centre == null ? new GeoPoint(middle.y, middle.x) : centre,
                extent(simple),
                0,
                text.write(simple)));
    }

    private static GazetteerEntry entry(
            OsmLocationTags tags, GeoPoint centre, Extent extent, int radiusM, @Nullable String shape) {
        return new GazetteerEntry(
                tags.id(),
                tags.kind(),
                tags.name(),
                tags.names().subList(1, tags.names().size()),
                Address.NONE,
                tags.weight(),
                centre,
                extent,
                radiusM,
                shape);
    }

    private static Extent extent(Geometry shape) {
        Envelope box = shape.getEnvelopeInternal();
        return new Extent(box.getMinY(), box.getMinX(), box.getMaxY(), box.getMaxX());
    }
}
