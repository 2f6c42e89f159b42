package org.vicinity.searchindex.text;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.places.Address;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;

/** Derives the terms that a place is indexed under from its names and categories. */
public final class IndexTerms {
    /** Prefixes up to this length are indexed, because very many terms share each of them. */
    public static final int MAX_INDEXED_PREFIX_LENGTH = 3;

    private static final Map<String, Set<String>> BY_CATEGORY = Categories.all().stream()
            .collect(Collectors.toUnmodifiableMap(Category::id, category -> ofNames(wordsFor(category.id()))));
    private static final List<Set<String>> WITH_ANCESTORS =
            BY_CATEGORY.keySet().stream().map(id -> ofCategories(List.of(id))).toList();

    private IndexTerms() {}

    /**
     * A name's terms: its words in each spelling, adjacent words joined, and the single characters and pairs of
     * unspaced scripts.
     */
    public static Set<String> ofName(String name) {
        TokenizedText tokens = TokenizedText.of(name);
        Set<String> terms = new LinkedHashSet<>(tokens.wholeNameForms());
        addJoinedWords(tokens, terms);
        addJoinedWords(tokens.withoutStopWords(), terms);
        for (TextToken token : tokens.tokens()) {
            // L'Osteria is found by "osteria".
            for (String part : token.displayText().split("'", -1)) {
                if (part.length() > 1 && part.length() < token.displayText().length()) {
                    terms.addAll(TokenizedText.joined(
                            List.of(TextToken.of(part, false).spellings())));
                }
            }
        }
        // Across spaces too, which writers of these scripts put in or leave out as they please.
        String unspaced = tokens.tokens().stream()
                .filter(TextToken::unspaced)
                .map(TextToken::plain)
                .collect(Collectors.joining());
        terms.addAll(TokenizedText.ngrams(unspaced, 1));
        terms.addAll(TokenizedText.ngrams(unspaced, 2));
        return terms;
    }

    public static Set<String> ofNames(List<String> names) {
        Set<String> terms = new LinkedHashSet<>();
        names.forEach(name -> terms.addAll(ofName(name)));
        return terms;
    }

    public static Set<String> wholeNames(List<String> names) {
        return names.stream()
                .flatMap(name -> TokenizedText.of(name).wholeNameForms().stream())
                .collect(Collectors.toSet());
    }

    /** The terms of a description or of a phrase from reviews: the stems of its words, with no joins. */
    public static Set<String> ofProse(String text) {
        Set<String> terms = new LinkedHashSet<>();
        for (TextToken token : TokenizedText.of(text).tokens()) {
            if (token.unspaced()) {
                terms.addAll(TokenizedText.ngrams(token.plain(), 1));
                terms.addAll(TokenizedText.ngrams(token.plain(), 2));
            } else {
                token.spellings().forEach(spelling -> terms.add(Stemmers.stemAnyLanguage(spelling)));
            }
        }
        return terms;
    }

    /** The terms of the street, the town and the postcode, which are searched as prose is. */
    public static Set<String> ofAddress(Address address) {
        Set<String> terms = new LinkedHashSet<>();
        Stream.of(address.street(), address.locality(), address.postcode())
                .filter(Objects::nonNull)
                .forEach(part -> terms.addAll(ofProse(part)));
        return terms;
    }

    /** Changes whenever some text would get other terms, so that an index built before can be rebuilt. */
    public static String version() {
        return "1";
    }

    public static Set<String> prefixes(Set<String> terms) {
        Set<String> prefixes = new LinkedHashSet<>();
        for (String term : terms) {
            int[] letters = term.codePoints().limit(MAX_INDEXED_PREFIX_LENGTH).toArray();
            for (int length = 1; length <= letters.length; length++) {
                prefixes.add(new String(letters, 0, length));
            }
        }
        return prefixes;
    }

    public static String wholeName(String name) {
        return TokenizedText.of(name).asOneWord();
    }

    /** The terms of these categories and of their ancestors. */
    public static Set<String> ofCategories(Collection<String> ids) {
        Set<String> terms = new LinkedHashSet<>();
        Categories.withAncestors(ids).forEach(id -> terms.addAll(ofCategory(id)));
        return terms;
    }

    /** The categories that have one of these among their own terms. */
    public static Set<String> categoriesWithAny(Set<String> terms) {
        return BY_CATEGORY.keySet().stream()
                .filter(id -> !Collections.disjoint(ofCategory(id), terms))
                .collect(Collectors.toSet());
    }

    static Set<String> ofCategory(String id) {
        return Objects.requireNonNull(BY_CATEGORY.get(id));
    }

    /** Whether the terms of some category, with those of its ancestors, pass the test. */
    static boolean anyCategory(Predicate<Set<String>> test) {
        return WITH_ANCESTORS.stream().anyMatch(test);
    }

    static List<String> wordsFor(String categoryId) {
        Category category = Categories.get(categoryId);
        return Stream.concat(Stream.of(categoryId, category.label()), category.aliases().stream())
                .toList();
    }

    private static void addJoinedWords(TokenizedText tokens, Set<String> terms) {
        List<List<String>> spellings = tokens.spellings();
        for (int from = 0; from < spellings.size(); from++) {
            for (int until = from + 1;
                    until <= Math.min(spellings.size(), from + TokenizedText.MAX_JOINED_WORDS);
                    until++) {
                // H&M is not "hand".
                if (until == from + 1 || !tokens.tokens().get(until - 1).isStopWord()) {
                    terms.addAll(TokenizedText.joined(spellings.subList(from, until)));
                }
            }
        }
    }
}
