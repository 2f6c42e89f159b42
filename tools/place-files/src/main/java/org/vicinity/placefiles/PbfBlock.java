package org.vicinity.placefiles;

import com.google.protobuf.ByteString;
import crosby.binary.Osmformat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.locationtech.jts.geom.Coordinate;

/** Decodes the elements of one PBF block, in which strings are indexes into a table and ids are delta-encoded. */
final class PbfBlock {
    private final Osmformat.PrimitiveBlock block;
    private final List<String> strings;

    PbfBlock(Osmformat.PrimitiveBlock block) {
        this.block = block;
        strings = block.getStringtable().getSList().stream()
                .map(ByteString::toStringUtf8)
                .toList();
    }

    void read(Consumer<OsmElement> elements) throws IOException {
        for (Osmformat.PrimitiveGroup group : block.getPrimitivegroupList()) {
            readDenseNodes(group.getDense(), elements);
            for (Osmformat.Node node : group.getNodesList()) {
                Map<String, String> tags = tags(node.getKeysList(), node.getValsList());
                elements.accept(OsmElement.node(node.getId(), tags, lat(node.getLat()), lng(node.getLon())));
            }
            for (Osmformat.Way way : group.getWaysList()) {
                elements.accept(way(way));
            }
            for (Osmformat.Relation relation : group.getRelationsList()) {
                elements.accept(relation(relation));
            }
        }
    }

    private void readDenseNodes(Osmformat.DenseNodes nodes, Consumer<OsmElement> elements) throws IOException {
        require(nodes.getLatCount() == nodes.getIdCount() && nodes.getLonCount() == nodes.getIdCount());
        long id = 0;
        long lat = 0;
        long lng = 0;
        int at = 0;
        for (int i = 0; i < nodes.getIdCount(); i++) {
            id += nodes.getId(i);
            lat += nodes.getLat(i);
            lng += nodes.getLon(i);
            Map<String, String> tags = new HashMap<>();
            for (; at + 1 < nodes.getKeysValsCount() && nodes.getKeysVals(at) != 0; at += 2) {
                tags.put(string(nodes.getKeysVals(at)), string(nodes.getKeysVals(at + 1)));
            }
            at++;
            elements.accept(OsmElement.node(id, tags, lat(lat), lng(lng)));
        }
    }

    private OsmElement way(Osmformat.Way way) throws IOException {
        List<Long> lats = decodeDeltas(way.getLatList());
        List<Long> lngs = decodeDeltas(way.getLonList());
        require(lats.size() == lngs.size());
        List<Coordinate> positions = new ArrayList<>();
        for (int i = 0; i < lats.size(); i++) {
            // A node that the writer could not find has a position beyond the poles.
            if (Math.abs(lat(lats.get(i))) <= 90) {
                positions.add(new Coordinate(lng(lngs.get(i)), lat(lats.get(i))));
            }
        }
        Map<String, String> tags = tags(way.getKeysList(), way.getValsList());
        return new OsmElement(
                OsmElement.WAY, way.getId(), tags, positions, decodeDeltas(way.getRefsList()), List.of(), List.of());
    }

    private OsmElement relation(Osmformat.Relation relation) throws IOException {
        List<Long> members = decodeDeltas(relation.getMemidsList());
        require(relation.getTypesCount() == members.size() && relation.getRolesSidCount() == members.size());
        List<Long> nodes = new ArrayList<>();
        List<Long> ways = new ArrayList<>();
        List<Long> innerWays = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            if (relation.getTypes(i) == Osmformat.Relation.MemberType.NODE) {
                nodes.add(members.get(i));
            } else if (relation.getTypes(i) == Osmformat.Relation.MemberType.WAY) {
                (string(relation.getRolesSid(i)).equals("inner") ? innerWays : ways).add(members.get(i));
            }
        }
        Map<String, String> tags = tags(relation.getKeysList(), relation.getValsList());
        return new OsmElement(OsmElement.RELATION, relation.getId(), tags, List.of(), nodes, ways, innerWays);
    }

    private Map<String, String> tags(List<Integer> keys, List<Integer> values) throws IOException {
        require(keys.size() == values.size());
        Map<String, String> tags = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            tags.put(string(keys.get(i)), string(values.get(i)));
        }
        return tags;
    }

    private static List<Long> decodeDeltas(List<Long> deltas) throws IOException {
        if (deltas.size() > OsmElement.MAX_PARTS) {
            throw new IOException("an element has more than " + OsmElement.MAX_PARTS + " parts");
        }
        List<Long> sums = new ArrayList<>(deltas.size());
        long sum = 0;
        for (long delta : deltas) {
            sum += delta;
            sums.add(sum);
        }
        return sums;
    }

    private String string(int index) throws IOException {
        require(index >= 0 && index < strings.size());
        return strings.get(index);
    }

    private double lat(long units) {
        return (block.getLatOffset() + block.getGranularity() * units) / 1e9;
    }

    private double lng(long units) {
        return (block.getLonOffset() + block.getGranularity() * units) / 1e9;
    }

    private static void require(boolean consistent) throws IOException {
        if (!consistent) {
            throw new IOException("the block there contradicts itself");
        }
    }
}
