package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.TopLeftBottomRightGeoBounds;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.GeoTileGridBucket;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsBucket;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchResponse;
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

/** Towns, worked out from the addresses in the index. Elasticsearch caches each answer until the index changes. */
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

    private final PlaceIndex index;

    Gazetteer(PlaceIndex index) {
        this.index = index;
    }

    public List<Town> largest(int wanted) {
        return towns(Query.of(query -> query.matchAll(all -> all)), wanted);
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
        List<Town> found = towns(fits, wanted);
        return !found.isEmpty()
                ? found
                : typed.withOneError()
                        .map(close -> towns(CandidateFilter.like(PlaceDocument.TOWN_TERMS, close), wanted))
                        .orElse(found);
    }

    private List<Town> towns(Query which, int wanted) {
        Aggregation patches = Aggregation.of(by -> by.geotileGrid(it ->
                        it.field(PlaceDocument.LOCATION).precision(PATCH_LEVEL).size(MOST_PATCHES))
                .aggregations(CENTRE, of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)))
                .aggregations(
                        BOX,
                        of -> of.geoBounds(
                                it -> it.field(PlaceDocument.LOCATION).wrapLongitude(false)))
                .aggregations(
                        SPELLINGS,
                        of -> of.terms(it -> it.field(PlaceDocument.TOWN_NAME).size(2))));
        SearchResponse<Stored> answer = Requests.send(
                index,
                Requests.everywhere()
                        .query(which)
                        .size(0)
                        .aggregations(
                                NAMES,
                                by -> by.terms(it ->
                                                it.field(PlaceDocument.TOWN).size(wanted + SPARE_NAMES))
                                        .aggregations(PATCHES, patches)));
        List<Town> towns = new ArrayList<>();
        for (StringTermsBucket name :
                Requests.part(answer.aggregations(), NAMES).sterms().buckets().array()) {
            towns.addAll(Town.from(Requests.part(name.aggregations(), PATCHES).geotileGrid().buckets().array().stream()
                    .map(Gazetteer::patch)
                    .toList()));
        }
        return Town.largest(towns, wanted);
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
