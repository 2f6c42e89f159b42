package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.TermRequirement;
import org.vicinity.search.rules.TextClause;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.rules.WeightedCondition;
import org.vicinity.searchindex.HoursTrait;
import org.vicinity.searchindex.TermField;
import org.vicinity.searchindex.text.TypedText;
import org.vicinity.searchindex.text.TypedWord;

/** Turns a reading into a {@link TextQuery}. Every weight of a text match is here. */
final class TextQueryBuilder {
    static final double NAME = 1.25;
    private static final double CATEGORY = 1;
    private static final double ATTRIBUTE = 1;
    private static final double ADDRESS = 0.5;
    private static final double KNOWN_FOR = 0.3;
    private static final double UNFINISHED_NAME = 0.2;

    /** For a category that sells or does the thing. */
    private static final double OFFER = 0.1;

    /** For a place that may be what was asked for: one of unknown price, or with "vegan" only in its name. */
    private static final double UNCONFIRMED = 0.5;

    /** For whatever is not in the category that a word names, such as the Park Hotel in a search for parks. */
    private static final double OTHER_TRADE = 0.01;

    /** Below any other match, even one at the edge of the area, where a score has halved 36 times. */
    private static final double LAST = 1e-14;

    /** A name typed in full comes before any other match, from up to 2.3 times the distance at which scores halve. */
    private static final double WHOLE_NAME = 40;

    /** For a name with all the words, or one that is only a category's: whoever types "pizza" hardly means that. */
    private static final double LIKELY_NAME = 2;

    private static final int MIN_LONE_PREFIX_LETTERS = 3;
    private static final int MAX_NAME_REQUIREMENTS = 16;

    private final QueryReading reading;
    private final TypedText text;

    TextQueryBuilder(QueryReading reading) {
        this.reading = reading;
        this.text = reading.text();
    }

    /** Matches the places whose name has every word, and prefers one that has no others. */
    static TextQuery nameOnly(TypedText text) {
        return new TextQuery(List.of(List.of(TextClause.of(
                wholeName(text, NAME * WHOLE_NAME),
                new WeightedCondition(inName(text, new WordRange(0, text.words().size())), NAME)))));
    }

    @Nullable
    TextQuery build() {
        if (reading.isOnlyAName()) {
            return nameOnly(text);
        }
        List<TextClause> clauses = new ArrayList<>();
        reading.parts().forEach(part -> clauseOf(part).ifPresent(clauses::add));
        if (clauses.isEmpty()) {
            return null;
        }
        double nameWeight = Math.pow(NAME, clauses.size());
        List<TextClause> notKnownToLack = notKnownToLack();
        clauses.addAll(notKnownToLack);
        List<List<TextClause>> alternatives = new ArrayList<>(List.of(clauses));
        List<WeightedCondition> names = names(nameWeight);
        if (!names.isEmpty()) {
            alternatives.add(Stream.concat(Stream.of(new TextClause(names)), notKnownToLack.stream())
                    .toList());
        }
        if (!notKnownToLack.isEmpty() && reading.segments().stream().anyMatch(QuerySegment::isUnknown)) {
            alternatives.add(List.of(TextClause.of(wholeName(text, nameWeight * WHOLE_NAME))));
        }
        return new TextQuery(alternatives);
    }

    /** The readings of the text as a name, which compete with the reading by parts. */
    private List<WeightedCondition> names(double nameWeight) {
        List<QuerySegment> segments = reading.segments();
        if (!reading.options().ignored().isEmpty() && !reading.has(QueryPart.Kind.WORDS)) {
            return List.of();
        }
        List<WeightedCondition> names = new ArrayList<>();
        boolean oneSegment = segments.size() == 1 && reading.options().location() == null;
        WordMeaning only =
                oneSegment && !segments.get(0).guessed() ? segments.get(0).meaning() : WordMeaning.NONE;
        boolean onlyAKind = only.isName();
        names.add(wholeName(text, nameWeight * (onlyAKind ? LIKELY_NAME : WHOLE_NAME)));
        if (!oneSegment
                && reading.options().location() == null
                && !segments.stream().allMatch(QuerySegment::isUnknown)) {
            names.add(new WeightedCondition(inName(text, reading.wholeText()), nameWeight * LIKELY_NAME));
        }
        // The name in "where is Tin Lantern" is typed in full too.
        reading.parts().stream()
                .filter(QueryPart::isSubject)
                .map(QueryPart::words)
                .reduce(WordRange::through)
                .filter(words -> !words.equals(reading.wholeText()) && reading.has(QueryPart.Kind.WORDS))
                .filter(words -> reading.parts().stream()
                        .allMatch(part -> part.isSubject() || clauseOf(part).isEmpty()))
                .filter(words -> !reading.has(QueryPart.Kind.ATTRIBUTE))
                .ifPresent(
                        words -> names.add(wholeName(TypedText.of(reading.original(words)), nameWeight * WHOLE_NAME)));
        return names;
    }

