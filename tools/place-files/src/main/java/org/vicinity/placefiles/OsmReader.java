package org.vicinity.placefiles;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Reads the named businesses and the locations of an OpenStreetMap file, whatever the order of its elements. The first pass delivers
 * nodes and records the ways and relations, the second finds the ways of those relations, and the third the positions
 * of the nodes that any of them needs. Only those are stored, on disk.
 */
record OsmReader(InputFile input, ElementDecoder decoder) implements FormatReader {

    /** Decodes one of the OpenStreetMap file formats, PBF or XML. */
    interface ElementDecoder {
        void read(InputStream in, Consumer<OsmElement> elements) throws CorruptFileException;
    }

    @Override
    public void read(RowDispatcher rows, DiskBackedMaps maps) throws IOException {
        try (OsmLocations locations = new OsmLocations(maps)) {
            read(rows, new OsmOutlines(maps), locations);
        }
    }

    private void read(RowDispatcher rows, OsmOutlines outlines, OsmLocations locations) throws IOException {
        Optional<CorruptFileException> corruption = runPass(rows.progress(0, 0.55), element -> {
            locations.offer(element);
            OsmCategories.unknownTags(element.tags()).forEach(rows.sink()::unknownCategory);
            if (!OsmTags.isNamedBusiness(element.tags())) {
                if (OsmLifecycle.isGone(element.tags())) {
                    rows.gone(locationOf(element), fields(element, rows), () -> outlines.centre(element));
                }
            } else if (element.is(OsmElement.NODE)) {
                deliver(element, outlines, rows);
            } else {
                outlines.addPending(element);
            }
        });
        // Later passes stop at the same corruption, after reading everything before it.
        if (outlines.needsWays() || locations.needsWays()) {
            runPass(rows.progress(0.55, 0.7), way -> {
                outlines.offerWay(way);
                locations.offerWay(way);
            });
        }
        if (outlines.needsNodes() || locations.needsNodes()) {
            NodePositions positions = locations.prepareForNodes();
            runPass(rows.progress(0.7, 0.85), node -> {
                outlines.offerNode(node);
                positions.offer(node);
            });
        }
        DoubleConsumer progress = rows.progress(0.85, 1);
        for (long i = 0; i < outlines.pendingCount(); i++) {
            deliver(outlines.get(i), outlines, rows);
            progress.accept((i + 1.0) / outlines.pendingCount());
        }
        if (corruption.isPresent()) {
            throw corruption.get();
        }
        // A damaged file would replace whole streets with parts of them.
        locations.deliver(rows.sink()::location);
    }

    private Optional<CorruptFileException> runPass(DoubleConsumer progress, Consumer<OsmElement> elements)
            throws IOException {
        try (InputStream in = input.openStream(progress)) {
            decoder.read(in, elements);
            return Optional.empty();
        } catch (CorruptFileException e) {
            return Optional.of(e);
        }
    }

    private static void deliver(OsmElement element, OsmOutlines outlines, RowDispatcher rows) {
        rows.add(
                locationOf(element),
                fields(element, rows),
                OsmCategories.of(element.tags()),
                () -> outlines.centre(element));
    }

    private static String locationOf(OsmElement element) {
        return element.type() + " " + element.id();
    }

    private static Map<PlaceField, String> fields(OsmElement element, RowDispatcher rows) {
        Map<PlaceField, String> fields = OsmTags.fields(element.tags());
        // An editor numbers new elements -1, -2, ... in every file; such an id counts as the file's own.
        fields.put(PlaceField.ID, element.type() + "/" + element.id());
        fields.put(PlaceField.ATTRIBUTION, OsmTags.credit(rows.options()));
        return fields;
    }
}
