package org.vicinity.phrases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Classifies one language's words by their role in a phrase, from {@code languages.txt}. */
public final class LanguageWordLists {
    /** In the order of that file's description. */
    public enum WordRole {
        NEGATION,
        LATE_NEGATION,
        LINK,
        FILLER,
        COMMONPLACE,
        TELLING
    }

    private static final List<LanguageWordLists> ALL = load();
    private static final LanguageWordLists ENGLISH = ALL.get(0);

    /** These scripts write a negation as part of a word. */
    private static final Pattern NEGATION_PATTERN = Pattern.compile("[不没沒无未].*|ไม่.*");

    private static final Pattern LATE_NEGATION_PATTERN = Pattern.compile(".*(?:ない|なかっ|なく|せん|無い|않|없).*");

    /** Particles and endings, which Japanese writes in hiragana, and single letters of any alphabet. */
    private static final Pattern FILLER_PATTERN = Pattern.compile("\\p{IsHiragana}{1,2}|\\P{IsHan}");

    private final Map<String, WordRole> roles = new HashMap<>();

    private LanguageWordLists() {}

    /** Returns the language whose lists contain most of these words, which must be in lower case. */
    static LanguageWordLists detect(List<String> words) {
        LanguageWordLists best = ENGLISH;
        long bestKnown = 0;
        for (LanguageWordLists language : ALL) {
            long known = words.stream().filter(language.roles::containsKey).count();
            if (known > bestKnown) {
                best = language;
                bestKnown = known;
            }
        }
        return best;
    }

    /** Falls back to the English lists in every language, since many texts mix English in. */
    WordRole roleOf(String word) {
        WordRole listed = roles.getOrDefault(word, ENGLISH.roles.get(word));
        if (listed != null) {
            return listed;
        }
        if (word.charAt(0) < 0x250) {
            if (word.length() == 1 || word.chars().allMatch(c -> c <= '9')) {
                return WordRole.FILLER;
            }
            return word.length() == 2 ? WordRole.LINK : WordRole.TELLING;
        }
        if (NEGATION_PATTERN.matcher(word).matches()) {
            return WordRole.NEGATION;
        }
        if (LATE_NEGATION_PATTERN.matcher(word).matches()) {
            return WordRole.LATE_NEGATION;
        }
        return FILLER_PATTERN.matcher(word).matches() ? WordRole.FILLER : WordRole.TELLING;
    }

    private static List<LanguageWordLists> load() {
        List<LanguageWordLists> languages = new ArrayList<>();
        WordRole role = WordRole.TELLING;
        for (String line : lines()) {
            if (line.startsWith("[")) {
                languages.add(new LanguageWordLists());
                continue;
            }
            for (String word : line.strip().split(" ", -1)) {
                if (word.endsWith(":")) {
                    role = WordRole.valueOf(word.replace(":", "").toUpperCase(Locale.ROOT));
                } else {
                    languages.get(languages.size() - 1).roles.putIfAbsent(ReviewToken.normalize(word), role);
                }
            }
        }
        return List.copyOf(languages);
    }

    static List<String> lines() {
        try (InputStream in = Objects.requireNonNull(LanguageWordLists.class.getResourceAsStream("languages.txt"))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
