package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Categories;
import org.vicinity.vocabulary.WordRole;

/** Combines a text's segments into the things that it asks for. */
final class QueryParser {
    private static final Set<String> FOOD_AND_DRINK = Set.of("restaurant", "cafe", "nightlife");
    private static final Set<String> GROCERS = Set.of("grocery", "supermarket", "convenience", "kiosk");
    private static final String SHOP = "shop";

    private final List<QuerySegment> segments;
    private final List<QueryPart> parts = new ArrayList<>();

    private QueryParser(List<QuerySegment> segments) {
        this.segments = segments;
    }

    static List<QueryPart> parse(List<QuerySegment> segments) {
        QueryParser parser = new QueryParser(segments);
        for (int i = 0; i < segments.size(); i++) {
            parser.add(i);
        }
        parser.absorbGenericWords();
        parser.tellAttributesFromCategories();
        parser.tellOpenNowFromOtherTimes();
        return parser.parts;
    }

    private void add(int i) {
        QuerySegment segment = segments.get(i);
        QueryPart.Kind kind = kindOf(segment.meaning()).orElse(null);
        if (kind == null) {
            return;
        }
        QueryPart part = QueryPart.of(kind, segment);
        QuerySegment before = neighbour(i, -1);
        QuerySegment after = neighbour(i, 1);
        QueryPart previous = parts.isEmpty() ? null : parts.get(parts.size() - 1);
        boolean afterExclusion = previous != null && previous.kind() == QueryPart.Kind.EXCLUSION;
        if (before != null
                && (before.is(WordRole.NOT) || (afterExclusion && before.is(WordRole.OR)))
                && !before.words().overlaps(segment.words())
                && canBeNegated(part, before)) {
            parts.add(negated(part).extendedTo(before.words()));
        } else if (segment.meaning().isSubject() && after != null && after.is(WordRole.NOT_AFTER)) {
            parts.add(negated(part).extendedTo(after.words()));
        } else if (previous != null
                && afterExclusion
                && segment.isUnknown()
                && segments.get(i - 1).isUnknown()) {
            parts.set(parts.size() - 1, previous.including(part.words()));
        } else if (before != null && before.is(WordRole.OR) && previous != null && areAlternatives(previous, part)) {
            parts.set(
                    parts.size() - 1,
                    previous.meaning(either(previous.meaning(), part.meaning())).extendedTo(part.words()));
        } else {
            parts.add(
                    before != null && (before.is(WordRole.WITH) || before.is(WordRole.NOT))
                            ? part.extendedTo(before.words())
                            : part);
        }
    }

    /**
     * An unknown word is left out only of a kind of place, as in "coffee not Brewster". Elsewhere it is part of a name,
     * such as "No Name", and so it is after a word that also brings in a location.
     */
    private boolean canBeNegated(QueryPart part, QuerySegment not) {
        return part.kind() != QueryPart.Kind.WORDS
                || (not.meaning().roles().size() == 1
                        && parts.stream().anyMatch(other -> other.kind() == QueryPart.Kind.CATEGORY)
                        && parts.stream().noneMatch(other -> other.kind() == QueryPart.Kind.WORDS));
    }

    /** The "open" of "open on Sunday" and of "open tomorrow" does not mean now. */
    private void tellOpenNowFromOtherTimes() {
        QueryPart open = parts.stream()
                .filter(part -> part.kind() == QueryPart.Kind.OPEN_NOW)
                .findFirst()
                .orElse(null);
        if (open == null) {
            return;
        }
        for (QueryPart part : parts) {
            if (part.kind() == QueryPart.Kind.HOURS && areClose(open.words(), part.words())) {
                parts.set(parts.indexOf(part), part.extendedTo(open.words()));
                parts.remove(open);
                return;
            }
        }
        segments.stream()
                .filter(segment -> segment.is(WordRole.OTHER_TIME) && areClose(open.words(), segment.words()))
                .findFirst()
                .ifPresent(time -> parts.set(
                        parts.indexOf(open), open.as(QueryPart.Kind.IGNORED).extendedTo(time.words())));
    }

    /** Whether nothing but a word of asking lies between them. */
    private boolean areClose(WordRange one, WordRange other) {
        WordRange both = one.through(other);
        return both.size() - one.size() - other.size() <= 1
                && parts.stream()
                        .map(QueryPart::words)
                        .noneMatch(words -> words.overlaps(both) && !words.equals(one) && !words.equals(other));
    }

    /** The next word of asking in that direction, past any fillers. */
    private @Nullable QuerySegment neighbour(int i, int step) {
        for (int at = i + step;
                at >= 0 && at < segments.size() && segments.get(at).isAsking();
                at += step) {
            if (!segments.get(at).meaning().roles().equals(Set.of(WordRole.FILLER))) {
                return segments.get(at);
            }
        }
        return null;
    }

