package org.vicinity.search.engine;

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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.vicinity.search.rules.Town;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceDocument.StoredSource;
import org.vicinity.searchindex.TownName;
import org.vicinity.searchindex.TownTerms;
import org.vicinity.searchindex.text.PrefixQuery;

/**
 * Finds towns by aggregating the addresses in the index. Counting a town's places is cheap and computing its outline is
 * not, so a large town's outline is cached for 30 seconds, or until its count changes. A busy service caches every
 * outline, for ten minutes.
 */
@Component
public final class TownFinder {
    /** One name can be several small towns, so the largest towns need not have the commonest names. */
    private static final int EXTRA_NAMES = 5;
    /** Tiles of 5 km at the equator. */
    private static final int TILE_ZOOM = 13;

    private static final int MAX_TILES = 1000;
    private static final String NAMES = "names";
    private static final String TILES = "patches";
    private static final String CENTRE = "centre";
    private static final String BOX = "box";
    private static final String SPELLINGS = "spellings";

    private static final int MIN_PLACES_TO_CACHE = 500;

    private final SearchClient client;
    private final Cache<OutlineKey, List<Town>> largeTownCache = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofSeconds(30))
            .build();

    private final Cache<OutlineKey, List<Town>> busyCache = Caffeine.newBuilder()
            .maximumSize(TownList.MAX_SPELLINGS)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();
    private final TownListCache townListCache;

    private record OutlineKey(String name, long places, List<String> narrowing) {}

    /**
     * One filter on places, as an index query and as a predicate for a {@code TownList}.
     *
     * @param narrowing whatever in the filter, besides the town's name, selects among a town's places
     */
    private record TownFilter(Query query, Predicate<TownTerms> fits, List<String> narrowing) {}

    TownFinder(SearchClient client, TownListCache townListCache) {
        this.townListCache = townListCache;
        this.client = client;
    }

    public List<Town> largest(int wanted) {
        return towns(
                new TownFilter(Query.of(query -> query.matchAll(all -> all)), any -> true, List.of()), wanted, false);
    }

    /**
     * The first word is a prefix of a word of the town. Later ones may be its region or country: "portland or".
     *
     * @param busy whether the cached {@code TownList} may be used
     */
    public List<Town> beginningWith(PrefixQuery typed, int wanted, boolean busy) {
        List<Town> found = beginningExactlyWith(typed, wanted, busy);
        if (!found.isEmpty() || typed.oneErrorRegex().isEmpty()) {
            return found;
        }
        Query fuzzyQuery = CandidateQuery.matchingRegex(
                PlaceDocument.TOWN_TERMS, typed.oneErrorRegex().orElseThrow());
        Predicate<Set<String>> matchesFuzzy = typed.oneErrorMatcher().orElseThrow();
        return towns(new TownFilter(fuzzyQuery, town -> matchesFuzzy.test(town.ofLocality()), List.of()), wanted, busy);
    }

    /** Like {@link #beginningWith}, but allows for no typing error. */
    List<Town> beginningExactlyWith(PrefixQuery typed, int wanted, boolean busy) {
        BoolQuery.Builder each =
                new BoolQuery.Builder().filter(inTown(typed.prefixes().get(0)));
        typed.prefixes().stream()
                .skip(1)
                .forEach(prefix -> each.filter(query -> query.bool(any ->
                        any.should(inTown(prefix), CandidateQuery.startingWith(PlaceDocument.REGION_TERMS, prefix)))));
        Query fits = Query.of(query -> query.bool(
                any -> any.should(inTown(typed.joined()), each.build()._toQuery())));
        List<String> narrowing = typed.prefixes().size() == 1 ? List.of() : typed.prefixes();
        return towns(
                new TownFilter(fits, town -> typed.matchesTown(town.ofLocality(), town.ofRegion()), narrowing),
                wanted,
                busy);
    }

    private List<Town> towns(TownFilter townFilter, int wanted, boolean busy) {
        TownList townList = busy ? townListCache.find().orElse(null) : null;
        Cache<OutlineKey, List<Town>> cache = townList == null ? largeTownCache : busyCache;
        Map<String, Long> counts = townList == null
                ? counts(townFilter.query(), wanted + EXTRA_NAMES)
                : townList.commonest(townFilter.fits(), wanted + EXTRA_NAMES);
        Map<String, List<Town>> byName = new HashMap<>();
        Map<String, OutlineKey> uncached = new HashMap<>();
        counts.forEach((name, places) -> {
            OutlineKey key = new OutlineKey(name, places, townFilter.narrowing());
            Optional.ofNullable(cache.getIfPresent(key))
                    .ifPresentOrElse(known -> byName.put(name, known), () -> uncached.put(name, key));
        });
        if (!uncached.isEmpty()) {
            Query those = Query.of(query -> query.bool(all ->
                    all.filter(townFilter.query(), CandidateQuery.anyOf(PlaceDocument.TOWN, uncached.keySet()))));
            for (StringTermsBucket name : names(those, uncached.size(), Map.of(TILES, tileAggregation()))) {
                List<Town> found = Town.from(
                        IndexRequests.getAggregate(name.aggregations(), TILES).geotileGrid().buckets().array().stream()
                                .map(TownFinder::toTileGroup)
                                .toList());
                if (townList != null || name.docCount() >= MIN_PLACES_TO_CACHE) {
                    cache.put(Objects.requireNonNull(uncached.get(name.key().stringValue())), found);
                }
                byName.put(name.key().stringValue(), found);
            }
        }
        return Town.largest(
                counts.keySet().stream()
                        .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
                        .toList(),
                wanted);
    }

    private Map<String, Long> counts(Query which, int limit) {
        Map<String, Long> counts = new LinkedHashMap<>();
        names(which, limit, Map.of()).forEach(name -> counts.put(name.key().stringValue(), name.docCount()));
        return counts;
    }

    private List<StringTermsBucket> names(Query which, int limit, Map<String, Aggregation> within) {
        SearchResponse<StoredSource> response = client.search(IndexRequests.everywhere()
                .query(which)
                .size(0)
                .aggregations(
                        NAMES,
                        by -> by.terms(it -> it.field(PlaceDocument.TOWN).size(limit))
                                .aggregations(within)));
        return IndexRequests.getAggregate(response.aggregations(), NAMES)
                .sterms()
                .buckets()
                .array();
    }

    private static Aggregation tileAggregation() {
        return Aggregation.of(by -> by.geotileGrid(it ->
                        it.field(PlaceDocument.LOCATION).precision(TILE_ZOOM).size(MAX_TILES))
                .aggregations(CENTRE, of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)))
                .aggregations(BOX, IndexRequests.bounds())
                .aggregations(
                        SPELLINGS,
                        of -> of.terms(it -> it.field(PlaceDocument.TOWN_NAME).size(2))));
    }

    private static Town.TileGroup toTileGroup(GeoTileGridBucket tile) {
        Map<String, Aggregate> parts = tile.aggregations();

        return new Town.TileGroup(
                IndexRequests.point(
                        IndexRequests.getAggregate(parts, CENTRE).geoCentroid().location()),
                IndexRequests.box(IndexRequests.getAggregate(parts, BOX)),
                tile.docCount(),
                IndexRequests.getAggregate(parts, SPELLINGS).sterms().buckets().array().stream()
                        .collect(Collectors.toMap(
                                it -> TownName.parse(it.key().stringValue()), StringTermsBucket::docCount)));
    }

    private static Query inTown(String prefix) {
        return CandidateQuery.startingWith(PlaceDocument.TOWN_TERMS, prefix);
    }
}
