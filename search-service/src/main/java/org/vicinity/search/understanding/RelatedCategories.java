package org.vicinity.search.understanding;

import java.util.Map;
import java.util.stream.Collectors;
import org.vicinity.places.Attribute;
import org.vicinity.vocabulary.VocabularyFiles;

/** Widens what a word names by {@code related.txt}, which holds what is true in every language: a café serves coffee. */
final class RelatedCategories {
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
}