    /** An attribute that gave way still keeps out the places that are known to lack it. */
    private List<TextClause> notKnownToLack() {
        Set<String> wanted = Stream.concat(reading.parts().stream(), reading.ignoredParts().stream())
                .filter(part -> part.isSubject() && part.meaning().attributes().size() == 1)
                .flatMap(part -> ids(part.meaning().attributes()).stream())
                .collect(Collectors.toSet());
        return wanted.isEmpty()
                ? List.of()
                : List.of(required(TermRequirement.noneOf(TermField.ABSENT_ATTRIBUTE, wanted)));
    }

    private Optional<TextClause> clauseOf(QueryPart part) {
        return switch (part.kind()) {
            case WORDS -> Optional.of(new TextClause(asWords(part)));
            case CATEGORY, ATTRIBUTE -> Optional.of(new TextClause(asKnownWords(part)));
            case EXCLUSION -> Optional.of(excluding(part));
            case PRICE ->
                Optional.of(TextClause.of(
                        new WeightedCondition(TermRequirement.anyOf(TermField.PRICE, ids(part.prices())), 1),
                        new WeightedCondition(
                                TermRequirement.noneOf(TermField.PRICE, ids(List.of(1, 2, 3, 4))), UNCONFIRMED)));
            case HOURS ->
                Optional.of(required(TermRequirement.anyOf(
                        TermField.HOURS,
                        part.hours().stream().map(HoursTrait::id).collect(Collectors.toSet()))));
            case OPEN_NOW, NEAR_ME, LOCATION, IGNORED -> Optional.empty();
        };
    }

    private TextClause excluding(QueryPart part) {
        WordMeaning meaning = part.meaning();
        if (meaning.isName()) {
            return required(
                    meaning.attributes().isEmpty()
                            ? TermRequirement.noneOf(TermField.CATEGORY, meaning.categories())
                            : TermRequirement.noneOf(TermField.ATTRIBUTE, ids(meaning.attributes())));
        }
        // A name that lacks any of the words is another name.
        return new TextClause(inName(text, part.words()).stream()
                .map(word -> new WeightedCondition(TermRequirement.noneOf(TermField.NAME, word.terms()), 1))
                .toList());
    }

    private List<WeightedCondition> asWords(QueryPart part) {
        List<WeightedCondition> conditions = new ArrayList<>(List.of(
                new WeightedCondition(inName(text, part.words()), NAME),
                new WeightedCondition(inProse(TermField.ADDRESS, part.words()), ADDRESS),
                new WeightedCondition(inProse(TermField.KNOWN_FOR, part.words()), KNOWN_FOR)));
        asUnfinished(part).ifPresent(prefix -> conditions.add(new WeightedCondition(prefix, UNFINISHED_NAME)));
        return conditions;
    }

    private Optional<TermRequirement> asUnfinished(QueryPart part) {
        TypedWord word = text.words().get(part.words().from());
        boolean isLast = part.words().from() == text.words().size() - 1;
        boolean followsAName =
                reading.has(QueryPart.Kind.WORDS) && reading.parts().size() > 1;
        return isLast && !word.unspaced() && (followsAName || word.key().length() >= MIN_LONE_PREFIX_LETTERS)
                ? Optional.of(TermRequirement.nameWordStartingWith(word.key()))
                : Optional.empty();
    }

