package org.vicinity.placefiles;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.Digests;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.SourcedListing;
import tools.jackson.databind.json.JsonMapper;

/**
 * Validates the rows from any {@code FormatReader}, and passes each to the {@code RowSink} as a place, a closure or a
 * rejection.
 */
final class RowDispatcher {
    private final ReadOptions options;
    private final RowSink sink;
    private final DiskBackedMaps maps;
    /** For each id seen so far: a digest of its place, a space, and the location of its first row. */
    private final Map<String, String> seen;

    private double progress;

    RowDispatcher(ReadOptions options, RowSink sink, DiskBackedMaps maps) {
        this.options = options;
        this.sink = sink;
        this.maps = maps;
        seen = maps.map("seen");
    }

    ReadOptions options() {
        return options;
    }

    /** @param position may throw a {@code RefusedException}, which rejects the row */
    void add(String where, Map<PlaceField, String> fields, List<String> mappedCategories, Supplier<GeoPoint> position) {
        ListingRowBuilder row = new ListingRowBuilder(fields);
        SourcedListing place;
        try {
            place = row.build(position.get(), mappedCategories, options);
            refuseConflict(where, place.sourceId(), place, place.sourceId().equals(fields.get(PlaceField.SOURCE_ID)));
        } catch (RefusedException e) {
            reject(where, e.detail());
            return;
        }
        row.droppedFields().forEach(drop -> sink.dropped(where, drop.field(), drop.cause()));
        row.unknownCategories().forEach(sink::unknownCategory);
        sink.place(where, place);
    }

    /** A place that its source marks as gone. Only its source id is read, so it needs no name if it has an id. */
    void gone(String where, Map<PlaceField, String> fields, Supplier<GeoPoint> position) {
        String sourceId;
        try {
            sourceId = new ListingRowBuilder(fields).sourceId(position, options);
        } catch (RefusedException unidentified) {
            // Without a source id, no import can have loaded it.
            return;
        }
        try {
            refuseConflict(where, sourceId, "gone", sourceId.equals(fields.get(PlaceField.SOURCE_ID)));
        } catch (RefusedException e) {
            reject(where, e.detail());
            return;
        }
        sink.gone(where, sourceId);
    }

    /** For rows that are not places. */
    RowSink sink() {
        return sink;
    }

    void reject(String where, String cause) {
        sink.rejected(where, cause);
    }

    /** Maps the progress of one pass over the file onto this range of the overall progress. */
    DoubleConsumer progress(double from, double to) {
        return fraction -> {
            double now = from + (to - from) * Math.min(1, fraction);
            if (now >= progress + 0.001) {
                progress = now;
                sink.progress(now);
            }
        };
    }

    /**
     * Refuses a second row with the same id and different content. If the later row won, every import would change the
     * place twice.
     */
    private void refuseConflict(String where, String sourceId, Object place, boolean idIsGiven) {
        String id = idIsGiven ? sourceId : SourceIdPolicy.keyWithinFile(sourceId);
        String content =
                HexFormat.of().formatHex(Digests.sha256(JsonMapper.shared().writeValueAsString(place)), 0, 8) + " ";
        String earlier = seen.get(id);
        if (earlier == null) {
            maps.put(seen, id, content + where);
        } else if (!earlier.startsWith(content)) {
            boolean derived = id.startsWith("file:") && !id.endsWith("@");
            throw RefusedException.invalid("it has the same " + (derived ? "name and position" : "id") + " as "
                    + earlier.substring(content.length()) + ", but other content");
        }
    }
}
