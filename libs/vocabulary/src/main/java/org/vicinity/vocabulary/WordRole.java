package org.vicinity.vocabulary;

/** What a word of asking does in a query. A vocabulary file writes it in lower case after {@code !}. */
public enum WordRole {
    /** Adds nothing: "where can I find", "the best", "please". */
    FILLER,
    /** Only rounds off a more exact word, as "shop" does in "barber shop". It may also name a category. */
    GENERIC,
    /** Brings in a lesser wish: "with", "that has". */
    WITH,
    OR,
    /** Before what is not wanted: "without". */
    NOT,
    NOT_AFTER,
    /** Before a location: "in", "on". */
    IN,
    IN_AFTER,
    /** Before a location: "near", "close to". */
    NEAR,
    NEAR_AFTER,
    NEAR_ME,
    OPEN_NOW,
    OPEN_LATE,
    OPEN_EARLY,
    OPEN_24_HOURS,
    OPEN_MONDAY,
    OPEN_TUESDAY,
    OPEN_WEDNESDAY,
    OPEN_THURSDAY,
    OPEN_FRIDAY,
    OPEN_SATURDAY,
    OPEN_SUNDAY,
    /** Says that "open" does not mean now: "tomorrow". By itself it is a filler. */
    OTHER_TIME,
    CHEAP,
    EXPENSIVE
}
