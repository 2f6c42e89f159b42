package org.vicinity.search.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.vicinity.searchindex.PlaceTerms;

/**
 * What one part of a search's text asks of a place: "ramen" is satisfied by a name, a category or a reviewers' phrase.
 *
 * @param conditions the weightiest first
 */
public record TextClause(List<WeightedCondition> conditions) {
    public TextClause {
        conditions = new ArrayList<>(conditions);
        conditions.sort(Comparator.comparingDouble(condition -> -condition.weight()));
    }

    public static TextClause of(WeightedCondition... conditions) {
        return new TextClause(List.of(conditions));
    }

    /** The weightiest condition that the place meets. */
    public Optional<WeightedCondition> findBest(PlaceTerms place) {
        for (WeightedCondition condition : conditions) {
            if (condition.isMetBy(place)) {
                return Optional.of(condition);
            }
        }
        return Optional.empty();
    }
}
