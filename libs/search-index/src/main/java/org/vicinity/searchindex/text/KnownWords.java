package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.vocabulary.VocabularyEntry;
import org.vicinity.vocabulary.VocabularyFiles;

/**
 * Splits a run at the vocabulary's words, where no analyser can: loan words newer than Kuromoji's dictionary, as in
 * ヴィーガンラーメン, and Korean typed without spaces, as in 강남역카페.
 */
final class KnownWords {
    private static final int MIN_LENGTH = 2;
    private static final int MAX_RUN_LENGTH = 24;

    private final Set<String> keys;

    KnownWords(Collection<String> phrases) {
        keys = phrases.stream().map(TypedText::keyOf).collect(Collectors.toUnmodifiableSet());
    }

    static KnownWords of(String language) {
        return new KnownWords(VocabularyFiles.words(language).stream()
                .map(VocabularyEntry::phrase)
                .toList());
    }

    /** The lengths of the run's parts. The longest known word at either end is split off, again and again. */
    List<Integer> partLengths(String run) {
        String key = CharacterFolding.fold(run);
        int length = run.length();
        if (length > MAX_RUN_LENGTH || key.length() != length || keys.contains(key)) {
            return List.of(length);
        }
        for (int known = length - MIN_LENGTH; known >= MIN_LENGTH; known--) {
            if (keys.contains(key.substring(length - known))) {
                List<Integer> lengths = new ArrayList<>(partLengths(run.substring(0, length - known)));
                lengths.add(known);
                return lengths;
            }
            if (keys.contains(key.substring(0, known))) {
                List<Integer> lengths = new ArrayList<>(List.of(known));
                lengths.addAll(partLengths(run.substring(known)));
                return lengths;
            }
        }
        return List.of(length);
    }
}
