package org.vicinity.placefiles;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;

/**
 * An OpenStreetMap node, way or relation.
 *
 * @param type "node", "way" or "relation"
 * @param positions a node's position, or those that the file embeds in a way or relation
 * @param nodes a way's nodes, or a relation's node members
 * @param ways a relation's way members, without inner rings
 * @param innerWays the ways of its inner rings
 */
record OsmElement(
        String type,
        long id,
        Map<String, String> tags,
        List<Coordinate> positions,
        List<Long> nodes,
        List<Long> ways,
        List<Long> innerWays)
        implements Serializable {

    static final String NODE = "node";
    static final String WAY = "way";
    static final String RELATION = "relation";

    /** The OpenStreetMap server itself accepts at most 32,000 members. */
    static final int MAX_PARTS = 100_000;

    static OsmElement node(long id, Map<String, String> tags, double lat, double lng) {
        return new OsmElement(NODE, id, tags, List.of(new Coordinate(lng, lat)), List.of(), List.of(), List.of());
    }

    boolean is(String wanted) {
        return type.equals(wanted);
    }
}
