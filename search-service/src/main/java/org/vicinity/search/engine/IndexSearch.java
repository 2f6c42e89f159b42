package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.search.Hit;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.errors.UnavailableException;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;
import org.vicinity.search.rules.TopMatches;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument.StoredSource;

/**
 * Runs an exact search on the index. Elasticsearch rounds positions and scores, and knows only when a place may be
 * open, so it supplies a superset in nearly the right order. Each candidate is checked here, and reading stops once no
 * later one could rank higher.
 */
@Component
public final class IndexSearch {
    private static final int EXTRA_CANDIDATES = 3;
    private static final int MAX_BATCH_SIZE = 2000;
    private static final Duration SEARCH_TIMEOUT = Duration.ofSeconds(8);

    private final SearchClient client;
    private final KnownZones zones;

    IndexSearch(SearchClient client, KnownZones zones) {
        this.zones = zones;
        this.client = client;
    }

    /** The best matches that rank after the given one; fewer than wanted only if there are no more. */
    public List<SearchMatch> best(SearchQuery search, @Nullable SortKey after, int wanted) {
        long started = System.nanoTime();
        Set<String> regions = IndexRequests.routingRegions(search.extent());
        IndexSortOrder order = new IndexSortOrder(search);
        List<FieldValue> position = after == null ? List.of() : order.justBefore(after);
        TopMatches best = new TopMatches(search, after, wanted);
        for (int size = wanted + EXTRA_CANDIDATES; ; size = Math.min(MAX_BATCH_SIZE, size * 4)) {
            List<Hit<StoredSource>> hits = fetch(search, regions, order, position, size);
            for (Hit<StoredSource> hit : hits) {
                PlaceCard card = Objects.requireNonNull(hit.source()).card();
                zones.add(Objects.requireNonNull(hit.routing()), card.zone());
                best.consider(new SearchCandidate(card), search.textMatch(card));
            }
            if (hits.size() < size) {
                return best.matches();
            }
            position = hits.get(size - 1).sort();
            SortKey cutOff = best.cutOff();
            if (cutOff != null && cutOff.compareTo(order.bestAfter(position)) <= 0) {
                return best.matches();
            }
            if (System.nanoTime() - started > SEARCH_TIMEOUT.toNanos()) {
                throw new UnavailableException("The search could not be completed in time", null);
            }
        }
    }

    private List<Hit<StoredSource>> fetch(
            SearchQuery search, Set<String> regions, IndexSortOrder order, List<FieldValue> position, int size) {
        SearchRequest.Builder request = IndexRequests.routedTo(search.extent())
                .query(order.query(zones.in(regions)))
                .sort(order.sorts())
                .size(size);
        if (!position.isEmpty()) {
            request.searchAfter(position);
        }
        return client.search(request).hits().hits();
    }
}
