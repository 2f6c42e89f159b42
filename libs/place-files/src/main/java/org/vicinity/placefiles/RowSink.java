package org.vicinity.placefiles;

import org.vicinity.places.SourcedListing;

/**
 * Takes what a file holds, row by row, on the thread that reads it. Whatever a method throws ends the reading.
 * {@code where} is the row as a person would look for it: "line 12", "node 123" or "feature 4 (line 80)".
 */
public interface RowSink {
    /** A source id comes twice only with the very same content. */
    void place(String where, SourcedListing place);

    void rejected(String where, String cause);

    /** The row that comes next loads without this optional field, or without one of its categories. */
    void dropped(String where, String field, String cause);

    /** From 0 to 1, never falling. */
    void progress(double fraction);
}
