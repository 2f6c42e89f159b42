package org.vicinity.search.understanding;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;
import org.vicinity.vocabulary.VocabularyFiles;

/** Widens what a word names by {@code related.txt}, which holds what is true in every language: a café serves coffee. */
final class RelatedCategories {
    /** The categories that have no parent. */
    static final Set<String> TRADES = Categories.all().stream()
            .filter(category -> category.parent() == null)
            .map(Category::id)
            .collect(Collectors.toUnmodifiableSet());

    private static final Map<String, WordMeaning> BY_TARGET = VocabularyFiles.related().entrySet().stream()
            .collect(Collectors.toUnmodifiableMap(
                    Map.Entry::getKey,
                    line -> line.getValue().stream().map(WordMeaning::of).reduce(WordMeaning.NONE, WordMeaning::plus)));

    private RelatedCategories() {}

    static WordMeaning widen(WordMeaning meaning) {
        WordMeaning wider = meaning;
        for (String category : meaning.categories()) {
            wider = wider.plus(BY_TARGET.getOrDefault(category, WordMeaning.NONE));
        }
        for (Attribute attribute : meaning.attributes()) {
            wider = wider.plus(BY_TARGET.getOrDefault("@" + attribute.id(), WordMeaning.NONE));
        }
        return wider;
    }

    /** What else will do for a named category: the table's lesser answers, and what offers the thing in the same trade. */
    static Set<String> lesserAnswers(WordMeaning meaning) {
        Set<String> trades = tradesOf(meaning.categories());
        Set<String> lesser = new HashSet<>(widen(new WordMeaning(meaning.categories(), Set.of(), Set.of(), Set.of()))
                .offeredBy());
        meaning.offeredBy().stream()
                .filter(id -> !TRADES.contains(id) && Categories.anyWithin(List.of(id), trades))
                .forEach(lesser::add);
        return lesser;
    }

    static Set<String> tradesOf(Set<String> categories) {
        Set<String> trades = new HashSet<>(Categories.withAncestors(categories));
        trades.retainAll(TRADES);
        return trades;
    }
}
