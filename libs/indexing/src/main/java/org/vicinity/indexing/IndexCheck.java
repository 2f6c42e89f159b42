package org.vicinity.indexing;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.search.Hit;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.indexing.BulkWriter.DocumentWrite;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.BusinessScanner;
import org.vicinity.store.review.ReviewPhraseTable;

/**
 * Checks one index against the database: each place is indexed once, in its routing region and up to date, and nothing
 * else is indexed.
 */
public final class IndexCheck implements ProjectionCheck {
    private static final int BATCH_SIZE = 1000;
    private static final int MAX_HITS = 10_000;

    private final ShardRouter router;
    private final BusinessReader businesses;
    private final PlaceIndex index;
    private final IndexGenerations.Index target;
    private final Clock clock;

    private record IndexedDocument(PlaceCard card, String region, long version) {
        boolean isInRegionOf(@Nullable Business business) {
            return business != null && BusinessIndexer.routingRegionOf(business).equals(region);
        }
    }

    public IndexCheck(ShardRouter router, PlaceIndex index, IndexGenerations.Index target, Clock clock) {
        this.router = router;
        this.businesses = new BusinessReader(router);
        this.index = index;
        this.target = target;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "search_index";
    }

    @Override
    public void refresh() {
        index.call(es -> es.indices().refresh(request -> request.index(target.name())));
    }

    @Override
    public List<String> keysAfter(String key) {
        Stream<String> indexed = hits(request -> request.query(query -> query.range(range ->
                                range.term(term -> term.field(PlaceDocument.ID).gt(key))))
                        .sort(sort -> sort.field(field -> field.field(PlaceDocument.ID)))
                        .source(source -> source.fetch(false))
                        .size(BATCH_SIZE))
                .map(hit -> hit.sort().get(0).stringValue());
        return ProjectionCheck.firstKeys(
                BATCH_SIZE,
                Stream.concat(
                                indexed,
                                businesses.allIdsAfter(key, BATCH_SIZE).stream().map(BusinessId::value))
                        .toList());
    }

    /** The index is read first, so it is never ahead of the database unless something is wrong. */
    @Override
    public Set<KeyDifference> compare(List<String> keys) {
        Map<String, List<IndexedDocument>> indexed = indexed(keys);
        Map<String, Business> stored = stored(keys);
        Map<BusinessId, List<String>> phrases = ReviewPhraseTable.read(router, stored.values());
        Set<KeyDifference> differences = new HashSet<>();
        for (String key : keys) {
            Business business = stored.get(key);
            PlaceCard expected = business == null
                    ? null
                    : BusinessIndexer.card(business, phrases, target.generation())
                            .orElse(null);
            List<IndexedDocument> found = indexed.getOrDefault(key, List.of());
            if (business != null && expected != null && found.isEmpty()) {
                differences.add(new KeyDifference(key, "version " + business.version() + " is missing"));
            }
            for (IndexedDocument each : found) {
                if (business == null
                        || !each.card().equals(expected)
                        || !each.isInRegionOf(business)
                        || each.version() > business.version()) {
                    differences.add(new KeyDifference(
                            key, "version " + each.version() + " in cell " + each.region() + " is wrong"));
                }
            }
        }
        return differences;
    }

    @Override
    public void repair(List<String> keys) {
        Map<String, List<IndexedDocument>> indexed = indexed(keys);
        Map<String, Business> stored = stored(keys);
        List<DocumentWrite> tombstones = new ArrayList<>();
        Map<BusinessId, Long> ahead = findVersionsAhead(keys);
        indexed.forEach((key, found) -> found.forEach(each -> {
            Business business = stored.get(key);
            if (!each.isInRegionOf(business)) {
                tombstones.add(new DocumentWrite(new BusinessId(key), each.region(), each.version(), null));
            }
            if (business != null && each.version() > business.version()) {
                ahead.merge(business.id(), each.version(), Math::max);
            }
        }));
        new BulkWriter(index).write(target, tombstones, true);
        new BusinessScanner(router).raiseVersions(ahead, clock.instant());
        new BusinessIndexer(router, index)
                .write(keys.stream().map(BusinessId::new).toList(), List.of(target));
    }

    /**
     * Finds the documents whose version is ahead of the database. It reads by id, since no search finds a tombstone,
     * and one at a later version would block the place's write.
     */
    private Map<BusinessId, Long> findVersionsAhead(List<String> keys) {
        Map<BusinessId, Long> ahead = new HashMap<>();
        for (Business business : stored(keys).values()) {
            String region = BusinessIndexer.routingRegionOf(business);
            Long version = index.call(es -> es.get(
                            get -> get.index(target.name())
                                    .id(PlaceIndex.documentId(business.id(), region))
                                    .routing(region)
                                    .source(source -> source.fetch(false)),
                            PlaceDocument.StoredSource.class))
                    .version();
            if (version != null && version > business.version()) {
                ahead.put(business.id(), version);
            }
        }
        return ahead;
    }

    private Map<String, Business> stored(List<String> keys) {
        return businesses.findSkippingInvalid(keys.stream().map(BusinessId::new).toList()).stream()
                .collect(Collectors.toMap(business -> business.id().value(), business -> business));
    }

    private Map<String, List<IndexedDocument>> indexed(List<String> keys) {
        List<FieldValue> ids = keys.stream().map(FieldValue::of).toList();
        return hits(request -> request.query(query ->
                                query.terms(any -> any.field(PlaceDocument.ID).terms(given -> given.value(ids))))
                        .version(true)
                        .size(MAX_HITS))
                .collect(Collectors.groupingBy(
                        hit -> PlaceIndex.businessIdOf(Objects.requireNonNull(hit.id())),
                        Collectors.mapping(
                                hit -> new IndexedDocument(
                                        Objects.requireNonNull(hit.source()).card(),
                                        Objects.requireNonNull(hit.routing()),
                                        Objects.requireNonNull(hit.version())),
                                Collectors.toList())));
    }

    private Stream<Hit<PlaceDocument.StoredSource>> hits(UnaryOperator<SearchRequest.Builder> customizer) {
        SearchRequest request = customizer
                .apply(new SearchRequest.Builder())
                .index(target.name())
                .allowPartialSearchResults(false)
                .trackTotalHits(total -> total.enabled(false))
                .build();
        return index.call(es -> es.search(request, PlaceDocument.StoredSource.class)).hits().hits().stream();
    }
}
