package org.vicinity.search.understanding;

import java.util.List;
import java.util.Optional;
import org.vicinity.searchindex.text.Stemmers;
import org.vicinity.vocabulary.WordRole;

/** Reads a compound that the vocabulary lacks, such as "Biobäckerei", by its two halves. */
record CompoundReader(Vocabulary vocabulary, List<String> languages) {
    private static final int MIN_FIRST_LETTERS = 3;
    private static final int MIN_LAST_LETTERS = 3;

    /** By itself, a short ending is too often chance. */
    private static final int MIN_LONE_LAST_LETTERS = 5;

    private static final int MAX_LETTERS = 40;

    record Half(String key, WordMeaning meaning) {}

    /**
     * Both halves, or none.
     *
     * @param lastAlone whether the last half will do when the first is unknown
     */
    List<Half> split(String word, boolean lastAlone) {
        List<Half> partly = List.of();
        for (String language : languages) {
            if (!Stemmers.compounds(language) || word.length() > MAX_LETTERS) {
                continue;
            }
            for (int at = MIN_FIRST_LETTERS; at <= word.length() - MIN_LAST_LETTERS; at++) {
                WordMeaning last = find(word.substring(at), language).orElse(null);
                if (last == null) {
                    continue;
                }
                WordMeaning first =
                        findFirstHalf(word.substring(0, at), language).orElse(null);
                if (first != null) {
                    return List.of(new Half(word.substring(0, at), first), new Half(word.substring(at), last));
                }
                if (lastAlone
                        && partly.isEmpty()
                        && word.length() - at >= MIN_LONE_LAST_LETTERS
                        && !last.is(WordRole.GENERIC)) {
                    partly = List.of(new Half(word.substring(at), last));
                }
            }
        }
        return partly;
    }

    /** It may end in a linking letter, as in "Geburtstags-" and "Blumen-". */
    private Optional<WordMeaning> findFirstHalf(String half, String language) {
        boolean linked = half.length() > MIN_FIRST_LETTERS && (half.endsWith("s") || half.endsWith("n"));
        return find(half, language)
                .or(() -> linked ? find(half.substring(0, half.length() - 1), language) : Optional.empty());
    }

    private Optional<WordMeaning> find(String half, String language) {
        return vocabulary
                .of(language)
                .findByStems(Stemmers.stem(language, half))
                .filter(meaning -> meaning.isSubject() || meaning.is(WordRole.GENERIC));
    }
}
