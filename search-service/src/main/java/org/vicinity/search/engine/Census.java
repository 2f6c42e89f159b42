package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.GeoTileGridBucket;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.Cluster;
import org.vicinity.search.rules.Search;
import org.vicinity.search.rules.Tally;
import org.vicinity.search.rules.Tiles;
import org.vicinity.searchindex.Card;
import org.vicinity.searchindex.Cells;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceDocument.Stored;

/**
 * Counts what paging would reach. Elasticsearch counts the places that surely match. Those in doubt, at the area's edge
 * or wherever hours matter, come back in the same answer and are judged here.
 */
@Component
public final class Census {
    private static final int USUALLY_IN_DOUBT = 200;
    private static final int MOST_JUDGED = 5000;
    private static final int MOST_BUCKETS = 2000;
    private static final String SURE = "sure";
    private static final String GROUPS = "groups";
    private static final String CENTRE = "centre";
    private static final String SAMPLE = "sample";

    private final Engine engine;
    private final KnownZones zones;

    /** @param exact as for a {@link Tally} */
    public record Clusters(List<Cluster> list, boolean exact) {}

    private record Count(long sure, Map<String, Aggregate> ofTheSure, List<Card> judged, boolean exact) {}

    Census(Engine engine, KnownZones zones) {
        this.engine = engine;
        this.zones = zones;
    }

    public Tally tally(Search search, boolean byCategory) {
        Aggregation categories = Aggregation.of(
                by -> by.terms(terms -> terms.field(PlaceDocument.CATEGORIES).size(MOST_BUCKETS)));
        Count count = count(search, byCategory ? Map.of(GROUPS, categories) : Map.of());
        Map<String, Long> counts = new HashMap<>();
        if (byCategory) {
            Requests.part(count.ofTheSure, GROUPS)
                    .sterms()
                    .buckets()
                    .array()
                    .forEach(bucket -> counts.put(bucket.key().stringValue(), bucket.docCount()));
            count.judged.forEach(
                    card -> Categories.withAncestors(card.categories()).forEach(id -> counts.merge(id, 1L, Long::sum)));
        }
        return new Tally(count.sure + count.judged.size(), counts, count.exact);
    }

    public Clusters clusters(Search search, Tiles tiles) {
        Aggregation grid = Aggregation.of(by -> by.geotileGrid(it -> it.field(PlaceDocument.LOCATION)
                        .precision(tiles.level())
                        .size(MOST_BUCKETS))
                .aggregations(CENTRE, of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)))
                .aggregations(SAMPLE, of -> of.topHits(it -> it.size(1))));
        Count count = count(search, Map.of(GROUPS, grid));
        Map<String, Cluster> byTile = new TreeMap<>();
        Requests.part(count.ofTheSure, GROUPS)
                .geotileGrid()
                .buckets()
                .array()
                .forEach(tile -> byTile.put(tile.key(), cluster(tile)));
        count.judged.forEach(card -> byTile.merge(tiles.at(card.point()), Cluster.of(card), Cluster::plus));
        return new Clusters(List.copyOf(byTile.values()), count.exact);
    }

    private static Cluster cluster(GeoTileGridBucket tile) {
        if (tile.docCount() == 1) {
            var sample = Requests.part(tile.aggregations(), SAMPLE)
                    .topHits()
                    .hits()
                    .hits()
                    .get(0);
            return Cluster.of(
                    Objects.requireNonNull(sample.source()).to(Stored.class).card());
        }
        return new Cluster(
                Requests.point(
                        Requests.part(tile.aggregations(), CENTRE).geoCentroid().location()),
                tile.docCount(),
                null);
    }

    private Count count(Search search, Map<String, Aggregation> groups) {
        Query sure = CandidateFilter.beyondDoubt(search);
        SearchResponse<Stored> answer = ask(search, sure, groups, USUALLY_IN_DOUBT);
        if (inDoubt(answer) > USUALLY_IN_DOUBT && inDoubt(answer) <= MOST_JUDGED) {
            answer = ask(search, sure, groups, MOST_JUDGED);
        }
        boolean exact = inDoubt(answer) <= MOST_JUDGED;
        if (!exact) {
            answer = ask(search, Query.of(query -> query.matchAll(all -> all)), groups, 0);
        }
        var counted = Requests.part(answer.aggregations(), SURE).filter();
        return new Count(
                counted.docCount(),
                counted.aggregations(),
                Requests.cards(answer).stream().filter(search::admits).toList(),
                exact);
    }

    private SearchResponse<Stored> ask(Search search, Query sure, Map<String, Aggregation> groups, int size) {
        SearchResponse<Stored> answer = engine.ask(Requests.routedTo(search.area())
                .query(CandidateFilter.of(search, zones.in(Requests.cells(search.area()))))
                .aggregations(SURE, those -> those.filter(sure).aggregations(groups))
                .postFilter(rest -> rest.bool(not -> not.mustNot(sure)))
                .trackTotalHits(total -> total.enabled(true))
                .size(size));
        Requests.cards(answer).forEach(card -> zones.learn(Cells.of(card.point()), card.zone()));
        return answer;
    }

    private static long inDoubt(SearchResponse<Stored> answer) {
        return Objects.requireNonNull(answer.hits().total()).value();
    }
}
