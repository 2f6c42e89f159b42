package org.vicinity.insights.searches;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.vicinity.activity.search.AppearanceCounts;
import org.vicinity.activity.search.PlaceKeys;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.activity.search.SearcherSketch;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.insights.dashboard.DashboardBuilder;
import org.vicinity.insights.dashboard.DashboardResponse;
import org.vicinity.insights.dashboard.DashboardScope;
import org.vicinity.insights.dashboard.DashboardSection;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository;

/** Adds search appearances by day to the dashboard, and the search terms that reach the privacy threshold. */
@Component
final class SearchAppearancesSection implements DashboardSection {
    private static final int MAX_TERMS = 20;

    private final ShardRouter router;

    SearchAppearancesSection(ShardRouter router) {
        this.router = router;
    }

    @Override
    public void fill(DashboardScope scope, DashboardBuilder builder) {
        Map<String, TermTotals> terms = new HashMap<>();
        for (BusinessId id : scope.lineage()) {
            for (PlaceSearchRepository.SearchRow found :
                    PlaceSearchRepository.read(router, id, scope.from(), scope.to())) {
                if (found instanceof PlaceSearchRepository.DayRow day) {
                    builder.add(DashboardBuilder.Measure.SEARCH_APPEARANCES, day.day(), day.appearances());
                } else if (found instanceof PlaceSearchRepository.TermRow term) {
                    terms.merge(
                            term.term(),
                            new TermTotals(term.appearances(), term.views(), term.searchers()),
                            TermTotals::plus);
                } else if (found instanceof PlaceSearchRepository.UncompactedPack pack) {
                    addFromPack(id, pack, builder, terms);
                }
            }
        }
        builder.searches(terms.entrySet().stream()
                .filter(each -> SearcherSketch.meetsThreshold(each.getValue().searchers()))
                .map(each -> new DashboardResponse.SearchTermFigures(
                        each.getKey(), each.getValue().appearances(), views(each.getKey(), terms)))
                .sorted(Comparator.comparingLong(DashboardResponse.SearchTermFigures::views)
                        .thenComparingLong(DashboardResponse.SearchTermFigures::appearances)
                        .reversed()
                        .thenComparing(DashboardResponse.SearchTermFigures::term))
                .limit(MAX_TERMS)
                .toList());
    }

    /** Views are stored under the term's hash, and those that release 0.2.0 counted under the term. */
    static long views(String term, Map<String, TermTotals> terms) {
        return Stream.of(term, SearchTerm.hash(term))
                .map(terms::get)
                .filter(Objects::nonNull)
                .mapToLong(TermTotals::views)
                .sum();
    }

    private static void addFromPack(
            BusinessId id,
            PlaceSearchRepository.UncompactedPack pack,
            DashboardBuilder builder,
            Map<String, TermTotals> terms) {
        long key = PlaceKeys.of(id.value());
        AppearanceCounts.forEachPlace(id.bucket(), pack.places(), (place, times) -> {
            if (place == key) {
                builder.add(DashboardBuilder.Measure.SEARCH_APPEARANCES, pack.day(), times);
            }
        });
        AppearanceCounts.forEachTerm(id.bucket(), pack.terms(), (place, term, times, searchers) -> {
            if (place == key) {
                terms.merge(term, new TermTotals(times, 0, searchers), TermTotals::plus);
            }
        });
    }
}
