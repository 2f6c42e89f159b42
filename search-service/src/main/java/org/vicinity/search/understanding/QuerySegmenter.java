package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.vicinity.searchindex.text.Stemmers;
import org.vicinity.searchindex.text.TypedText;
import org.vicinity.searchindex.text.TypedWord;
import org.vicinity.vocabulary.WordRole;

/** Splits a text into the longest phrases that the vocabulary knows, and the unknown words between them. */
final class QuerySegmenter {
    private static final int MAX_PHRASE_WORDS = 6;

    /** Short words of asking share their stems with too many other words. */
    private static final int MIN_LETTERS_TO_INFLECT_ASKING = 5;

    private static final int MIN_LETTERS_TO_COMPLETE = 4;
    private static final int MIN_LETTERS_TO_GUESS_LANGUAGE = 6;

    private final Vocabulary vocabulary;
    private final TypedText text;
    private final List<String> languages;
    private final ReadingMode mode;
    private final Map<String, List<String>> stems = new HashMap<>();

    QuerySegmenter(Vocabulary vocabulary, TypedText text, List<String> languages, ReadingMode mode) {
        this.vocabulary = vocabulary;
        this.text = text;
        this.languages = languages;
        this.mode = mode;
    }

    List<QuerySegment> segments(WordRange range) {
        List<QuerySegment> segments = new ArrayList<>();
        for (int at = range.from();
                at < range.until();
                at = segments.get(segments.size() - 1).words().until()) {
            WordRange word = new WordRange(at, at + 1);
            findLongest(at, range.until()).ifPresentOrElse(segments::add, () -> segments.addAll(readUnknown(word)));
        }
        if (mode == ReadingMode.AS_NAME) {
            segments.replaceAll(segment -> segment.isAsking() ? QuerySegment.unknown(segment.words()) : segment);
        }
        return joinUnspacedNames(segments);
    }

    private Optional<QuerySegment> findLongest(int from, int limit) {
        for (int until = Math.min(limit, from + MAX_PHRASE_WORDS); until > from; until--) {
            WordRange words = new WordRange(from, until);
            String key = text.key(from, until);
            Optional<QuerySegment> found = vocabulary
                    .find(key, languages)
                    .filter(meaning ->
                            words.size() > 1 || !text.words().get(from).grammatical() || !meaning.isSubject())
                    .map(meaning -> vocabulary.isLooseTerm(key, languages)
                            ? findInflected(words, key, languages)
                                    .filter(WordMeaning::isSubject)
                                    .orElse(meaning)
                            : meaning)
                    .or(() -> findInflected(words, key, languages))
                    .map(meaning -> new QuerySegment(words, meaning, false))
                    .or(() -> vocabulary
                            .findInAnyLanguage(key)
                            .filter(any ->
                                    words.size() > 1 || !text.words().get(from).grammatical())
                            .map(meaning -> new QuerySegment(words, meaning, true)));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<WordMeaning> findInflected(WordRange words, String key, List<String> among) {
        TypedWord last = text.words().get(words.until() - 1);
        if (last.unspaced() || last.grammatical()) {
            return last.baseKey().equals(last.key())
                    ? Optional.empty()
                    : vocabulary.find(key.substring(0, key.length() - last.key().length()) + last.baseKey(), among);
        }
        for (String language : among) {
            List<String> all = stems.computeIfAbsent(
                    language,
                    any -> text.words().stream()
                            .map(word -> Stemmers.stem(language, word.key()))
                            .toList());
            Optional<WordMeaning> found = vocabulary
                    .of(language)
                    .findByStems(String.join(" ", all.subList(words.from(), words.until())))
                    .filter(meaning -> meaning.isSubject() || key.length() >= MIN_LETTERS_TO_INFLECT_ASKING);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** A compound gives a segment for each half. */
    private List<QuerySegment> readUnknown(WordRange range) {
        TypedWord word = text.words().get(range.from());
        if (word.grammatical()) {
            return List.of(new QuerySegment(range, WordMeaning.of(WordRole.FILLER), false));
        }
        List<CompoundReader.Half> halves =
                new CompoundReader(vocabulary, languages).split(word.key(), mode == ReadingMode.LOOSE);
        if (!halves.isEmpty()) {
            return halves.stream()
                    .map(half -> new QuerySegment(range, half.meaning(), true, half.key()))
                    .toList();
        }
        return List.of(findCompletion(range, word)
                .or(() -> findInflectedInAnyLanguage(range, word))
                .map(meaning -> new QuerySegment(range, meaning, true))
                .orElseGet(() -> QuerySegment.unknown(range)));
    }

    /** The last word may be unfinished. It stands for the shortest name of a category that it starts. */
    private Optional<WordMeaning> findCompletion(WordRange range, TypedWord word) {
        if (range.until() < text.words().size() || word.key().length() < MIN_LETTERS_TO_COMPLETE) {
            return Optional.empty();
        }
        return languages.stream()
                .flatMap(language -> vocabulary.of(language).startingWith(word.key()).stream()
                        .filter(phrase ->
                                phrase.key().indexOf(' ') < 0 && (phrase.isName() || mode == ReadingMode.LOOSE))
                        .min(Comparator.comparingInt(phrase -> phrase.key().length()))
                        .stream())
                .findFirst()
                .map(phrase -> phrase.meaning().withoutRoles());
    }

    private Optional<WordMeaning> findInflectedInAnyLanguage(WordRange range, TypedWord word) {
        if (mode != ReadingMode.LOOSE || word.key().length() < MIN_LETTERS_TO_GUESS_LANGUAGE) {
            return Optional.empty();
        }
        return findInflected(range, word.key(), vocabulary.languagesWrittenIn(Vocabulary.scriptOf(word.key())))
                .filter(meaning -> !meaning.categories().isEmpty())
                .map(WordMeaning::withoutRoles);
    }

    /**
     * A script without spaces is split by a dictionary, which takes a name apart. Unknown neighbours are joined again,
     * with any single character between or beside them that happens to be a word.
     */
    private List<QuerySegment> joinUnspacedNames(List<QuerySegment> segments) {
        List<QuerySegment> joined = new ArrayList<>();
        for (QuerySegment next : segments) {
            QuerySegment previous = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (previous != null
                    && (previous.isUnknown() || next.isUnknown())
                    && isPartOfName(previous)
                    && isPartOfName(next)
                    && text.original(previous.words().until() - 1, next.words().from() + 1)
                            .chars()
                            .noneMatch(Character::isWhitespace)) {
                joined.set(
                        joined.size() - 1, QuerySegment.unknown(previous.words().through(next.words())));
            } else {
                joined.add(next);
            }
        }
        return joined;
    }

    private boolean isPartOfName(QuerySegment segment) {
        TypedWord first = text.words().get(segment.words().from());
        return first.unspaced()
                && (segment.isUnknown()
                        || (mode != ReadingMode.LOOSE
                                && segment.meaning().isSubject()
                                && segment.words().size() == 1
                                && first.key().length() == 1));
    }
}
