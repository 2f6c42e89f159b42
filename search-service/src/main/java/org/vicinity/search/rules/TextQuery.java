package org.vicinity.search.rules;

import java.util.List;
import org.vicinity.searchindex.PlaceTerms;

/**
 * What a search's text asks of a place's terms. The index's query, the cell cache's and missed demand's are all
 * translations of it.
 *
 * @param alternatives the competing readings, such as a name and a category. A place matches one if it satisfies all
 *     its clauses, with the product of their weights, and the greatest product counts
 */
public record TextQuery(List<List<TextClause>> alternatives) {
    /** 0 if the place does not match. */
    public double weigh(PlaceTerms place) {
        double best = 0;
        for (List<TextClause> clauses : alternatives) {
            best = Math.max(best, weigh(clauses, place));
        }
        return best;
    }

    /** No place weighs more. */
    public double maxWeight() {
        double max = 0;
        for (List<TextClause> clauses : alternatives) {
            double product = 1;
            for (TextClause clause : clauses) {
                product *= clause.conditions().get(0).weight();
            }
            max = Math.max(max, product);
        }
        return max;
    }

    public static double weigh(List<TextClause> clauses, PlaceTerms place) {
        double product = 1;
        for (int i = 0; i < clauses.size() && product > 0; i++) {
            product *= clauses.get(i)
                    .findBest(place)
                    .map(WeightedCondition::weight)
                    .orElse(0.0);
        }
        return product;
    }
}
