package org.vicinity.search.rules;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.searchindex.text.TextQuery;

/**
 * What a place has to be, wherever it is. An empty set filters nothing.
 *
 * @param at the instant at which hours are judged, for {@code is_open} as well as for the filter
 */
public record Filters(
        @Nullable TextQuery text,
        Set<String> categories,
        Set<Attribute> attributes,
        int minRatingTenths,
        Set<Integer> prices,
        boolean onlyOpen,
        Instant at) {

    public Filters textAlone() {
        return new Filters(text, Set.of(), Set.of(), 0, Set.of(), false, at);
    }
}
