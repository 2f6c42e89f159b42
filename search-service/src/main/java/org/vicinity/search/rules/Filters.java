package org.vicinity.search.rules;

import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.searchindex.text.TextQuery;

/**
 * What a place has to be, wherever it is. An empty set filters nothing.
 *
 * @param at the instant at which hours are judged, for {@code is_open} as well as for the filter
 */
public record Filters(
        @Nullable TextQuery text,
        Set<String> categories,
        int minRatingTenths,
        Set<Integer> prices,
        boolean onlyOpen,
        Instant at) {}