    private static Optional<QueryPart.Kind> kindOf(WordMeaning meaning) {
        QueryPart.Kind kind = null;
        if (meaning.equals(WordMeaning.NONE)) {
            kind = QueryPart.Kind.WORDS;
        } else if (meaning.isSubject()
                && (meaning.roles().isEmpty() || meaning.is(WordRole.GENERIC) || meaning.isName())) {
            kind = meaning.isKindOfPlace() ? QueryPart.Kind.CATEGORY : QueryPart.Kind.ATTRIBUTE;
        } else if (meaning.is(WordRole.NEAR_ME)) {
            kind = QueryPart.Kind.NEAR_ME;
        } else if (meaning.is(WordRole.OPEN_NOW)) {
            kind = QueryPart.Kind.OPEN_NOW;
        } else if (!QueryPart.hoursOf(meaning).isEmpty()) {
            kind = QueryPart.Kind.HOURS;
        } else if (meaning.is(WordRole.CHEAP) || meaning.is(WordRole.EXPENSIVE)) {
            kind = QueryPart.Kind.PRICE;
        }
        return Optional.ofNullable(kind);
    }

    private static QueryPart negated(QueryPart part) {
        if (part.kind() == QueryPart.Kind.PRICE) {
            return part.meaning(
                    WordMeaning.of(part.meaning().is(WordRole.CHEAP) ? WordRole.EXPENSIVE : WordRole.CHEAP));
        }
        boolean testable = part.kind() == QueryPart.Kind.WORDS || part.meaning().isName();
        return part.as(testable ? QueryPart.Kind.EXCLUSION : QueryPart.Kind.IGNORED);
    }

    private static boolean areAlternatives(QueryPart one, QueryPart other) {
        return one.isSubject()
                && other.isSubject()
                && one.meaning().isSubject()
                && other.meaning().isSubject();
    }

    private static WordMeaning either(WordMeaning one, WordMeaning other) {
        return new WordMeaning(
                WordMeaning.union(one.bestCategories(), other.bestCategories()),
                Set.of(),
                WordMeaning.union(one.attributes(), other.attributes()),
                Set.of());
    }

    /** A generic word chooses among the meanings of a more exact one, and then has no more to say: "wine shop". */
    private void absorbGenericWords() {
        for (QueryPart generic : List.copyOf(parts)) {
            if (generic.kind() != QueryPart.Kind.CATEGORY || !generic.isGeneric() || !parts.contains(generic)) {
                continue;
            }
            QueryPart exact = parts.stream()
                    .filter(part -> part.kind() == QueryPart.Kind.CATEGORY
                            && !part.equals(generic)
                            && isMoreExact(part, generic))
                    .min(Comparator.comparingInt(part ->
                            Math.abs(part.words().from() - generic.words().from())))
                    .orElse(null);
            if (exact != null) {
                QueryPart narrowed =
                        exact.meaning(narrow(exact.meaning(), generic.meaning().bestCategories()));
                boolean adjacent = generic.words().from() <= exact.words().until()
                        && exact.words().from() <= generic.words().until();
                parts.set(parts.indexOf(exact), adjacent ? narrowed.extendedTo(generic.words()) : narrowed);
                parts.remove(generic);
            }
        }
    }

    /** An attribute is no kind of place, even if a category has its name: "vegan restaurant", "restaurant with parking". */
    private static boolean isMoreExact(QueryPart part, QueryPart generic) {
        WordMeaning meaning = part.meaning();
        if (!meaning.attributes().isEmpty()) {
            return false;
        }
        boolean isLesserWish = part.extent().from() < part.words().from()
                && part.words().from() > generic.words().from();
        return part.isGeneric()
                ? !generic.meaning().categories().isEmpty()
                        && (generic.meaning().categories().contains(SHOP)
                                || meaning.categories().equals(generic.meaning().categories()))
                : !isLesserWish;
    }

    private static WordMeaning narrow(WordMeaning meaning, Set<String> generic) {
        boolean shop = generic.contains(SHOP);
        Predicate<String> fits = id ->
                shop ? !Categories.anyWithin(List.of(id), FOOD_AND_DRINK) : Categories.anyWithin(List.of(id), generic);
        Set<String> named = meaning.categories().stream().filter(fits).collect(Collectors.toSet());
        Set<String> offering = meaning.offeredBy().stream().filter(fits).collect(Collectors.toSet());
        // An "ice cream shop" is the place to eat, although any grocer sells ice cream too.
        boolean contradicts = named.isEmpty()
                && (offering.isEmpty() || (!meaning.categories().isEmpty() && GROCERS.containsAll(offering)));
        return contradicts ? meaning : new WordMeaning(named, offering, meaning.attributes(), meaning.roles());
    }

    /** Beside a kind of place, a word that can be either is an attribute: "hotel with parking". */
    private void tellAttributesFromCategories() {
        boolean kindIsGiven = parts.stream()
                .anyMatch(part -> part.kind() == QueryPart.Kind.CATEGORY
                        && part.meaning().attributes().isEmpty());
        parts.replaceAll(part -> part.kind() == QueryPart.Kind.CATEGORY
                        && !part.meaning().attributes().isEmpty()
                        && (kindIsGiven || part.meaning().categories().isEmpty())
                ? part.as(QueryPart.Kind.ATTRIBUTE)
                : part);
    }
}
