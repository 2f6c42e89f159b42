package org.vicinity.placefiles;

import java.util.List;

/** What a CSV column or a GeoJSON property can hold. */
sealed interface ImportColumn permits PlaceField, AttributeColumn {
    /** Its name in the API, and in {@code --map}. */
    String label();

    /** Its recognised headings, normalised, the most specific first. */
    List<String> keys();

    /** Whether the heading is also common with other meanings, so that a duplicate is ignored instead of refused. */
    boolean isHint();
}
