package org.vicinity.search.activity;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.activity.search.OpenPlaceSearchFilters;
import org.vicinity.activity.search.QuarterHours;
import org.vicinity.activity.search.SearchPackBuilder;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.TermRequirement;
import org.vicinity.search.rules.TextClause;
import org.vicinity.search.rules.TextQuery;

/**
 * One answered search, queued for the {@code SearchRecorder}'s aggregating thread.
 *
 * @param places the keys of its results
 * @param zones their time zones
 * @param text what was searched for, after any correction
 * @param originHeader the gateway's {@code RequestOrigin} header, not yet opened
 */
@SuppressWarnings("ArrayRecordComponent")
record RecordedSearch(
        Instant at,
        SearchQuery search,
        boolean firstPage,
        long[] places,
        String[] zones,
        @Nullable String text,
        @Nullable String originHeader) {
    void addTo(SearchPackBuilder packBuilder, SignedClientInfoVerifier origins) {
        packBuilder.beginSearch(at);
        for (int i = 0; i < places.length; i++) {
            packBuilder.addAppearance(places[i], zones[i]);
        }
        // The middle of a map of a whole country says nothing about where anyone is looking.
        boolean local = firstPage && search.extent().reachM() <= CircleArea.MAX_RADIUS_M;
        String term = SearchTerm.of(text);
        if (term != null && places.length > 0) {
            String visitor = origins.read(originHeader).address();
            for (int i = 0; i < places.length; i++) {
                packBuilder.addTermAppearance(places[i], zones[i], term, visitor);
            }
            if (local) {
                packBuilder.addTermSearch(search.extent().centre(), term, visitor);
            }
        }
        if (local && search.filters().onlyOpen() && (text == null || term != null)) {
            addDemand(packBuilder);
        }
    }

    private void addDemand(SearchPackBuilder packBuilder) {
        SearchFilters filters = search.filters();
        TextQuery query = filters.text();
        List<List<Integer>> words = query == null
                ? List.of()
                : query.alternatives().get(0).stream()
                        .flatMap(clause -> hashes(clause).stream())
                        .toList();
        if (words.stream().mapToInt(List::size).sum() <= OpenPlaceSearchFilters.MAX_HASHES) {
            packBuilder.addDemand(
                    search.extent().centre(),
                    new OpenPlaceSearchFilters(
                            filters.place(),
                            words,
                            OpenPlaceSearchFilters.roundRadius(search.extent().reachM()),
                            QuarterHours.of(filters.at())));
        }
    }

    /**
     * A clause as hashes, of which a place needs one. Each condition is cut to its first requirement, and an unfinished
     * word is left out. Empty for a clause that the absence of a term can satisfy.
     */
    private static Optional<List<Integer>> hashes(TextClause clause) {
        List<TermRequirement> firsts = clause.conditions().stream()
                .map(condition -> condition.requirements().get(0))
                .toList();
        if (firsts.stream().anyMatch(first -> first.operator() == TermRequirement.Operator.NONE_OF)) {
            return Optional.empty();
        }
        return Optional.of(firsts.stream()
                .filter(first -> first.operator() == TermRequirement.Operator.ANY_OF)
                .flatMap(first -> OpenPlaceSearchFilters.hashes(first.field().qualify(first.terms())).stream())
                .distinct()
                .sorted()
                .toList());
    }
}
