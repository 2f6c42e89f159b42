package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.vicinity.searchindex.text.TypedText;
import org.vicinity.searchindex.text.TypedWord;

/** Decides which languages a text is read in, and in what order. */
final class QueryLanguages {
    private static final int MAX_PHRASE_WORDS = 3;

    private QueryLanguages() {}

    /**
     * The expected languages, English, and those of the text's scripts. A language that knows more of the text's words
     * than the first of them comes first, whichever it is.
     *
     * @param expected the searcher's languages, then the area's
     */
    static List<String> of(TypedText text, List<String> expected, Vocabulary vocabulary) {
        Set<String> languages = new LinkedHashSet<>(expected);
        languages.add("en");
        languages.removeIf(language -> !vocabulary.has(language));
        for (TypedWord word : text.words()) {
            Character.UnicodeScript script = Vocabulary.scriptOf(word.key());
            if (script != Character.UnicodeScript.LATIN) {
                languages.addAll(vocabulary.languagesWrittenIn(script));
            }
        }
        List<String> ordered = new ArrayList<>(languages);
        Map<String, BitSet> known = text.words().size() == 1 ? Map.of() : knownWords(text, vocabulary);
        String best = ordered.get(0);
        int most = Math.max(1, known.getOrDefault(best, new BitSet()).cardinality());
        for (String language :
                Stream.concat(ordered.stream(), known.keySet().stream()).toList()) {
            int count = known.getOrDefault(language, new BitSet()).cardinality();
            if (count > most) {
                best = language;
                most = count;
            }
        }
        ordered.remove(best);
        ordered.add(0, best);
        return List.copyOf(ordered);
    }

    /** For each language, the positions of the words that it knows. */
    private static Map<String, BitSet> knownWords(TypedText text, Vocabulary vocabulary) {
        Map<String, BitSet> known = new TreeMap<>();
        int words = text.words().size();
        for (int from = 0; from < words; from++) {
            for (int until = from + 1; until <= Math.min(words, from + MAX_PHRASE_WORDS); until++) {
                for (Vocabulary.Sense sense : vocabulary.senses(text.key(from, until))) {
                    if (!sense.preset()) {
                        known.computeIfAbsent(sense.language(), any -> new BitSet())
                                .set(from, until);
                    }
                }
            }
        }
        return known;
    }
}
