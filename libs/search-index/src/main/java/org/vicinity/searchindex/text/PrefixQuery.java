package org.vicinity.searchindex.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An autocomplete query: each word of the text may be the prefix of a longer one. */
public final class PrefixQuery {
    /** With fewer letters, nearly anything is one error away from the text. */
    static final int MIN_LETTERS_FOR_TYPO = 4;

    private static final int MAX_PREFIXES = 12;
    /** Keeps the regular expression under Elasticsearch's limit of 1,000 characters. */
    private static final int MAX_COMPARED_CHARS = 24;

    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

    private final TokenizedText tokens;
    private final List<String> prefixes;
    private final String joined;
    private final String key;

    public PrefixQuery(String typed) {
        tokens = TokenizedText.of(typed);
        prefixes = tokens.withoutStopWords().tokens().stream()
                .flatMap(word -> word.unspaced() ? word.bigrams().stream() : Stream.of(word.plain()))
                .distinct()
                .limit(MAX_PREFIXES)
                .toList();
        joined = tokens.asOneWord();
        key = TypedText.keyOf(typed);
    }

    /** A name matches if each of these is a prefix of one of its terms, or if {@link #joined} is. */
    public List<String> prefixes() {
        return prefixes;
    }

    public String joined() {
        return joined;
    }

    public boolean matches(Set<String> terms) {
        return isPrefixOfAny(joined, terms) || prefixes.stream().allMatch(prefix -> isPrefixOfAny(prefix, terms));
    }

    /** The first word has to be a prefix of a term of the town itself; later ones may match its region or country. */
    public boolean matchesTown(Set<String> ofLocality, Set<String> ofRegion) {
        return isPrefixOfAny(joined, ofLocality)
                || (isPrefixOfAny(prefixes.get(0), ofLocality)
                        && prefixes.stream()
                                .allMatch(prefix ->
                                        isPrefixOfAny(prefix, ofLocality) || isPrefixOfAny(prefix, ofRegion)));
    }

    /** A test of whether any term in a set matches {@link #oneErrorRegex}. */
    public Optional<Predicate<Set<String>>> oneErrorMatcher() {
        return oneErrorRegex()
                .map(regex -> Pattern.compile(regex).asMatchPredicate())
                .map(matchesRegex -> terms -> terms.stream().anyMatch(matchesRegex));
    }

    /**
     * A regular expression, valid in both Java and Lucene, for the terms that start with the text, allowing one error.
     * It is built from letters and digits alone, so nothing that was typed is an operator.
     */
    public Optional<String> oneErrorRegex() {
        int compared = joined.codePointCount(0, Math.min(joined.length(), MAX_COMPARED_CHARS));
        List<String> letters = TokenizedText.ngrams(joined, 1).subList(0, compared);
        if (compared < MIN_LETTERS_FOR_TYPO || !LETTERS.matcher(joined).matches()) {
            return Optional.empty();
        }
        // From the last letter back: the error is at this letter, or this letter is right and the error comes later.
        String fromHere = ".?";
        for (int at = compared - 2; at >= 0; at--) {
            String letter = letters.get(at);
            String next = letters.get(at + 1);
            String rest = String.join("", letters.subList(at + 2, compared));
            fromHere = "((.?" + next + "|." + letter + next + "|" + next + letter + ")" + rest + "|" + letter + fromHere
                    + ")";
        }
        return Optional.of(fromHere + ".*");
    }

    /** As {@link TypedText#keyOf}. */
    public String key() {
        return key;
    }

    /** The text with its last word completed, in each way that these names offer. */
    public List<String> completions(List<String> names) {
        List<TextToken> typed = tokens.tokens();
        TextToken last = typed.get(typed.size() - 1);
        String prefix = last.plain();
        String head = new TokenizedText(typed.subList(0, typed.size() - 1)).displayText();
        return names.stream()
                .filter(name -> matches(IndexTerms.ofName(name)))
                .flatMap(name -> TokenizedText.of(name).tokens().stream())
                .filter(word -> !word.isStopWord()
                        && word.plain().startsWith(prefix)
                        && !word.plain().equals(prefix))
                .map(word -> (head + " " + word.displayText()).strip())
                .distinct()
                .toList();
    }

    private static boolean isPrefixOfAny(String prefix, Set<String> terms) {
        return terms.stream().anyMatch(term -> term.startsWith(prefix));
    }
}
