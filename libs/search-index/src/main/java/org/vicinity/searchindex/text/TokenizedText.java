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

    static TokenizedText of(String text) {
        List<TextToken> tokens = new ArrayList<>();
        for (NormalizedText.Span span : new NormalizedText(text).spans()) {
            tokens.add(span.token());
        }
        return new TokenizedText(tokens);
    }

    /** Keeps every token if all are stop words. */
    TokenizedText withoutStopWords() {
        List<TextToken> significant = new ArrayList<>(tokens);
        significant.removeIf(TextToken::isStopWord);
        return significant.isEmpty() || significant.size() == tokens.size() ? this : new TokenizedText(significant);
    }

    List<List<String>> spellings() {
        return tokens.stream().map(TextToken::spellings).toList();
    }

    /** The same for two texts that differ only in what is folded away, or in their spacing. */
    String asOneWord() {
        TokenizedText words = withoutStopWords();
        return words.join(0, words.tokens.size());
    }

    /**
     * The text as one word, both without and with its stop words, since a misspelt stop word counts as an ordinary
     * word.
     */
    Set<String> wholeNameForms() {
        Set<String> forms = new LinkedHashSet<>();
        forms.add(asOneWord());
        forms.add(join(0, tokens.size()));
        return forms;
    }

    /**
     * The {@link #wholeNameForms}, and one with numbers as digits, words abbreviated and no "and" or Arabic article,
     * which "Fort Seven" shares with "Ft. 7".
     */
    Set<String> equivalentWholeNames() {
        Set<String> forms = wholeNameForms();
        TokenizedText words = withoutStopWords();
        int count = words.tokens.size();
        StringBuilder canonical = new StringBuilder();
        int at = 0;
        while (at < count) {
            at = words.appendCanonical(at, canonical);
        }
        forms.add(canonical.toString());
        return forms;
    }

    /** Returns the position of the next token, since a number may have several. */
    private int appendCanonical(int at, StringBuilder canonical) {
        int count = tokens.size();
        String key = tokens.get(at).plain();
        Numeral first = Numeral.find(key);
        if (first != null && (count > 1 || first.isUnambiguous())) {
            for (int until = Math.min(count, at + MAX_JOINED_WORDS); until > at + 1; until--) {
                Numeral longer = Numeral.find(join(at, until));
                if (longer != null) {
                    canonical.append(longer.digits());
                    return until;
                }
            }
            canonical.append(first.digits());
        } else {
            String word = count > 1 ? Abbreviations.canonical(key) : key;
            if (!word.equals("and")) {
                canonical.append(TextToken.withoutArticle(word));
            } else if (at == 0 || at == count - 1) {
                canonical.append(key);
            }
        }
        return at + 1;
    }

    private String join(int from, int until) {
        StringBuilder joined = new StringBuilder();
        for (int at = from; at < until; at++) {
            joined.append(tokens.get(at).plain());
        }
        return joined.toString();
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
        addJoined(adjacentWords, forms);
        return forms;
    }

    /** Adds the forms of {@link #joined}, and returns the plain one. */
    static String addJoined(List<List<String>> adjacentWords, Set<String> forms) {
        String plain = concatenate(adjacentWords, 0);
        TextToken.addForms(plain, forms);
        for (int spelling = 1; spelling < TextToken.SPELLINGS; spelling++) {
            for (List<String> word : adjacentWords) {
                if (!word.get(spelling).equals(word.get(0))) {
                    TextToken.addForms(concatenate(adjacentWords, spelling), forms);
                    break;
                }
            }
        }
        return plain;
    }

    private static String concatenate(List<List<String>> words, int spelling) {
        String joined = words.get(0).get(spelling);
        for (int word = 1; word < words.size(); word++) {
            joined = joined.concat(words.get(word).get(spelling));
        }
        return joined;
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
