package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.GeoTileGridBucket;
import co.elastic.clients.elasticsearch._types.aggregations.TermsAggregationExecutionHint;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.MapCluster;
import org.vicinity.search.rules.MatchCounts;
import org.vicinity.search.rules.MercatorTiles;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceDocument.StoredSource;
import org.vicinity.searchindex.RoutingGeohash;
import org.vicinity.searchindex.ScheduleKey;

/**
 * Counts the matches that paging would reach, in total, by category or by map tile. Elasticsearch counts the certain
 * matches. The uncertain ones, at the area's edge or wherever hours matter, come back in the same response and are
 * checked here. If they are many, each distinct schedule is evaluated once, and Elasticsearch counts by those results.
 * If too many are uncertain even then, the count is estimated from a sample.
 */
@Component
public final class MatchCounter {
    private static final int INITIAL_FETCH_SIZE = 200;
    private static final int MAX_CHECKED = 5000;
    private static final int MAX_SCHEDULES = 10_000;
    private static final int MAX_BUCKETS = 2000;
    private static final String CERTAIN = "sure";
    private static final String GROUPS = "groups";
    private static final String CENTRE = "centre";
    private static final String SAMPLE = "sample";

    private final SearchClient client;
    private final KnownZones zones;

    /** @param exact as for a {@link MatchCounts} */
    public record ClusterList(List<MapCluster> list, boolean exact) {}

    private record RawCount(
            long certain, Map<String, Aggregate> certainAggregates, List<WeightedMatch> checked, boolean exact) {}

    /** @param weight how many matches it stands for: 1, unless it is part of a sample */
    private record WeightedMatch(PlaceCard card, long weight) {}

    MatchCounter(SearchClient client, KnownZones zones) {
        this.client = client;
        this.zones = zones;
    }

    public MatchCounts countMatches(SearchQuery search, boolean byCategory) {
        Aggregation categories = Aggregation.of(
                by -> by.terms(terms -> terms.field(PlaceDocument.CATEGORIES).size(MAX_BUCKETS)));
        RawCount count = count(search, byCategory ? Map.of(GROUPS, categories) : Map.of());
        Map<String, Long> counts = new HashMap<>();
        if (byCategory) {
            IndexRequests.getAggregate(count.certainAggregates, GROUPS)
                    .sterms()
                    .buckets()
                    .array()
                    .forEach(bucket -> counts.put(bucket.key().stringValue(), bucket.docCount()));
            count.checked.forEach(match -> Categories.withAncestors(match.card.categories())
                    .forEach(id -> counts.merge(id, match.weight, Long::sum)));
        }
        return new MatchCounts(
                count.certain
                        + count.checked.stream()
                                .mapToLong(WeightedMatch::weight)
                                .sum(),
                counts,
                count.exact);
    }

