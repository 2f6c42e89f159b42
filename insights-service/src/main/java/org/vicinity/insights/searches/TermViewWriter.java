package org.vicinity.insights.searches;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.activity.VisitorAction;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.insights.counting.persistence.DailyCountWriter;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository;

/**
 * Sums views by the hash of the search term that led to them. A client can claim any term, so a view neither stores its
 * words nor counts as a searcher of it.
 */
final class TermViewWriter implements DailyCountWriter<VisitorAction> {
    private record TermKey(String business, LocalDate day, String term) {}

    @Override
    public void add(JdbcClient sql, List<VisitorAction> actions) {
        Map<TermKey, Long> views = new HashMap<>();
        for (VisitorAction action : actions) {
            String hash = action.kind() == VisitorAction.Kind.VIEW ? hashOf(action.query()) : null;
            if (hash != null) {
                views.merge(new TermKey(action.business().value(), action.day(), hash), 1L, Long::sum);
            }
        }
        PlaceSearchRepository.addTerms(
                sql,
                views.entrySet().stream()
                        .map(each -> new PlaceSearchRepository.TermRow(
                                each.getKey().business(),
                                each.getKey().day(),
                                each.getKey().term(),
                                0,
                                each.getValue(),
                                0))
                        .toList());
    }

    @Override
    public void deleteDay(JdbcClient sql, LocalDate day, List<Integer> buckets) {
        PlaceSearchRepository.resetViews(sql, day, buckets);
    }

    /** A rebuild may read archived actions that have the term itself. */
    private static @Nullable String hashOf(@Nullable String query) {
        return query != null && query.startsWith(SearchTerm.HASH_PREFIX) ? query : SearchTerm.hashOfText(query);
    }
}
