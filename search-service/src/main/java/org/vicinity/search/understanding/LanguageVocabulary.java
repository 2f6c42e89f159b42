package org.vicinity.search.understanding;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.searchindex.text.Stemmers;
import org.vicinity.searchindex.text.TypedText;
import org.vicinity.vocabulary.VocabularyEntry;
import org.vicinity.vocabulary.VocabularyFiles;

/** One language's vocabulary, arranged for words that are inflected, unfinished or misspelt. */
final class LanguageVocabulary {
    private final String language;
    private final Map<String, WordMeaning> byStem = new HashMap<>();

    /** What can be looked for, sorted by key. */
    private final List<Phrase> phrases;

    /** @param letters a bit for each letter of the key, which rules out most phrases as corrections */
    record Phrase(String key, String text, WordMeaning meaning, long letters) {
        boolean isName() {
            return meaning.isName();
        }
    }

    LanguageVocabulary(String language) {
        this.language = language;
        List<VocabularyEntry> own = VocabularyFiles.words(language);
        List<VocabularyEntry> presets = VocabularyFiles.presets(language).stream()
                .filter(entry -> entry.kind() != VocabularyEntry.Kind.OFFER)
                .toList();
        Map<WordMeaning, WordMeaning> shared = new HashMap<>();
        Map<String, Phrase> byKey = new TreeMap<>();
        for (List<VocabularyEntry> entries : List.of(own, presets)) {
            Map<String, WordMeaning> meanings = Vocabulary.meanings(entries);
            Map<String, WordMeaning> stems = new HashMap<>();
            meanings.forEach((key, meaning) -> stems.merge(stem(key), meaning, WordMeaning::plus));
            stems.forEach((stem, meaning) -> byStem.putIfAbsent(stem, shared.computeIfAbsent(meaning, same -> same)));
            for (VocabularyEntry entry : entries) {
                String key = TypedText.keyOf(entry.phrase());
                WordMeaning meaning = shared.computeIfAbsent(Objects.requireNonNull(meanings.get(key)), same -> same);
                if (meaning.isSubject()) {
                    byKey.putIfAbsent(key, new Phrase(key, entry.phrase(), meaning, lettersOf(key)));
                }
            }
        }
        phrases = List.copyOf(byKey.values());
    }

    /** @param stems the stems of a phrase's words, with spaces between them */
    Optional<WordMeaning> findByStems(String stems) {
        return Optional.ofNullable(byStem.get(stems));
    }

    List<Phrase> startingWith(String prefix) {
        return phrases.subList(position(prefix), position(prefix + Character.MAX_VALUE));
    }

    /** The phrases that lack no more than that many of the key's letters. */
    Stream<Phrase> sharingLetters(String key, int missing) {
        long letters = lettersOf(key);
        return phrases.stream().filter(phrase -> Long.bitCount(letters & ~phrase.letters) <= missing);
    }

    private int position(String key) {
        int found = Collections.binarySearch(
                phrases, new Phrase(key, key, WordMeaning.NONE, 0), Comparator.comparing(Phrase::key));
        return found < 0 ? ~found : found;
    }

    private String stem(String key) {
        return Stream.of(key.split(" ", -1))
                .map(word -> Stemmers.stem(language, word))
                .collect(Collectors.joining(" "));
    }

    private static long lettersOf(String key) {
        return key.chars().mapToLong(letter -> letter == ' ' ? 0 : 1L << letter).reduce(0, (one, other) -> one | other);
    }
}
