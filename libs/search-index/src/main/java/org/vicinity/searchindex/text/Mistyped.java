package org.vicinity.searchindex.text;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.vicinity.places.Categories;

/** A text that found nothing, and how it would have to change to find a given place. */
public final class Mistyped {
    private static final int MAX_WORDS = 6;
    private static final int MAX_LETTERS = 64;

    private final Words words;
    private final Set<String> wholes;

    /** A folded word or name, and how far from it the one that was meant may be. */
    public record Guess(String text, int edits, boolean unspaced) {}

    public Mistyped(String typed) {
        words = Words.of(typed).withoutNearMe();
        wholes = words.wholes();
    }

    /** One of these is close to the whole name of any place that the text names in full. */
    public List<Guess> asWholeName() {
        return wholes.stream()
                .map(whole -> new Guess(whole, editsAllowed(whole), false))
                .filter(guess -> guess.edits() > 0)
                .toList();
    }

    /** Each of these is close to a term of any place that the text names in part. Empty if none could be mended. */
    public List<Guess> wordByWord() {
        if (words.list().size() > MAX_WORDS || wholes.stream().anyMatch(whole -> whole.length() > MAX_LETTERS)) {
            return List.of();
        }
        List<Guess> guesses = words.withoutFillers().withoutMinor().list().stream()
                .map(word -> new Guess(word.plain(), editsAllowed(word), word.unspaced()))
                .toList();
        return guesses.stream().anyMatch(guess -> guess.edits() > 0) ? guesses : List.of();
    }

    /** The smallest change after which the text finds a place with these names and categories. */
    public Optional<Correction> toward(List<String> names, List<String> categories) {
        return Stream.concat(names.stream().flatMap(this::asAllOf), mendedWords(names, categories).stream())
                .min(Comparator.comparingInt(Correction::edits));
    }

    private Stream<Correction> asAllOf(String name) {
        List<Guess> guesses = asWholeName();
        return Words.of(name).wholes().stream()
                .flatMap(whole ->
                        guesses.stream().flatMap(guess -> within(guess.edits(), guess.text(), whole, name, true)));
    }

    private Optional<Correction> mendedWords(List<String> names, List<String> categories) {
        if (wordByWord().isEmpty()) {
            return Optional.empty();
        }
        Set<String> terms = Terms.ofNames(names);
        terms.addAll(Terms.ofCategories(categories));
        List<Words> vocabulary = Stream.concat(
                        Categories.withAncestors(categories).stream().flatMap(id -> Terms.wordsFor(id).stream()),
                        names.stream())
                .map(Words::of)
                .toList();
        List<Correction> parts = words.list().stream()
                .map(word -> mended(word, terms, vocabulary).orElse(new Correction(word.shown(), 0, false)))
                .toList();
        String text = parts.stream().map(Correction::text).collect(Collectors.joining(" "));
        return TextQuery.of(text).isMetBy(terms)
                        && !Words.of(text).list().stream().allMatch(Word::isMinor)
                ? Optional.of(new Correction(
                        text, parts.stream().mapToInt(Correction::edits).sum(), false))
                : Optional.empty();
    }

    private static Optional<Correction> mended(Word typed, Set<String> terms, List<Words> vocabulary) {
        int allowed = editsAllowed(typed);
        String plain = typed.plain();
        if (allowed == 0 || typed.isFiller() || terms.containsAll(typed.unspaced() ? typed.pairs() : List.of(plain))) {
            return Optional.empty();
        }
        return vocabulary.stream()
                .flatMap(known -> typed.unspaced()
                        ? stretches(known, plain.codePointCount(0, plain.length()))
                        : wordsAndPairs(known))
                .flatMap(known -> known.wholes().stream()
                        .flatMap(whole -> Stream.concat(Word.withSingular(whole).stream(), Stream.of(known.inLatin())))
                        .flatMap(form -> within(allowed, plain, form, known.shown(), false)))
                .min(Comparator.comparingInt(Correction::edits));
    }

    private static Stream<Words> wordsAndPairs(Words known) {
        List<Word> list = known.list();
        return Stream.of(1, 2)
                .flatMap(count -> IntStream.rangeClosed(0, list.size() - count)
                        .mapToObj(from -> new Words(list.subList(from, from + count)))
                        .filter(run -> count == 1 || !run.list().get(1).isMinor()));
    }

    /** Longest first, so that a dropped character is put back rather than another one cut. */
    private static Stream<Words> stretches(Words known, int length) {
        return Stream.of(length + 1, length, length - 1)
                .flatMap(size -> known.list().stream()
                        .filter(Word::unspaced)
                        .flatMap(word -> Words.runs(word.shown(), size).stream())
                        .map(run -> new Words(List.of(Word.of(run, true)))));
    }

    private static Stream<Correction> within(int allowed, String typed, String known, String shown, boolean whole) {
        int edits = Math.abs(typed.length() - known.length()) > allowed ? allowed + 1 : Edits.between(typed, known);
        return edits <= allowed ? Stream.of(new Correction(shown, edits, whole)) : Stream.empty();
    }

    private static int editsAllowed(Word word) {
        return Math.min(editsAllowed(word.plain()), word.unspaced() ? 1 : 2);
    }

    /** The cost of looking for two errors grows quickly with the length. */
    private static int editsAllowed(String text) {
        int letters = text.codePointCount(0, text.length());
        if (letters < Beginning.LETTERS_TO_FORGIVE || letters > MAX_LETTERS) {
            return 0;
        }
        return letters >= 9 && letters <= 24 ? 2 : 1;
    }
}
