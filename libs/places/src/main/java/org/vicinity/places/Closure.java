package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a place is shut, whatever its hours say. */
public enum Closure {
    TEMPORARILY,
    /** It leaves search, and keeps its page. */
    PERMANENTLY;

    @JsonCreator
    public static Closure get(String id) {
        return Spelling.choice("value for closed", id, Closure.class);
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
