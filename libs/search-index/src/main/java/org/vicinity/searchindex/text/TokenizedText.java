package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A text split into {@code TextToken}s, with case and width folded. */
record TokenizedText(List<TextToken> tokens) {
    /** The most adjacent words that may be joined into one term. */
    static final int MAX_JOINED_WORDS = 4;

    private static final List<List<String>> NEAR_ME =
            List.of(List.of("near", "me"), List.of("nearby"), List.of("near", "here"), List.of("around", "me"));

    static TokenizedText of(String text) {
        List<TextToken> tokens = new ArrayList<>();
        for (NormalizedText.Span span : new NormalizedText(text).spans()) {
            tokens.add(span.token());
        }
        return new TokenizedText(tokens);
    }

    /** Keeps every token if all are stop words. */
    TokenizedText withoutStopWords() {
        List<TextToken> significant =
                tokens.stream().filter(word -> !word.isStopWord()).toList();
        return significant.isEmpty() ? this : new TokenizedText(significant);
    }

    /** Keeps every token if all are fillers. */
    TokenizedText withoutFillers() {
        List<TextToken> rest = tokens.stream().filter(word -> !word.isFiller()).toList();
        return rest.isEmpty() ? this : new TokenizedText(rest);
    }

    /** Drops an ending such as "near me", which every search implies. */
    TokenizedText withoutNearMe() {
        List<String> folded = tokens.stream().map(TextToken::plain).toList();
        for (List<String> ending : NEAR_ME) {
            int kept = tokens.size() - ending.size();
            if (kept > 0 && folded.subList(kept, tokens.size()).equals(ending)) {
                return new TokenizedText(tokens.subList(0, kept));
            }
        }
        return this;
    }

    List<List<String>> spellings() {
        return tokens.stream().map(TextToken::spellings).toList();
    }

    /** The same for two texts that differ only in what is folded away, or in their spacing. */
    String asOneWord() {
        return withoutStopWords().tokens.stream().map(TextToken::plain).collect(Collectors.joining());
    }

    /**
     * The text as one word, both without and with its stop words, since a misspelt stop word counts as an ordinary
     * word.
     */
    Set<String> wholeNameForms() {
        return new LinkedHashSet<>(
                List.of(asOneWord(), tokens.stream().map(TextToken::plain).collect(Collectors.joining())));
    }

    String inLatin() {
        return spellings().stream()
                .map(word -> word.get(TextToken.SPELLINGS - 1))
                .collect(Collectors.joining());
    }

    String displayText() {
        return tokens.stream().map(TextToken::displayText).collect(Collectors.joining(" "));
    }

    /** The ways to join adjacent words, given by their spellings, into one term. */
    static Set<String> joined(List<List<String>> adjacentWords) {
        Set<String> forms = new LinkedHashSet<>();
        String previous = "";
        for (int spelling = 0; spelling < TextToken.SPELLINGS; spelling++) {
            String joined = adjacentWords.get(0).get(spelling);
            for (int word = 1; word < adjacentWords.size(); word++) {
                joined = joined.concat(adjacentWords.get(word).get(spelling));
            }
            if (spelling == 0 || !joined.equals(previous)) {
                TextToken.addForms(joined, forms);
            }
            previous = joined;
        }
        return forms;
    }

    /** Every substring of that many code points. */
    static List<String> ngrams(String text, int length) {
        List<String> ngrams = new ArrayList<>();
        int start = 0;
        for (int left = text.codePointCount(0, text.length()); left >= length; left--) {
            ngrams.add(text.substring(start, text.offsetByCodePoints(start, length)));
            start = text.offsetByCodePoints(start, 1);
        }
        return ngrams;
    }
}