    public ClusterList clusters(SearchQuery search, MercatorTiles tiles) {
        Aggregation grid = Aggregation.of(by -> by.geotileGrid(it -> it.field(PlaceDocument.LOCATION)
                        .precision(tiles.level())
                        .size(MAX_BUCKETS))
                .aggregations(CENTRE, of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)))
                .aggregations(SAMPLE, of -> of.topHits(it -> it.size(1))));
        RawCount count = count(search, Map.of(GROUPS, grid));
        Map<String, MapCluster> byTile = new TreeMap<>();
        IndexRequests.getAggregate(count.certainAggregates, GROUPS)
                .geotileGrid()
                .buckets()
                .array()
                .forEach(tile -> byTile.put(tile.key(), cluster(tile)));
        count.checked.forEach(match -> byTile.merge(
                tiles.at(match.card.point()),
                match.weight == 1 ? MapCluster.of(match.card) : new MapCluster(match.card.point(), match.weight, null),
                MapCluster::plus));
        return new ClusterList(List.copyOf(byTile.values()), count.exact);
    }

    private static MapCluster cluster(GeoTileGridBucket tile) {
        if (tile.docCount() == 1) {
            var sample = IndexRequests.getAggregate(tile.aggregations(), SAMPLE)
                    .topHits()
                    .hits()
                    .hits()
                    .get(0);
            return MapCluster.of(Objects.requireNonNull(sample.source())
                    .to(StoredSource.class)
                    .card());
        }
        return new MapCluster(
                IndexRequests.point(IndexRequests.getAggregate(tile.aggregations(), CENTRE)
                        .geoCentroid()
                        .location()),
                tile.docCount(),
                null);
    }

    private RawCount count(SearchQuery search, Map<String, Aggregation> groups) {
        boolean onlyOpen = search.filters().onlyOpen();
        Query inside = CandidateQuery.certainlyInside(search);
        SearchResponse<StoredSource> response = fetch(
                search, candidates(search), onlyOpen ? CandidateQuery.matchNone() : inside, groups, INITIAL_FETCH_SIZE);
        if (uncertainCount(response) > INITIAL_FETCH_SIZE) {
            response = onlyOpen
                    ? fetchBySchedule(search, inside, groups)
                    : fetch(search, candidates(search), inside, groups, MAX_CHECKED);
        }
        var counted =
                IndexRequests.getAggregate(response.aggregations(), CERTAIN).filter();
        List<PlaceCard> sample = IndexRequests.cards(response);
        return new RawCount(
                counted.docCount(),
                counted.aggregations(),
                checkSample(search, sample, uncertainCount(response)),
                sample.size() == uncertainCount(response));
    }

    /** Places that have no schedule key, or one too rare to be listed, stay uncertain. */
    private SearchResponse<StoredSource> fetchBySchedule(
            SearchQuery search, Query inside, Map<String, Aggregation> groups) {
        Query candidates = candidates(search);
        SearchResponse<StoredSource> listed = client.search(IndexRequests.routedTo(search.extent())
                .query(candidates)
                .size(0)
                // The map hint's cost grows with the matches. The default's grows with all the index's terms, after
                // each refresh.
                .aggregations(
                        GROUPS,
                        by -> by.terms(terms -> terms.field(PlaceDocument.SCHEDULE)
                                .size(MAX_SCHEDULES)
                                .executionHint(TermsAggregationExecutionHint.Map))));
        Map<Boolean, List<String>> byOpen =
                IndexRequests.getAggregate(listed.aggregations(), GROUPS).sterms().buckets().array().stream()
                        .map(bucket -> bucket.key().stringValue())
                        .collect(Collectors.partitioningBy(
                                key -> ScheduleKey.isOpen(key, search.filters().at())));
        Query open = CandidateQuery.anyOf(PlaceDocument.SCHEDULE, byOpen.getOrDefault(true, List.of()));
        Query closed = CandidateQuery.anyOf(PlaceDocument.SCHEDULE, byOpen.getOrDefault(false, List.of()));
        return fetch(
                search,
                Query.of(query -> query.bool(all -> all.filter(candidates).mustNot(closed))),
                Query.of(query -> query.bool(all -> all.filter(inside, open))),
                groups,
                MAX_CHECKED);
    }

    /** The weights are whole numbers, so that categories and clusters add up to the total. */
    private static List<WeightedMatch> checkSample(SearchQuery search, List<PlaceCard> sample, long uncertainCount) {
        List<PlaceCard> matches = sample.stream().filter(search::matches).toList();
        return IntStream.range(0, matches.size())
                .mapToObj(i -> new WeightedMatch(
                        matches.get(i), (i + 1) * uncertainCount / sample.size() - i * uncertainCount / sample.size()))
                .toList();
    }

    private Query candidates(SearchQuery search) {
        return CandidateQuery.of(search, zones.in(IndexRequests.routingRegions(search.extent())));
    }

    private SearchResponse<StoredSource> fetch(
            SearchQuery search, Query candidates, Query certain, Map<String, Aggregation> groups, int size) {
        SearchRequest.Builder request = IndexRequests.routedTo(search.extent());
        if (size == MAX_CHECKED) {
            // Ids are random, so the first ones are a fair sample, and the same for every request.
            request.sort(by -> by.field(field -> field.field(PlaceDocument.ID)));
        }
        SearchResponse<StoredSource> response = client.search(request.query(candidates)
                .aggregations(CERTAIN, those -> those.filter(certain).aggregations(groups))
                .postFilter(rest -> rest.bool(not -> not.mustNot(certain)))
                .trackTotalHits(total -> total.enabled(true))
                .size(size));
        IndexRequests.cards(response).forEach(card -> zones.add(RoutingGeohash.of(card.point()), card.zone()));
        return response;
    }

    private static long uncertainCount(SearchResponse<StoredSource> response) {
        return Objects.requireNonNull(response.hits().total()).value();
    }
}
