package org.vicinity.search.understanding;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.vicinity.searchindex.HoursTrait;
import org.vicinity.vocabulary.WordRole;

/**
 * One thing that a text asks for.
 *
 * @param words what names it
 * @param extent those words, and the ones that go with them, such as the "with" of "with wifi"
 * @param guessed as for a {@link QuerySegment}
 * @param half as for a {@link QuerySegment}
 */
record QueryPart(
        Kind kind,
        WordRange words,
        WordRange extent,
        WordMeaning meaning,
        boolean guessed,
        @Nullable String half) {
    enum Kind {
        /** Words that the vocabulary does not know. */
        WORDS,
        CATEGORY,
        ATTRIBUTE,
        /** A category, an attribute or a name that is not wanted. */
        EXCLUSION,
        PRICE,
        OPEN_NOW,
        HOURS,
        NEAR_ME,
        LOCATION,
        /** Something that no place can be tested for, as in "without onions" and "open tomorrow". */
        IGNORED
    }

    private static final Map<WordRole, HoursTrait> TRAITS = Map.of(
            WordRole.OPEN_LATE, HoursTrait.LATE,
            WordRole.OPEN_EARLY, HoursTrait.EARLY,
            WordRole.OPEN_24_HOURS, HoursTrait.AROUND_THE_CLOCK,
            WordRole.OPEN_MONDAY, HoursTrait.MONDAY,
            WordRole.OPEN_TUESDAY, HoursTrait.TUESDAY,
            WordRole.OPEN_WEDNESDAY, HoursTrait.WEDNESDAY,
            WordRole.OPEN_THURSDAY, HoursTrait.THURSDAY,
            WordRole.OPEN_FRIDAY, HoursTrait.FRIDAY,
            WordRole.OPEN_SATURDAY, HoursTrait.SATURDAY,
            WordRole.OPEN_SUNDAY, HoursTrait.SUNDAY);

    static QueryPart of(Kind kind, QuerySegment segment) {
        return new QueryPart(
                kind, segment.words(), segment.words(), segment.meaning(), segment.guessed(), segment.half());
    }

    QueryPart as(Kind other) {
        return new QueryPart(other, words, extent, meaning, guessed, half);
    }

    QueryPart meaning(WordMeaning other) {
        return new QueryPart(kind, words, extent, other, guessed, half);
    }

    QueryPart including(WordRange more) {
        return new QueryPart(kind, words.through(more), extent.through(more), meaning, guessed, half);
    }

    QueryPart extendedTo(WordRange more) {
        return new QueryPart(kind, words, extent.through(more), meaning, guessed, half);
    }

    /** Whether it could be searched for by itself. */
    boolean isSubject() {
        return kind == Kind.WORDS || kind == Kind.CATEGORY || kind == Kind.ATTRIBUTE;
    }

    boolean isGeneric() {
        return meaning.is(WordRole.GENERIC);
    }

    List<HoursTrait> hours() {
        return hoursOf(meaning);
    }

    List<Integer> prices() {
        return meaning.is(WordRole.CHEAP) ? List.of(1, 2) : List.of(3, 4);
    }

    static List<HoursTrait> hoursOf(WordMeaning meaning) {
        return meaning.roles().stream()
                .filter(TRAITS::containsKey)
                .map(TRAITS::get)
                .sorted()
                .toList();
    }
}
