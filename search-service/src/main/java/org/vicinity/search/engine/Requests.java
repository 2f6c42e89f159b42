package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.GeoLocation;
import co.elastic.clients.elasticsearch._types.LatLonGeoLocation;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.Area;
import org.vicinity.searchindex.Card;
import org.vicinity.searchindex.Cells;
import org.vicinity.searchindex.PlaceDocument.Stored;
import org.vicinity.searchindex.PlaceIndex;

/** What every request to the index has in common. */
final class Requests {
    private Requests() {}

    static SearchRequest.Builder everywhere() {
        return to(PlaceIndex.ALIAS);
    }

    static SearchRequest.Builder to(String index) {
        return new SearchRequest.Builder()
                .index(index)
                .trackTotalHits(total -> total.enabled(false))
                .allowPartialSearchResults(false);
    }

    /** Asks only the shards that hold the area. It does not filter by it. */
    static SearchRequest.Builder routedTo(Area area) {
        Set<String> cells = cells(area);
        return cells.isEmpty() ? everywhere() : everywhere().routing(String.join(",", cells));
    }

    static Set<String> cells(Area area) {
        Area.Bounds bounds = area.bounds();
        return Cells.touching(bounds.south(), bounds.west(), bounds.north(), bounds.east());
    }

    static SearchResponse<Stored> send(PlaceIndex index, SearchRequest.Builder request) {
        return index.call(es -> es.search(request.build(), Stored.class));
    }

    static List<Card> cards(SearchResponse<Stored> response) {
        return response.hits().hits().stream()
                .map(hit -> Objects.requireNonNull(hit.source()).card())
                .toList();
    }

    static Aggregate part(Map<String, Aggregate> aggregates, String name) {
        return Objects.requireNonNull(aggregates.get(name));
    }

    static GeoPoint point(@Nullable GeoLocation location) {
        LatLonGeoLocation at = Objects.requireNonNull(location).latlon();
        return new GeoPoint(at.lat(), at.lon());
    }
}
