package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What someone typed. A place matches if, for each requirement, it has one of those terms.
 *
 * @param whole equals {@link Terms#wholeName} of a name that was typed in full
 */
public record TextQuery(List<Set<String>> requirements, String whole) {

    public static TextQuery of(String typed) {
        Words words = Words.of(typed);
        List<List<String>> spellings = words.spellings();
        List<Word> required = words.withoutMinor().list();
        Set<Set<String>> requirements = new LinkedHashSet<>();
        for (int i = 0; i < spellings.size(); i++) {
            Word word = words.list().get(i);
            if (word.unspaced()) {
                List<String> pairs = Words.runs(word.folded(), 2);
                (pairs.isEmpty() ? List.of(word.folded()) : pairs).forEach(pair -> requirements.add(Set.of(pair)));
            } else if (required.contains(word)) {
                Set<String> ways = waysToMeet(spellings, i);
                ways.add(words.asOneWord());
                requirements.add(ways);
            }
        }
        return new TextQuery(new ArrayList<>(requirements), words.asOneWord());
    }

    public boolean isMetBy(Set<String> terms) {
        return requirements.stream().noneMatch(ways -> Collections.disjoint(terms, ways));
    }

    /** The word alone, or written as one with its neighbours: "sun flower" finds Sunflower. */
    private static Set<String> waysToMeet(List<List<String>> spellings, int word) {
        Set<String> ways = new LinkedHashSet<>();
        for (int from = Math.max(0, word - Words.MAX_JOINED + 1); from <= word; from++) {
            for (int until = word + 1; until <= Math.min(spellings.size(), from + Words.MAX_JOINED); until++) {
                ways.addAll(Words.joined(spellings.subList(from, until)));
            }
        }
        return ways;
    }
}
