package org.vicinity.activity.search;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The form in which a search's text is kept. */
public final class SearchTerm {
    public static final int MAX_CHARS = 60;
    private static final int DIGITS_OF_A_PHONE_NUMBER = 6;
    private static final Pattern APOSTROPHES = Pattern.compile("[’‘´`ʼʻ′＇]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}'&]+");

    private SearchTerm() {}

    /** Its words in lower case. Null for a text that is long, has no word, or may hold an address or a phone number. */
    public static @Nullable String of(@Nullable String typed) {
        if (typed == null || typed.length() > 2 * MAX_CHARS) {
            return null;
        }
        String text = Normalizer.normalize(APOSTROPHES.matcher(typed).replaceAll("'"), Normalizer.Form.NFKC);
        if (text.contains("@")
                || text.contains("://")
                || text.codePoints().filter(Character::isDigit).count() >= DIGITS_OF_A_PHONE_NUMBER) {
            return null;
        }
        String term = BETWEEN_WORDS
                .matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
        return term.length() <= MAX_CHARS && term.codePoints().anyMatch(Character::isLetterOrDigit) ? term : null;
    }
}
