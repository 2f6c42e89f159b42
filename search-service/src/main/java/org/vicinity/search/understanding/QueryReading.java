package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.TypedText;

/** One way to read a text. It is for one thread. */
public final class QueryReading {
    /** A longer text is searched for as a name, which bounds what any text can cost. */
    static final int MAX_WORDS = 24;

    private static final int MAX_PARTS = 10;

    private final Vocabulary vocabulary;
    private final String typed;
    private final TypedText text;
    private final ReadingOptions options;
    private final List<QuerySegment> segments;
    private final List<QueryPart> allParts;
    private final List<QueryPart> parts;
    private final @Nullable TextQuery textQuery;

    private QueryReading(
            Vocabulary vocabulary, String typed, TypedText text, ReadingOptions options, List<QuerySegment> segments) {
        this.vocabulary = vocabulary;
        this.typed = typed;
        this.text = text;
        this.options = options;
        this.segments = segments;
        this.allParts = parse();
        this.parts = IntStream.range(0, allParts.size())
                .filter(i -> !options.ignored().contains(i))
                .mapToObj(allParts::get)
                .filter(part -> part.kind() != QueryPart.Kind.IGNORED)
                .toList();
        this.textQuery = new TextQueryBuilder(this).build();
    }

    /** @param expectedLanguages the searcher's languages, then the area's */
    public static QueryReading of(Vocabulary vocabulary, String typed, List<String> expectedLanguages) {
        TypedText text = TypedText.of(typed);
        List<String> languages = text.words().size() > MAX_WORDS
                ? List.of("en")
                : QueryLanguages.of(text, expectedLanguages, vocabulary);
        return read(vocabulary, typed, text, ReadingOptions.of(languages));
    }

    public static QueryReading of(Vocabulary vocabulary, String typed, ReadingOptions options) {
        return read(vocabulary, typed, TypedText.of(typed), options);
    }

    public String typed() {
        return typed;
    }

    public ReadingOptions options() {
        return options;
    }

    /** Null if the text asks nothing of a place's terms, as in "open now". */
    public @Nullable TextQuery textQuery() {
        return textQuery;
    }

    public boolean ignoresWords() {
        return parts.size() < allParts.size();
    }

    public boolean isOpenNow() {
        return has(QueryPart.Kind.OPEN_NOW);
    }

    public Optional<LocationPhrase> location() {
        return has(QueryPart.Kind.LOCATION) ? Optional.ofNullable(options.location()) : Optional.empty();
    }

    boolean isFullNameOf(PlaceCard place) {
        return !Collections.disjoint(text().wholeNames(), IndexTerms.wholeNames(place.names()));
    }

    /** Whether it is too long or too odd to be anything but a name. */
    boolean isOnlyAName() {
        return segments.isEmpty() ? options.location() == null : allParts.isEmpty() || allParts.size() > MAX_PARTS;
    }

    TypedText text() {
        return text;
    }

    WordRange wholeText() {
        return new WordRange(0, text.words().size());
    }

    String original(WordRange words) {
        return text.original(words.from(), words.until());
    }

    /** Without those of the location. */
    List<QuerySegment> segments() {
        return segments;
    }

    /** The parts in force, as they were typed. */
    List<QueryPart> parts() {
        return allParts.size() > MAX_PARTS ? List.of() : parts;
    }

    List<QueryPart> parts(QueryPart.Kind kind) {
        return parts().stream().filter(part -> part.kind() == kind).toList();
    }

    List<QueryPart> ignoredParts() {
        return allParts.stream().filter(part -> !parts.contains(part)).toList();
    }

    boolean has(QueryPart.Kind kind) {
        return parts().stream().anyMatch(part -> part.kind() == kind);
    }

    QueryReading in(ReadingMode mode) {
        return read(
                vocabulary, typed, text, new ReadingOptions(options.languages(), mode, options.location(), Set.of()));
    }

    QueryReading at(LocationPhrase location) {
        return read(
                vocabulary, typed, text, new ReadingOptions(options.languages(), options.mode(), location, Set.of()));
    }

    QueryReading without(List<QueryPart> weak) {
        Set<Integer> ignored = new HashSet<>(options.ignored());
        weak.forEach(part -> ignored.add(allParts.indexOf(part)));
        return new QueryReading(
                vocabulary,
                typed,
                text,
                new ReadingOptions(options.languages(), options.mode(), options.location(), ignored),
                segments);
    }

    QueryReading retyped(String corrected) {
        return of(vocabulary, corrected, options.languages());
    }

    private static QueryReading read(Vocabulary vocabulary, String typed, TypedText text, ReadingOptions options) {
        int words = text.words().size();
        List<QuerySegment> segments = new ArrayList<>();
        if (words <= MAX_WORDS) {
            QuerySegmenter segmenter = new QuerySegmenter(vocabulary, text, options.languages(), options.mode());
            WordRange gap = options.location() == null
                    ? new WordRange(words, words)
                    : options.location().words();
            segments.addAll(segmenter.segments(new WordRange(0, gap.from())));
            segments.addAll(segmenter.segments(new WordRange(gap.until(), words)));
        }
        return new QueryReading(vocabulary, typed, text, options, segments);
    }

    private List<QueryPart> parse() {
        List<QueryPart> all = QueryParser.parse(segments);
        LocationPhrase location = options.location();
        if (location != null) {
            all.add(QueryPart.of(QueryPart.Kind.LOCATION, QuerySegment.unknown(location.words())));
            all.sort(Comparator.comparingInt(part -> part.words().from()));
        }
        return all;
    }
}
