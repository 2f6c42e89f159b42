package org.vicinity.search.understanding;

/** How freely a text is read. */
public enum ReadingMode {
    NORMAL,
    /** The words of asking are taken as parts of a name: "Open Sesame". */
    AS_NAME,
    /** The lesser answers of the same trade follow all others, because those were few. */
    FILLED,
    /** Lesser answers and doubtful meanings count too, because the normal reading found nothing. */
    LOOSE
}
