package org.vicinity.search.rules;

import java.util.List;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;

/** One way to satisfy a {@link TextClause}: by meeting all the requirements. */
public record WeightedCondition(List<TermRequirement> requirements, double weight) {
    public WeightedCondition(TermRequirement requirement, double weight) {
        this(List.of(requirement), weight);
    }

    /** What the condition is mainly about. */
    public TermField field() {
        return requirements.get(0).field();
    }

    boolean isMetBy(PlaceTerms place) {
        for (TermRequirement requirement : requirements) {
            if (!requirement.isMetBy(place.in(requirement.field()))) {
                return false;
            }
        }
        return true;
    }
}
