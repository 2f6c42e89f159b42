package org.vicinity.search.understanding;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;
import org.vicinity.searchindex.text.PrefixQuery;
import org.vicinity.searchindex.text.TypedText;

/** What the vocabulary suggests for an unfinished text. Names of categories come first, and then shorter phrases. */
public record VocabularyCompletions(List<Category> categories, List<String> phrases) {
    private static final int MAX_PHRASES = 12;

    /** One or two letters start hundreds of things that are sold. */
    private static final int MIN_LETTERS_FOR_OFFERS = 3;

    /** A typing error is allowed only if nothing matches as typed. */
    static VocabularyCompletions of(PrefixQuery typed, List<LanguageVocabulary> languages) {
        String key = typed.key();
        List<LanguageVocabulary.Phrase> found = best(
                languages,
                language -> language.startingWith(key).stream()
                        .filter(phrase -> phrase.isName() || key.length() >= MIN_LETTERS_FOR_OFFERS));
        Predicate<Set<String>> close = found.isEmpty() ? typed.oneErrorMatcher().orElse(null) : null;
        if (close != null) {
            found = best(
                    languages,
                    language -> language.sharingLetters(key, 1)
                            .filter(phrase -> phrase.isName()
                                    && close.test(Set.of(phrase.key().replace(" ", "")))));
        }
        boolean anyName =
                found.stream().anyMatch(phrase -> !phrase.meaning().categories().isEmpty());
        return new VocabularyCompletions(
                found.stream()
                        .flatMap(phrase -> (anyName
                                        ? phrase.meaning().categories()
                                        : phrase.meaning().offeredBy())
                                .stream().sorted())
                        .distinct()
                        .map(Categories::get)
                        .sorted(Comparator.comparing(
                                category -> !TypedText.keyOf(category.label()).startsWith(key)))
                        .toList(),
                found.stream()
                        .filter(phrase -> !phrase.key().equals(key))
                        .map(LanguageVocabulary.Phrase::text)
                        .distinct()
                        .toList());
    }

    private static List<LanguageVocabulary.Phrase> best(
            List<LanguageVocabulary> languages,
            Function<LanguageVocabulary, Stream<LanguageVocabulary.Phrase>> matches) {
        return languages.stream()
                .flatMap(language -> matches.apply(language)
                        .sorted(Comparator.comparing((LanguageVocabulary.Phrase phrase) -> !phrase.isName())
                                .thenComparingInt(phrase -> phrase.key().length()))
                        .limit(MAX_PHRASES))
                .sorted(Comparator.comparing(phrase -> !phrase.isName()))
                .limit(MAX_PHRASES)
                .toList();
    }
}
