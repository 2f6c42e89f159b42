package org.vicinity.searchindex.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A search text that found nothing. It gives the fuzzy terms that find candidates, and the correction that would match
 * a given place.
 */
public final class MisspeltQuery {
    private static final int MAX_WORDS = 6;
    private static final int MAX_LETTERS = 64;

    private final TokenizedText tokens;
    private final Set<String> wholeNames;

    /** A folded word or name, and the greatest edit distance to the one that was meant. */
    public record FuzzyTerm(String text, int edits, boolean unspaced) {}

    public MisspeltQuery(String typed) {
        tokens = TokenizedText.of(typed);
        wholeNames = tokens.wholeNameForms();
    }

    /** Fuzzy terms, one of which matches the whole name of any place that the text names in full. */
    public List<FuzzyTerm> wholeNameFuzzyTerms() {
        return wholeNames.stream()
                .map(whole -> new FuzzyTerm(whole, editsAllowed(whole), false))
                .filter(fuzzyTerm -> fuzzyTerm.edits() > 0)
                .toList();
    }

    /**
     * Fuzzy terms, each of which matches a term of any place that the text names in part. Empty if no word could be
     * corrected.
     */
    public List<FuzzyTerm> wordFuzzyTerms() {
        if (tokens.tokens().size() > MAX_WORDS || wholeNames.stream().anyMatch(whole -> whole.length() > MAX_LETTERS)) {
            return List.of();
        }
        List<FuzzyTerm> fuzzyTerms = tokens.withoutStopWords().tokens().stream()
                .map(token -> new FuzzyTerm(token.plain(), editsAllowed(token), token.unspaced()))
                .toList();
        return fuzzyTerms.stream().anyMatch(fuzzyTerm -> fuzzyTerm.edits() > 0) ? fuzzyTerms : List.of();
    }

    /** The smallest correction after which the text finds a place with these names. */
    public Optional<SpellingCorrection> findCorrection(List<String> names) {
        return Stream.concat(names.stream().flatMap(this::wholeNameCorrections), correctWords(names).stream())
                .min(Comparator.comparingInt(SpellingCorrection::edits));
    }

    private Stream<SpellingCorrection> wholeNameCorrections(String name) {
        List<FuzzyTerm> fuzzyTerms = wholeNameFuzzyTerms();
        return TokenizedText.of(name).wholeNameForms().stream()
                .flatMap(whole -> fuzzyTerms.stream()
                        .flatMap(
                                fuzzyTerm -> correctionWithin(fuzzyTerm.edits(), fuzzyTerm.text(), whole, name, true)));
    }

    private Optional<SpellingCorrection> correctWords(List<String> names) {
        if (wordFuzzyTerms().isEmpty()) {
            return Optional.empty();
        }
        Set<String> terms = IndexTerms.ofNames(names);
        List<TokenizedText> vocabulary = names.stream().map(TokenizedText::of).toList();
        List<SpellingCorrection> parts = tokens.tokens().stream()
                .map(token -> correctWord(token, terms, vocabulary)
                        .orElse(new SpellingCorrection(token.displayText(), 0, false)))
                .toList();
        String text = parts.stream().map(SpellingCorrection::text).collect(Collectors.joining(" "));
        TypedText corrected = TypedText.of(text);
        return corrected.nameRequirements(0, corrected.words().size()).stream()
                                .noneMatch(any -> Collections.disjoint(any, terms))
                        && !TokenizedText.of(text).tokens().stream().allMatch(TextToken::isStopWord)
                ? Optional.of(new SpellingCorrection(
                        text, parts.stream().mapToInt(SpellingCorrection::edits).sum(), false))
                : Optional.empty();
    }

    private static Optional<SpellingCorrection> correctWord(
            TextToken typed, Set<String> terms, List<TokenizedText> vocabulary) {
        int allowed = editsAllowed(typed);
        String plain = typed.plain();
        if (allowed == 0 || terms.containsAll(typed.unspaced() ? typed.bigrams() : List.of(plain))) {

            return Optional.empty();
        }
        return vocabulary.stream()
                .flatMap(known -> typed.unspaced()
                        ? unspacedSubstrings(known, plain.codePointCount(0, plain.length()))
                        : wordsAndPairs(known))
                .flatMap(known -> known.wholeNameForms().stream()
                        .flatMap(whole ->
                                Stream.concat(TextToken.withSingular(whole).stream(), Stream.of(known.inLatin())))
                        .flatMap(form -> correctionWithin(allowed, plain, form, known.displayText(), false)))
                .min(Comparator.comparingInt(SpellingCorrection::edits));
    }

    private static Stream<TokenizedText> wordsAndPairs(TokenizedText known) {
        List<TextToken> list = known.tokens();
        return Stream.of(1, 2)
                .flatMap(count -> IntStream.rangeClosed(0, list.size() - count)
                        .mapToObj(from -> new TokenizedText(list.subList(from, from + count)))
                        .filter(run -> count == 1 || !run.tokens().get(1).isStopWord()));
    }

    /** Longest first, so that a dropped character is restored rather than another one removed. */
    private static Stream<TokenizedText> unspacedSubstrings(TokenizedText known, int length) {
        return Stream.of(length + 1, length, length - 1)
                .flatMap(size -> known.tokens().stream()
                        .filter(TextToken::unspaced)
                        .flatMap(token -> TokenizedText.ngrams(token.displayText(), size).stream())
                        .map(run -> new TokenizedText(List.of(TextToken.of(run, true)))));
    }

    private static Stream<SpellingCorrection> correctionWithin(
            int allowed, String typed, String known, String shown, boolean whole) {
        int edits =
                Math.abs(typed.length() - known.length()) > allowed ? allowed + 1 : EditDistance.between(typed, known);
        return edits <= allowed ? Stream.of(new SpellingCorrection(shown, edits, whole)) : Stream.empty();
    }

    private static int editsAllowed(TextToken token) {
        return Math.min(editsAllowed(token.plain()), token.unspaced() ? 1 : 2);
    }

    /** The cost of looking for two errors grows quickly with the length. */
    public static int editsAllowed(String text) {
        int letters = text.codePointCount(0, text.length());
        if (letters < PrefixQuery.MIN_LETTERS_FOR_TYPO || letters > MAX_LETTERS) {
            return 0;
        }
        return letters >= 9 && letters <= 24 ? 2 : 1;
    }
}
