package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.TopLeftBottomRightGeoBounds;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.GeoTileGridBucket;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsBucket;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.Box;
import org.vicinity.search.rules.Town;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceDocument.Stored;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.TownName;
import org.vicinity.searchindex.text.Beginning;

/**
 * Towns, worked out from the addresses in the index. Counting a town's places is cheap and mapping them is not, so a large
 * town's outline is kept for half a minute, or until its count changes.
 */
@Component
public final class Gazetteer {
    /** One name can be several small towns, so the largest towns need not have the commonest names. */
    private static final int SPARE_NAMES = 5;
    /** Tiles of 5 km at the equator. */
    private static final int PATCH_LEVEL = 13;

    private static final int MOST_PATCHES = 1000;
    private static final String NAMES = "names";
    private static final String PATCHES = "patches";
    private static final String CENTRE = "centre";
    private static final String BOX = "box";
    private static final String SPELLINGS = "spellings";

    private static final int LARGE = 500;

    private final PlaceIndex index;
    private final Cache<Survey, List<Town>> large = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofSeconds(30))
            .build();

    private record Survey(String name, long places, List<String> narrowing) {
        static Survey of(StringTermsBucket name, List<String> narrowing) {
            return new Survey(name.key().stringValue(), name.docCount(), narrowing);
        }
    }

    Gazetteer(PlaceIndex index) {
        this.index = index;
    }

    public List<Town> largest(int wanted) {
        return towns(Query.of(query -> query.matchAll(all -> all)), List.of(), wanted);
    }

    /** The first word starts a word of the town. Later ones may be its region or country: "portland or". */
    public List<Town> beginningWith(Beginning typed, int wanted) {
        BoolQuery.Builder each =
                new BoolQuery.Builder().filter(inTown(typed.stems().get(0)));
        typed.stems().stream()
                .skip(1)
                .forEach(stem -> each.filter(query -> query.bool(any ->
                        any.should(inTown(stem), CandidateFilter.startingWith(PlaceDocument.REGION_TERMS, stem)))));
        Query fits = Query.of(query -> query.bool(
                any -> any.should(inTown(typed.joined()), each.build()._toQuery())));
        List<Town> found = towns(fits, typed.stems().size() == 1 ? List.of() : typed.stems(), wanted);
        return !found.isEmpty()
                ? found
                : typed.withOneError()
                        .map(close -> towns(CandidateFilter.like(PlaceDocument.TOWN_TERMS, close), List.of(), wanted))
                        .orElse(found);
    }

    /** @param narrowing whatever in the query, besides the town's name, chooses among its places */
    private List<Town> towns(Query which, List<String> narrowing, int wanted) {
        List<Town> towns = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (StringTermsBucket name : names(which, wanted + SPARE_NAMES, Map.of())) {
            List<Town> known = large.getIfPresent(Survey.of(name, narrowing));
            if (known == null) {
                unknown.add(name.key().stringValue());
            } else {
                towns.addAll(known);
            }
        }
        if (unknown.isEmpty()) {
            return Town.largest(towns, wanted);
        }
        Query those = Query.of(query ->
                query.bool(all -> all.filter(which, CandidateFilter.anyOf(PlaceDocument.TOWN, unknown))));
        for (StringTermsBucket name : names(those, unknown.size(), Map.of(PATCHES, patches()))) {
            List<Town> found =
                    Town.from(Requests.part(name.aggregations(), PATCHES).geotileGrid().buckets().array().stream()
                            .map(Gazetteer::patch)
                            .toList());
            if (name.docCount() >= LARGE) {
                large.put(Survey.of(name, narrowing), found);
            }
            towns.addAll(found);
        }
        return Town.largest(towns, wanted);
    }

    private List<StringTermsBucket> names(Query which, int most, Map<String, Aggregation> within) {
        SearchResponse<Stored> answer = Requests.send(
                index,
                Requests.everywhere()
                        .query(which)
                        .size(0)
                        .aggregations(
                                NAMES,
                                by -> by.terms(it ->
                                                it.field(PlaceDocument.TOWN).size(most))
                                        .aggregations(within)));
        return Requests.part(answer.aggregations(), NAMES).sterms().buckets().array();
    }

    private static Aggregation patches() {
        return Aggregation.of(by -> by.geotileGrid(it ->
                        it.field(PlaceDocument.LOCATION).precision(PATCH_LEVEL).size(MOST_PATCHES))
                .aggregations(CENTRE, of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)))
                .aggregations(
                        BOX,
                        of -> of.geoBounds(
                                it -> it.field(PlaceDocument.LOCATION).wrapLongitude(false)))
                .aggregations(
                        SPELLINGS,
                        of -> of.terms(it -> it.field(PlaceDocument.TOWN_NAME).size(2))));
    }

    private static Town.Patch patch(GeoTileGridBucket tile) {
        Map<String, Aggregate> parts = tile.aggregations();
        TopLeftBottomRightGeoBounds corners = Objects.requireNonNull(
                        Requests.part(parts, BOX).geoBounds().bounds())
                .tlbr();
        GeoPoint northWest = Requests.point(corners.topLeft());
        GeoPoint southEast = Requests.point(corners.bottomRight());
        return new Town.Patch(
                Requests.point(Requests.part(parts, CENTRE).geoCentroid().location()),
                new Box(southEast.lat(), northWest.lng(), northWest.lat(), southEast.lng()),
                tile.docCount(),
                Requests.part(parts, SPELLINGS).sterms().buckets().array().stream()
                        .collect(Collectors.toMap(
                                it -> TownName.parse(it.key().stringValue()), StringTermsBucket::docCount)));
    }

    private static Query inTown(String stem) {
        return CandidateFilter.startingWith(PlaceDocument.TOWN_TERMS, stem);
    }
}
