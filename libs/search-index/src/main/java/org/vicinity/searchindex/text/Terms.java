package org.vicinity.searchindex.text;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;

/** What a place can be found by. */
public final class Terms {
    private static final Map<String, Set<String>> BY_CATEGORY = new ConcurrentHashMap<>();

    private Terms() {}

    /** Its words in each spelling, neighbours written as one, and single characters and pairs of unspaced scripts. */
    public static Set<String> ofName(String name) {
        Words words = Words.of(name);
        Set<String> terms = new LinkedHashSet<>(List.of(words.asOneWord()));
        addJoins(words, terms);
        addJoins(words.withoutMinor(), terms);
        for (Word word : words.list()) {
            // L'Osteria is found by "osteria".
            for (String part : word.folded().split("'", -1)) {
                if (part.length() > 1 && part.length() < word.folded().length()) {
                    terms.addAll(Words.joined(List.of(new Word(part, false).spellings())));
                }
            }
        }
        // Across spaces too, which writers of these scripts put in or leave out as they please.
        String unspaced =
                words.list().stream().filter(Word::unspaced).map(Word::folded).collect(Collectors.joining());
        terms.addAll(Words.runs(unspaced, 1));
        terms.addAll(Words.runs(unspaced, 2));
        return terms;
    }

    public static String wholeName(String name) {
        return Words.of(name).asOneWord();
    }

    /** The words for these categories and for those above them. */
    public static Set<String> ofCategories(Collection<String> ids) {
        Set<String> terms = new LinkedHashSet<>();
        Categories.withAncestors(ids).forEach(id -> terms.addAll(BY_CATEGORY.computeIfAbsent(id, Terms::ofCategory)));
        return terms;
    }

    private static Set<String> ofCategory(String id) {
        Category category = Categories.get(id);
        return Stream.concat(Stream.of(id, category.label()), category.aliases().stream())
                .flatMap(text -> ofName(text).stream())
                .collect(Collectors.toSet());
    }

    private static void addJoins(Words words, Set<String> terms) {
        List<List<String>> spellings = words.spellings();
        for (int from = 0; from < spellings.size(); from++) {
            for (int until = from + 1; until <= Math.min(spellings.size(), from + Words.MAX_JOINED); until++) {
                // H&M is not "hand".
                if (until == from + 1 || !words.list().get(until - 1).isMinor()) {
                    terms.addAll(Words.joined(spellings.subList(from, until)));
                }
            }
        }
    }
}
