package org.vicinity.search.understanding;

import org.vicinity.search.rules.NamedArea;

/**
 * A location that the text names.
 *
 * @param words its name, with the word that brings it in
 * @param near whether the area has a margin around the location
 */
public record LocationPhrase(WordRange words, NamedArea area, boolean near) {
    /** About seven minutes on foot. */
    private static final int NEAR_M = 600;

    static LocationPhrase of(WordRange words, NamedArea location, boolean near) {
        return new LocationPhrase(words, searchedArea(location, near), near || isLandmark(location));
    }

    /** Few places are inside a landmark, so naming one always means near it. */
    public static NamedArea searchedArea(NamedArea location, boolean near) {
        return near || isLandmark(location) ? location.withMargin(NEAR_M) : location;
    }

    private static boolean isLandmark(NamedArea location) {
        return location.kind().equals("landmark");
    }
}
