package org.vicinity.search.understanding;

/** How freely a text is read. */
public enum ReadingMode {
    NORMAL,
    /** The words of asking are taken as parts of a name: "Open Sesame". */
    AS_NAME,
    /** Lesser answers and doubtful meanings count too, because the normal reading found nothing. */
    LOOSE
}
