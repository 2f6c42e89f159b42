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

    private static final int WORDS_OF_AN_ADDRESS = 3;

    /** In languages where a street's name is one word. */
    private static final Pattern STREET = Pattern.compile(
            "(?:stra(?:ß|ss)e|str|weg|gasse|platz|allee|straat|laan|gatan|vägen|vej|gade|katu)(?: |\\d|$)|[路街丁番号로길]");

    private SearchTerm() {}

    /** Its words in lower case. Null for a text that is long, has no word, or may hold an e-mail address, a link, a phone number or a house number. */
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
        return term.length() <= MAX_CHARS
                        && term.codePoints().anyMatch(Character::isLetterOrDigit)
                        && !mayHoldAHouseNumber(term)
                ? term
                : null;
    }

    /** "12 elm street" may, and "studio 54" does not. */
    private static boolean mayHoldAHouseNumber(String term) {
        return term.codePoints().anyMatch(Character::isDigit)
                && (term.split(" ", -1).length >= WORDS_OF_AN_ADDRESS
                        || STREET.matcher(term).find());
    }
}