    private List<WeightedCondition> asKnownWords(QueryPart part) {
        WordMeaning meaning = RelatedCategories.widen(part.meaning());
        boolean named = !meaning.categories().isEmpty();
        List<WeightedCondition> conditions =
                new ArrayList<>(part.guessed() ? asWords(part) : asKnownWordsInText(part, meaning));
        if (named) {
            conditions.add(
                    new WeightedCondition(TermRequirement.anyOf(TermField.CATEGORY, meaning.categories()), CATEGORY));
        }
        if (!meaning.attributes().isEmpty()) {
            conditions.add(new WeightedCondition(
                    TermRequirement.anyOf(TermField.ATTRIBUTE, ids(meaning.attributes())),
                    part.kind() == QueryPart.Kind.ATTRIBUTE ? ATTRIBUTE : UNCONFIRMED));
        }
        if (!meaning.offeredBy().isEmpty() && takesOffers(reading, part)) {
            conditions.add(new WeightedCondition(
                    TermRequirement.anyOf(TermField.CATEGORY, meaning.offeredBy()), named ? OTHER_TRADE : OFFER));
        } else if (part.kind() == QueryPart.Kind.CATEGORY && reading.options().mode() == ReadingMode.FILLED) {
            conditions.add(new WeightedCondition(
                    TermRequirement.anyOf(TermField.CATEGORY, RelatedCategories.lesserAnswers(part.meaning())), LAST));
        }
        return conditions;
    }

    /**
     * What only offers a thing is left out while a category is named for it, or sorting by distance would put it first.
     * Several categories need it to meet: a shop for "phone" and one for "repair".
     */
    static boolean takesOffers(QueryReading reading, QueryPart part) {
        if (part.kind() == QueryPart.Kind.ATTRIBUTE) {
            return !reading.has(QueryPart.Kind.CATEGORY);
        }
        return part.meaning().categories().isEmpty()
                || reading.options().mode() == ReadingMode.LOOSE
                || reading.parts(QueryPart.Kind.CATEGORY).size() > 1;
    }

    private List<WeightedCondition> asKnownWordsInText(QueryPart part, WordMeaning meaning) {
        List<TermRequirement> inName = inName(text, part.words());
        List<WeightedCondition> conditions = new ArrayList<>();
        conditions.add(new WeightedCondition(inProse(TermField.KNOWN_FOR, part.words()), KNOWN_FOR));
        if (reading.has(QueryPart.Kind.WORDS)) {
            // Beside an unknown word it is likely part of a name or an address, such as "Tin Lantern, Market Street".
            conditions.add(new WeightedCondition(inName, NAME));
            conditions.add(new WeightedCondition(inProse(TermField.ADDRESS, part.words()), OFFER));
            asUnfinished(part).ifPresent(prefix -> conditions.add(new WeightedCondition(prefix, OFFER)));
        } else if (part.kind() == QueryPart.Kind.ATTRIBUTE) {
            conditions.add(new WeightedCondition(inName, UNCONFIRMED));
        } else {
            Set<String> trades = RelatedCategories.tradesOf(meaning.bestCategories());
            conditions.add(
                    new WeightedCondition(with(inName, TermRequirement.anyOf(TermField.CATEGORY, trades)), NAME));
            conditions.add(new WeightedCondition(
                    with(inName, TermRequirement.noneOf(TermField.CATEGORY, RelatedCategories.TRADES)), NAME));
            conditions.add(
                    new WeightedCondition(inName, meaning.categories().isEmpty() ? NAME * OFFER : NAME * OTHER_TRADE));
        }
        return conditions;
    }

    private static WeightedCondition wholeName(TypedText name, double weight) {
        return new WeightedCondition(TermRequirement.anyOf(TermField.WHOLE_NAME, name.wholeNames()), weight);
    }

    private static List<TermRequirement> inName(TypedText text, WordRange words) {
        return requirements(
                TermField.NAME,
                text.nameRequirements(words.from(), Math.min(words.until(), words.from() + MAX_NAME_REQUIREMENTS)));
    }

    private List<TermRequirement> inProse(TermField field, WordRange words) {
        return requirements(field, text.proseRequirements(words.from(), words.until()));
    }

    private static List<TermRequirement> requirements(TermField field, List<Set<String>> sets) {
        return sets.stream()
                .limit(MAX_NAME_REQUIREMENTS)
                .map(terms -> TermRequirement.anyOf(field, terms))
                .toList();
    }

    private static List<TermRequirement> with(List<TermRequirement> requirements, TermRequirement more) {
        return Stream.concat(requirements.stream(), Stream.of(more)).toList();
    }

    private static TextClause required(TermRequirement requirement) {
        return TextClause.of(new WeightedCondition(requirement, 1));
    }

    private static Set<String> ids(Collection<?> values) {
        return values.stream().map(Object::toString).collect(Collectors.toSet());
    }
}
