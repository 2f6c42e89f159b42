package org.vicinity.searchindex;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.vicinity.searchindex.text.IndexTerms;

/**
 * A location's name, folded so that its spellings are equal. The words that say what it is are set apart, since they
 * are abbreviated, moved and left out: "ул. Тверская" is "Тверская улица". They are in {@code location-words.txt}.
 *
 * @param words the distinctive words, in lower case but otherwise as written
 * @param base those words folded and joined
 * @param types what it is, such as "street", in alphabetical order
 */
public record LocationName(List<String> words, String base, List<String> types) {
    /** Raise it with any change to this code that gives some name another base, key or tail. */
    private static final int REVISION = 1;

    private static final int MAX_WORDS = 12;
    private static final int MIN_LETTERS_FOR_TYPO = 5;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern POSSESSIVE = Pattern.compile("['’](?=s\\b)");
    private static final Pattern JOINED_TYPE =
            Pattern.compile("(.{3,}?)(strasse|straße|str|straat|platz|plein)|(.{2,}?)(通り|[駅站역路街])");
    private static final Pattern TOWN_SUFFIX = Pattern.compile("(?<=..)[都市区區]$");
    private static final LoadingCache<String, String> FOLDED =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build(IndexTerms::wholeName);
    private static final List<String> KNOWN_LINES = readLines();
    private static final Map<String, KnownWord> KNOWN = knownWords();

    private record KnownWord(String role, String standard) {}

    public static LocationName of(String name) {
        List<String> written = split(name);
        List<String> words = new ArrayList<>();
        StringBuilder base = new StringBuilder();
        Set<String> types = new TreeSet<>();
        for (int i = 0; i < written.size(); i++) {
            String word = written.get(i);
            boolean leading = i == 0 && written.size() > 1;
            // "St Mary St" begins with a saint.
            KnownWord known = KNOWN.get(leading && word.equals("st") ? "saint" : unaccented(word));
            if (known == null) {
                words.add(word);
                base.append(FOLDED.get(word));
            } else if (known.role().equals("word")) {
                words.add(known.standard());
                base.append(FOLDED.get(known.standard()));
            } else if (!known.role().equals("ignored")) {
                types.add(known.standard());
            }
        }
        return words.isEmpty()
                ? new LocationName(written, joined(written), List.of())
                : new LocationName(List.copyOf(words), base.toString(), List.copyOf(types));
    }

    /** Changes whenever some name would get another key, so that the indexes that store keys can be rebuilt. */
    public static String version() {
        return version(KNOWN_LINES);
    }

    static String version(List<String> knownLines) {
        return REVISION + "-" + Integer.toHexString(knownLines.hashCode());
    }

    /** The name, and the same with its umlauts spelled out if it has any. */
    public static List<LocationName> spellingsOf(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        String spelledOut = lower.replace("ä", "ae")
                .replace("ö", "oe")
                .replace("ü", "ue")
                .replace("ø", "oe")
                .replace("å", "aa");
        return spelledOut.equals(lower) ? List.of(of(name)) : List.of(of(name), of(spelledOut));
    }

    /** The name as it is written, folded and joined. It is what someone who is still typing has begun. */
    public static String asTyped(String name) {
        return joined(split(name));
    }

    /** The name {@link #asTyped} from each of its words on. */
    public static List<String> tails(String name) {
        List<String> words = split(name);
        return IntStream.range(0, words.size())
                .mapToObj(from -> joined(words.subList(from, words.size())))
                .toList();
    }

    /** Whether a folded text has three letters or digits, or a character that is a word by itself. */
    public static boolean isDistinctive(String folded) {
        return folded.length() >= 3 || folded.codePoints().anyMatch(Character::isIdeographic);
    }

    /** Equal for equal names. It begins with the base. */
    public String key() {
        return base + " " + String.join(" ", types);
    }

    /** Whether these are its types, perhaps without those that may be left out. */
    public boolean acceptsTypes(List<String> given) {
        return types.containsAll(given) && (given.contains("square") || !types.contains("square"));
    }

    /** Whether one letter added, dropped, changed or swapped turns the base into the other. */
    public boolean isOneErrorFrom(String other) {
        if (base.length() < MIN_LETTERS_FOR_TYPO || Math.abs(base.length() - other.length()) > 1) {
            return false;
        }
        int shorter = Math.min(base.length(), other.length());
        int start = 0;
        while (start < shorter && base.charAt(start) == other.charAt(start)) {
            start++;
        }
        int end = 0;
        while (end < shorter - start
                && base.charAt(base.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
            end++;
        }
        String mine = base.substring(start, base.length() - end);
        String theirs = other.substring(start, other.length() - end);
        boolean swapped = mine.length() == 2
                && new StringBuilder(mine).reverse().toString().equals(theirs);
        // A wrong digit makes another postcode or another street.
        return (swapped || Math.max(mine.length(), theirs.length()) <= 1)
                && (mine + theirs).chars().noneMatch(Character::isDigit);
    }

    private static List<String> split(String name) {
        String lower = Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        Matcher found = WORD.matcher(POSSESSIVE
                .matcher(lower.startsWith("c/") ? "calle " + lower.substring(2) : lower)
                .replaceAll(""));
        List<String> words = new ArrayList<>();
        while (words.size() < MAX_WORDS && found.find()) {
            String word = found.group();
            Matcher joined = JOINED_TYPE.matcher(word);
            if (joined.matches()) {
                int group = joined.group(1) == null ? 3 : 1;
                words.add(joined.group(group));
                words.add(joined.group(group + 1).replace("ß", "ss"));
            } else {
                words.add(TOWN_SUFFIX.matcher(word).replaceFirst(""));
            }
        }
        return words;
    }

    private static String joined(List<String> words) {
        return words.stream().map(FOLDED::get).collect(Collectors.joining());
    }

    private static String unaccented(String word) {
        return word.replace("ß", "ss")
                .replace('ç', 'c')
                .replace('ã', 'a')
                .replace('ó', 'o')
                .replace('é', 'e');
    }

    private static Map<String, KnownWord> knownWords() {
        Map<String, KnownWord> known = new HashMap<>();
        for (String line : KNOWN_LINES) {
            List<String> parts = List.of(line.split(" ", -1));
            parts.stream().skip(1).forEach(word -> known.put(word, new KnownWord(parts.get(0), parts.get(1))));
        }
        return known;
    }

    private static List<String> readLines() {
        try (InputStream in = Objects.requireNonNull(LocationName.class.getResourceAsStream("location-words.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
