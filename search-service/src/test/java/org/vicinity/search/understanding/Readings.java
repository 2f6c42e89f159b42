package org.vicinity.search.understanding;

import java.util.List;

/** Reads texts with the real vocabulary, which is loaded once for all tests. */
public final class Readings {
    public static final Vocabulary VOCABULARY = new Vocabulary();

    private Readings() {}

    public static QueryReading of(String typed, String... languages) {
        return QueryReading.of(VOCABULARY, typed, List.of(languages));
    }
}
