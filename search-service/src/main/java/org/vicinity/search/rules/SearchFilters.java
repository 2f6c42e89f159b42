package org.vicinity.search.rules;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.PlaceFilter;
import org.vicinity.searchindex.PlaceCard;

/**
 * A search's filters other than its area.
 *
 * @param locations a place must be in all of these. Relevance is ranked from the last
 * @param at the instant at which hours are evaluated, for {@code is_open} as well as for the filter
 */
public record SearchFilters(
        @Nullable TextQuery text, PlaceFilter place, List<NamedArea> locations, boolean onlyOpen, Instant at) {
    public Optional<NamedArea> rankedFrom() {
        return locations.isEmpty() ? Optional.empty() : Optional.of(locations.get(locations.size() - 1));
    }

    boolean isInLocations(PlaceCard card) {
        for (int i = 0; i < locations.size(); i++) {
            if (!locations.get(i).contains(card)) {
                return false;
            }
        }
        return true;
    }
}
