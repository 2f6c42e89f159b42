package org.vicinity.insights.searches;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.vicinity.activity.search.Appearances;
import org.vicinity.activity.search.PlaceKeys;
import org.vicinity.activity.search.Searchers;
import org.vicinity.insights.dashboard.Dashboard;
import org.vicinity.insights.dashboard.Scope;
import org.vicinity.insights.dashboard.Section;
import org.vicinity.insights.dashboard.Sheet;
import org.vicinity.places.BusinessId;
import org.vicinity.store.search.PlaceSearches;
import org.vicinity.store.shard.Databases;

/** The appearances by day, and the terms that are above the privacy floor. */
@Component
final class AppearanceSection implements Section {
    private static final int MOST_TERMS = 20;

    private final Databases databases;

    AppearanceSection(Databases databases) {
        this.databases = databases;
    }

    @Override
    public void fill(Scope scope, Sheet sheet) {
        Map<String, TermSum> terms = new HashMap<>();
        for (BusinessId id : scope.lineage()) {
            for (PlaceSearches.Found found : PlaceSearches.read(databases, id, scope.from(), scope.to())) {
                if (found instanceof PlaceSearches.Day day) {
                    sheet.add(Sheet.Measure.SEARCH_APPEARANCES, day.day(), day.appearances());
                } else if (found instanceof PlaceSearches.Term term) {
                    terms.merge(
                            term.term(),
                            new TermSum(term.appearances(), term.views(), term.searchers()),
                            TermSum::plus);
                } else if (found instanceof PlaceSearches.Unfolded pack) {
                    pickOut(id, pack, sheet, terms);
                }
            }
        }
        sheet.searches(terms.entrySet().stream()
                .filter(each -> Searchers.areEnough(each.getValue().searchers()))
                .map(each -> new Dashboard.Search(
                        each.getKey(),
                        each.getValue().appearances(),
                        each.getValue().views()))
                .sorted(Comparator.comparingLong(Dashboard.Search::views)
                        .thenComparingLong(Dashboard.Search::appearances)
                        .reversed()
                        .thenComparing(Dashboard.Search::term))
                .limit(MOST_TERMS)
                .toList());
    }

    private static void pickOut(BusinessId id, PlaceSearches.Unfolded pack, Sheet sheet, Map<String, TermSum> terms) {
        long key = PlaceKeys.of(id.value());
        Appearances.ofPlaces(id.bucket(), pack.places(), (place, times) -> {
            if (place == key) {
                sheet.add(Sheet.Measure.SEARCH_APPEARANCES, pack.day(), times);
            }
        });
        Appearances.forTerms(id.bucket(), pack.terms(), (place, term, times, searchers) -> {
            if (place == key) {
                terms.merge(term, new TermSum(times, 0, searchers), TermSum::plus);
            }
        });
    }
}
