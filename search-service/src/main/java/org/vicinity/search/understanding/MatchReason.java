package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.TermRequirement;
import org.vicinity.search.rules.TextClause;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.rules.WeightedCondition;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;
import org.vicinity.searchindex.text.IndexTerms;

/**
 * Why a place matches a text, as the API gives it.
 *
 * @param text the name, label, address or phrase that matched
 */
public record MatchReason(String kind, String text) {
    /** What a visitor could least tell from the place's name comes first. */
    private static final List<TermField> BY_INTEREST = List.of(
            TermField.KNOWN_FOR,
            TermField.WHOLE_NAME,
            TermField.ATTRIBUTE,
            TermField.NAME,
            TermField.CATEGORY,
            TermField.ADDRESS);

    private static final String REVIEWS = "reviews";
    private static final int MAX_EXCERPT_CHARS = 160;
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s+|(?<=[。！？])|\\n+");

    /** Empty if the text asks only for such things as a price. */
    public static Optional<MatchReason> find(TextQuery query, PlaceCard card) {
        PlaceTerms terms = new PlaceTerms(card);
        List<WeightedCondition> best = List.of();
        double bestWeight = 0;
        for (List<TextClause> clauses : query.alternatives()) {
            List<WeightedCondition> met = clauses.stream()
                    .flatMap(clause -> clause.findBest(terms).stream())
                    .toList();
            double weight = met.stream().mapToDouble(WeightedCondition::weight).reduce(1, (one, other) -> one * other);
            if (met.size() == clauses.size() && weight > bestWeight) {
                best = met;
                bestWeight = weight;
            }
        }
        for (TermField field : BY_INTEREST) {
            List<TermRequirement> requirements = best.stream()
                    .filter(condition -> condition.field() == field)
                    .flatMap(condition -> condition.requirements().stream())
                    .filter(each -> each.field() == field && each.operator() != TermRequirement.Operator.NONE_OF)
                    .toList();
            if (!requirements.isEmpty()) {
                return Optional.of(explain(field, requirements, card));
            }
        }
        return Optional.empty();
    }

    private static MatchReason explain(TermField field, List<TermRequirement> requirements, PlaceCard card) {
        return switch (field) {
            case KNOWN_FOR -> knownFor(requirements, card);
            case WHOLE_NAME ->
                new MatchReason(
                        "name", mostFitting(card.names(), name -> IndexTerms.wholeNames(List.of(name)), requirements));
            case NAME -> new MatchReason("name", mostFitting(card.names(), IndexTerms::ofName, requirements));
            case ATTRIBUTE ->
                new MatchReason(
                        "attribute",
                        requirements.stream()
                                .flatMap(each -> card.attributes().stream()
                                        .filter(own -> each.terms().contains(own.id()))
                                        .limit(1))
                                .map(Attribute::label)
                                .distinct()
                                .collect(Collectors.joining(", ")));
            case CATEGORY ->
                new MatchReason(
                        "category",
                        Categories.get(mostFitting(
                                        card.categories(), id -> Categories.withAncestors(List.of(id)), requirements))
                                .label());
            default ->
                new MatchReason(
                        "address",
                        Stream.of(
                                        card.address().street(),
                                        card.address().postcode(),
                                        card.address().locality())
                                .filter(Objects::nonNull)
                                .collect(Collectors.joining(", ")));
        };
    }

    private static MatchReason knownFor(List<TermRequirement> requirements, PlaceCard card) {
        List<String> texts = new ArrayList<>(card.phrases());
        Stream.ofNullable(card.description())
                .flatMap(SENTENCE_END::splitAsStream)
                .forEach(texts::add);
        String text = mostFitting(texts, IndexTerms::ofDescription, requirements);
        if (card.phrases().contains(text)) {
            return new MatchReason(REVIEWS, text);
        }
        boolean fits = text.codePointCount(0, text.length()) <= MAX_EXCERPT_CHARS;
        return new MatchReason(
                "description", fits ? text : text.substring(0, text.offsetByCodePoints(0, MAX_EXCERPT_CHARS)) + "…");
    }

    /** The first of those that meet the most requirements. */
    private static String mostFitting(
            List<String> texts, Function<String, Set<String>> termsOf, List<TermRequirement> requirements) {
        String best = texts.get(0);
        long most = 0;
        for (int i = 0; texts.size() > 1 && i < texts.size() && most < requirements.size(); i++) {
            Set<String> terms = termsOf.apply(texts.get(i));
            long met = requirements.stream().filter(each -> each.isMetBy(terms)).count();
            if (met > most) {
                best = texts.get(i);
                most = met;
            }
        }
        return best;
    }
}
