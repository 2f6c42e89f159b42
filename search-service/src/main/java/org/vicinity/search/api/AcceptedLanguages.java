package org.vicinity.search.api;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;

/** The languages that search tries first. */
final class AcceptedLanguages {
    private static final int MAX_ACCEPTED = 2;
    private static final int MAX_HEADER_CHARS = 200;

    private AcceptedLanguages() {}

    /** The codes of the first languages of {@code Accept-Language} that have a vocabulary. A malformed header has none. */
    static List<String> of(HttpHeaders headers, Predicate<String> vocabulary) {
        String header = headers.getFirst(HttpHeaders.ACCEPT_LANGUAGE);
        if (header == null || header.length() > MAX_HEADER_CHARS) {
            return List.of();
        }
        try {
            return Locale.LanguageRange.parse(header).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(range -> Locale.forLanguageTag(range.getRange()).getLanguage())
                    .map(code -> code.equals("nb") || code.equals("nn") ? "no" : code)
                    .filter(code -> !code.isEmpty() && vocabulary.test(code))
                    .distinct()
                    .limit(MAX_ACCEPTED)
                    .toList();
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    static List<String> andLocal(List<String> accepted, List<String> local) {
        return Stream.concat(accepted.stream(), local.stream()).distinct().toList();
    }
}
