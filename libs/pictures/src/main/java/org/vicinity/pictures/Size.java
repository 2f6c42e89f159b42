package org.vicinity.pictures;

import java.util.Locale;

/** The sizes in which every photo is kept. A smaller photo is never enlarged. */
public enum Size {
    THUMB(320),
    MEDIUM(1024),
    LARGE(2048);

    private final int longestSidePx;

    Size(int longestSidePx) {
        this.longestSidePx = longestSidePx;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public int longestSidePx() {
        return longestSidePx;
    }
}
