package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.vicinity.searchindex.text.PrefixQuery;
import org.vicinity.searchindex.text.TypedText;
import org.vicinity.vocabulary.VocabularyEntry;
import org.vicinity.vocabulary.VocabularyFiles;

/** Looks up words and phrases by their {@link TypedText#keyOf key}, in every language that has a vocabulary file. */
@Component
public final class Vocabulary {
    /** Shorter words of an unexpected language are too often names, or words of another language. */
    private static final int MIN_FOREIGN_LETTERS = 5;

    private final Map<String, List<Sense>> byKey = new HashMap<>();
    private final Set<String> languages = VocabularyFiles.languages();

    /** The languages that have the project's own words, by the script that they are written in. */
    private final Map<Character.UnicodeScript, List<String>> byScript = new EnumMap<>(Character.UnicodeScript.class);

    private final Map<String, LanguageVocabulary> byLanguage = new ConcurrentHashMap<>();

    /** @param preset whether it comes from OpenStreetMap's presets */
    record Sense(String language, WordMeaning meaning, boolean preset) {}

    public Vocabulary() {
        Map<List<Sense>, List<Sense>> shared = new HashMap<>();
        for (String language : languages) {
            Map<String, WordMeaning> own = meanings(VocabularyFiles.words(language));
            Map<String, WordMeaning> presets = meanings(VocabularyFiles.presets(language));
            presets.keySet().removeAll(own.keySet());
            own.forEach((key, meaning) -> add(key, new Sense(language, meaning, false), shared));
            presets.forEach((key, meaning) -> add(key, new Sense(language, meaning, true), shared));
            scriptsOf(own.keySet())
                    .forEach(script -> byScript.computeIfAbsent(script, any -> new ArrayList<>())
                            .add(language));
        }
    }

    /** The categories and the phrases that the text may be the start of. */
    public VocabularyCompletions complete(PrefixQuery typed, List<String> preferred) {
        return VocabularyCompletions.of(
                typed,
                Stream.concat(preferred.stream(), Stream.of("en"))
                        .distinct()
                        .filter(this::has)
                        .map(this::of)
                        .toList());
    }

    public boolean has(String language) {
        return languages.contains(language);
    }

    List<String> languagesWrittenIn(Character.UnicodeScript script) {
        return byScript.getOrDefault(script, List.of());
    }

    /** Made on first use, since a site meets few languages. */
    LanguageVocabulary of(String language) {
        return byLanguage.computeIfAbsent(language, LanguageVocabulary::new);
    }

    List<Sense> senses(String key) {
        return byKey.getOrDefault(key, List.of());
    }

    /** The meaning in the first of the languages that has one. The presets come after every language's own words. */
    Optional<WordMeaning> find(String key, List<String> preferred) {
        Sense best = null;
        int bestRank = Integer.MAX_VALUE;
        for (Sense sense : senses(key)) {
            int position = preferred.indexOf(sense.language);
            int rank = position + (sense.preset ? preferred.size() : 0);
            if (position >= 0 && rank < bestRank) {
                best = sense;
                bestRank = rank;
            }
        }
        return Optional.ofNullable(best).map(Sense::meaning);
    }

    /** Whether those languages have it only as a loose term of the presets, as "hotels" is one for travel agents. */
    boolean isLooseTerm(String key, List<String> preferred) {
        return senses(key).stream().noneMatch(sense -> !sense.preset && preferred.contains(sense.language))
                && find(key, preferred).filter(WordMeaning::isName).isEmpty();
    }

    /** The meanings in all languages together. Words of asking, and the presets' loose terms, do not count. */
    Optional<WordMeaning> findInAnyLanguage(String key) {
        if (key.length() < MIN_FOREIGN_LETTERS && scriptOf(key) == Character.UnicodeScript.LATIN) {
            return Optional.empty();
        }
        WordMeaning own = WordMeaning.NONE;
        WordMeaning presets = WordMeaning.NONE;
        for (Sense sense : senses(key)) {
            if (!sense.preset) {
                own = own.plus(sense.meaning.withoutRoles());
            } else if (sense.meaning.isName()) {
                presets = presets.plus(sense.meaning);
            }
        }
        return Optional.of(own.isSubject() ? own : presets).filter(WordMeaning::isSubject);
    }

    static Character.UnicodeScript scriptOf(String key) {
        return key.isEmpty() ? Character.UnicodeScript.COMMON : Character.UnicodeScript.of(key.codePointAt(0));
    }

    /** A phrase of two words is also found as one, since people write "ice cream" either way. */
    static Map<String, WordMeaning> meanings(List<VocabularyEntry> entries) {
        Map<String, WordMeaning> meanings = new HashMap<>();
        entries.forEach(
                entry -> meanings.merge(TypedText.keyOf(entry.phrase()), WordMeaning.of(entry), WordMeaning::plus));
        Map.copyOf(meanings).forEach((key, meaning) -> {
            int space = key.indexOf(' ');
            if (space > 0 && space == key.lastIndexOf(' ') && meaning.isName()) {
                meanings.merge(key.replace(" ", ""), meaning, (written, joined) -> written);
            }
        });
        return meanings;
    }

    private void add(String key, Sense sense, Map<List<Sense>, List<Sense>> shared) {
        List<Sense> senses =
                Stream.concat(senses(key).stream(), Stream.of(sense)).toList();
        byKey.put(key, shared.computeIfAbsent(senses, List::copyOf));
    }

    private static List<Character.UnicodeScript> scriptsOf(Set<String> keys) {
        return keys.stream()
                .collect(Collectors.groupingBy(Vocabulary::scriptOf, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() * 5 > keys.size())
                .map(Map.Entry::getKey)
                .toList();
    }
}
