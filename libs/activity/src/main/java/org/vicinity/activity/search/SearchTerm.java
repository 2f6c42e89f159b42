package org.vicinity.activity.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Normalises a search's text into the form in which it is stored. */
public final class SearchTerm {
    public static final int MAX_CHARS = 60;
    private static final int MIN_PHONE_DIGITS = 6;
    private static final Pattern APOSTROPHES = Pattern.compile("[’‘´`ʼʻ′＇]");
    private static final Pattern WORD_SEPARATOR = Pattern.compile("[^\\p{L}\\p{M}\\p{N}'&]+");

    private static final int MIN_ADDRESS_WORDS = 3;

    /** Street suffixes of languages in which a street's name is one word. */
    private static final Pattern STREET = Pattern.compile(
            "(?:stra(?:ß|ss)e|str|weg|gasse|platz|allee|straat|laan|gatan|vägen|vej|gade|katu)(?: |\\d|$)|[路街丁番号로길]");

    /** Starts a hash, and no term. */
    public static final String HASH_PREFIX = "#";

    /** Enough to tell one place's terms apart, and so few that countless texts share each hash. */
    public static final int HASH_BYTES = 3;

    private SearchTerm() {}

    /**
     * Returns the text's words in lower case. Null if it is too long, has no word, or may hold an e-mail address, a
     * link, a phone number or a house number.
     */
    public static @Nullable String of(@Nullable String typed) {
        if (typed == null || typed.length() > 2 * MAX_CHARS) {
            return null;
        }
        String text = Normalizer.normalize(APOSTROPHES.matcher(typed).replaceAll("'"), Normalizer.Form.NFKC);
        if (text.contains("@")
                || text.contains("://")
                || text.codePoints().filter(Character::isDigit).count() >= MIN_PHONE_DIGITS) {
            return null;
        }
        String term = WORD_SEPARATOR
                .matcher(text.toLowerCase(Locale.ROOT))
                .replaceAll(" ")
                .strip();
        return term.length() <= MAX_CHARS
                        && term.codePoints().anyMatch(Character::isLetterOrDigit)
                        && !mayContainHouseNumber(term)
                ? term
                : null;
    }

    /**
     * What is stored of a view's term. Only the search knew whether its text may be kept, so a view gets its words from
     * a recorded search with the same hash, or never.
     */
    public static String hash(String term) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(term.getBytes(UTF_8));
            return HASH_PREFIX + HexFormat.of().formatHex(digest, 0, HASH_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    /** The {@link #hash} of a text's term; null if it has none. */
    public static @Nullable String hashOfText(@Nullable String typed) {
        String term = of(typed);
        return term == null ? null : hash(term);
    }

    /** "12 elm street" may, and "studio 54" does not. */
    private static boolean mayContainHouseNumber(String term) {
        return term.codePoints().anyMatch(Character::isDigit)
                && (term.split(" ", -1).length >= MIN_ADDRESS_WORDS
                        || STREET.matcher(term).find());
    }
}
