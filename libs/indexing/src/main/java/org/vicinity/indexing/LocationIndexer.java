package org.vicinity.indexing;

import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.elasticsearch._types.VersionType;
import co.elastic.clients.elasticsearch.core.bulk.BulkOperation;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.searchindex.LocationDocument;
import org.vicinity.searchindex.LocationDocument.StoredLocation;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.location.LocationRepository;
import org.vicinity.store.location.LocationRepository.LocationBatch;

/**
 * Copies the imported locations to their index, batch by batch from the checkpoint that the index holds. An index
 * that is missing, or whose checkpoint PostgreSQL does not know, is built anew. Several may run at once.
 */
public final class LocationIndexer {
    /** An index of another name is replaced. */
    public static final String INDEX = LocationDocument.ALIAS + "-" + IndexFormat.LOCATIONS;

    private final LocationRepository locations;
    private final PlaceIndex index;

    public LocationIndexer(ShardRouter router, PlaceIndex index) {
        this.locations = new LocationRepository(router);
        this.index = index;
    }

    /** Returns once every stored location is searchable. */
    public void catchUp() {
        copyFrom(verifiedRevision() + 1);
    }

    /** Writes every location again, while the index serves. */
    public void rewrite() {
        verifiedRevision();
        copyFrom(1);
    }

    /** The last batch that the index holds. Drops an index that holds what PostgreSQL does not. */
    private long verifiedRevision() {
        Set<String> names = new HashSet<>(
                index.get("/" + LocationDocument.ALIAS + "-*/_alias").propertyNames());
        String checkpoint = !names.contains(INDEX)
                ? null
                : Optional.ofNullable(index.call(es -> es.get(
                                        get -> get.index(INDEX).id(LocationDocument.CHECKPOINT_ID),
                                        StoredLocation.class))
                                .source())
                        .map(StoredLocation::checkpoint)
                        .orElse(null);
        long revision = checkpoint == null ? 0 : Long.parseLong(checkpoint.substring(0, checkpoint.indexOf(' ')));
        boolean known = checkpoint == null
                || locations
                        .findBatchFrom(revision)
                        .map(LocationIndexer::checkpointOf)
                        .filter(checkpoint::equals)
                        .isPresent();
        if (known) {
            names.remove(INDEX);
        }
        names.forEach(name -> index.call(
                es -> es.indices().delete(delete -> delete.index(name).ignoreUnavailable(true))));
        return known ? revision : 0;
    }

    private void copyFrom(long revision) {
        Optional<LocationBatch> next = locations.findBatchFrom(revision);
        if (next.isPresent()) {
            createIfMissing();
        }
        while (next.isPresent()) {
            LocationBatch batch = next.get();
            next = locations.findBatchFrom(batch.revision() + 1);
            write(
                    locations.entriesOf(batch).stream()
                            .map(entry -> put(entry.id(), batch, LocationDocument.of(entry)))
                            .toList(),
                    false);
            write(
                    List.of(put(LocationDocument.CHECKPOINT_ID, batch, Map.of("checkpoint", checkpointOf(batch)))),
                    next.isEmpty());
        }
    }

    /** Writes go through the alias, since a write to the index's name would create it again without its mapping. */
    private void write(List<BulkOperation> operations, boolean visibleOnReturn) {
        if (!operations.isEmpty()) {
            BulkWriter.check(index.call(es -> es.bulk(bulk -> bulk.index(LocationDocument.ALIAS)
                            .requireAlias(true)
                            .operations(operations)))
                    .items());
        }
        if (visibleOnReturn) {
            index.call(es -> es.indices().refresh(refresh -> refresh.index(LocationDocument.ALIAS)));
        }
    }

    private void createIfMissing() {
        index.call(es -> {
            try (InputStream mapping = LocationDocument.class.getResourceAsStream("location-mapping.json")) {
                return es.indices()
                        .create(create -> create.index(INDEX)
                                .aliases(LocationDocument.ALIAS, alias -> alias)
                                .settings(it -> it.numberOfShards("1")
                                        .autoExpandReplicas("0-1")
                                        .refreshInterval(interval -> interval.time("1s")))
                                .mappings(it -> it.withJson(mapping)));
            } catch (ElasticsearchException e) {
                if (!"resource_already_exists_exception".equals(e.error().type())) {
                    throw e;
                }
                return e;
            }
        });
    }

    private static BulkOperation put(String id, LocationBatch batch, Object document) {
        return BulkOperation.of(operation -> operation.index(put -> put.id(id)
                .version(batch.revision())
                .versionType(VersionType.ExternalGte)
                .document(document)));
    }

    private static String checkpointOf(LocationBatch batch) {
        return batch.revision() + " " + batch.token();
    }
}
