package org.vicinity.placefiles;

import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.SourcedListing;
import tools.jackson.databind.JsonNode;

/**
 * Receives a file's rows one by one, on the thread that reads it. An exception from any method ends the reading.
 * {@code where} is the row's location for messages: "line 12", "node 123" or "feature 4 (line 80)".
 */
public interface RowSink {
    /** A source id is repeated only with identical content. */
    void place(String where, SourcedListing place);

    /** A town, street or other location of a map. Towns come first, and neighbours follow each other. */
    default void location(GazetteerEntry location) {}

    /** A place that no longer exists. It is closed if it is known, and never added. */
    default void gone(String where, String sourceId) {}

    /** A sink that wants only places can ignore this method and the next four. */
    default void review(String where, SourcedReview review) {}

    default void author(SourcedAuthor author) {}

    /** A place from Vicinity's own export, as raw JSON. */
    default void exportedPlace(String where, JsonNode place) {}

    /** A review from Vicinity's own export, as raw JSON. It comes after its place. */
    default void exportedReview(String where, JsonNode review) {}

    /** The digests of reviews that must not be published, from Vicinity's own export, as raw JSON. */
    default void withheldReviews(String where, JsonNode digests) {}

    void rejected(String where, String cause);

    /** The row that comes next loads without this optional field, or without one of its categories. */
    void dropped(String where, String field, String cause);

    /** A tag, or a source's word for a category, that no category stands for. Its row may load, or may be skipped. */
    default void unknownCategory(String term) {}

    /** From 0 to 1, never decreasing. */
    void progress(double fraction);
}
