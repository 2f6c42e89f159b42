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
import tools.jackson.databind.JsonNode;

/**
 * Copies the imported locations to their index, batch by batch from the checkpoint that the index holds. An index that
 * is missing, is of another format, or has a checkpoint that PostgreSQL does not know gets a successor, and serves until
 * that is full. Several may run at once.
 */
public final class LocationIndexer {
    private static final String ANY_INDEX = LocationDocument.ALIAS + "-*";

    /** An index's name is this and a number, which rises with each successor. */
    private static final String NAME_PREFIX = LocationDocument.ALIAS + "-" + IndexFormat.LOCATIONS + "-";

    private final LocationRepository locations;
    private final PlaceIndex index;

    /** @param revision the last batch that the index holds */
    private record Target(String name, long revision) {
        /** A write to the name of a deleted index would create it again, without its mapping. */
        String writeAlias() {
            return name + "-writes";
        }
    }

    public LocationIndexer(ShardRouter router, PlaceIndex index) {
        this.locations = new LocationRepository(router);
        this.index = index;
    }

    /** Returns once every stored location is searchable. */
    public void catchUp() {
        update(false);
    }

    /** Writes every location again, while the index serves. */
    public void rewrite() {
        update(true);
    }

    private void update(boolean fromStart) {
        JsonNode existing = index.get("/" + ANY_INDEX + "/_alias");
        Set<String> outdated = new HashSet<>(existing.propertyNames());
        if (locations.findBatchFrom(1).isPresent()) {
            Target target = chooseTarget(outdated);
            if (!outdated.remove(target.name())) {
                create(target);
            }
            boolean written = copy(target, fromStart ? 1 : target.revision() + 1);
            boolean serving = existing.path(target.name()).path("aliases").has(LocationDocument.ALIAS);
            if (written || !serving) {
                index.call(es -> es.indices().refresh(refresh -> refresh.index(target.name())));
            }
            if (!serving) {
                moveAliasTo(target);
            }
        }
        outdated.forEach(name -> index.call(
                es -> es.indices().delete(delete -> delete.index(name).ignoreUnavailable(true))));
    }

    /** The newest index of this format, or its successor if it holds what PostgreSQL does not. */
    private Target chooseTarget(Set<String> names) {
        long newest = names.stream()
                .filter(name -> name.startsWith(NAME_PREFIX))
                .mapToLong(name -> Long.parseLong(name.substring(NAME_PREFIX.length())))
                .max()
                .orElse(0);
        if (newest == 0) {
            return new Target(NAME_PREFIX + 1, 0);
        }
        String name = NAME_PREFIX + newest;
        StoredLocation stored = index.call(
                        es -> es.get(get -> get.index(name).id(LocationDocument.CHECKPOINT_ID), StoredLocation.class))
                .source();
        String checkpoint = stored == null ? null : stored.checkpoint();
        if (checkpoint == null) {
            return new Target(name, 0);
        }
        long revision = Long.parseLong(checkpoint.substring(0, checkpoint.indexOf(' ')));
        boolean known = locations
                .findBatchFrom(revision)
                .map(LocationIndexer::checkpointOf)
                .filter(checkpoint::equals)
                .isPresent();
        return known ? new Target(name, revision) : new Target(NAME_PREFIX + (newest + 1), 0);
    }

    /** Returns whether there was a batch to copy. */
    private boolean copy(Target target, long fromRevision) {
        Optional<LocationBatch> next = locations.findBatchFrom(fromRevision);
        boolean any = next.isPresent();
        while (next.isPresent()) {
            LocationBatch batch = next.get();
            write(
                    target,
                    locations.entriesOf(batch).stream()
                            .map(entry -> put(entry.id(), batch, LocationDocument.of(entry)))
                            .toList());
            write(
                    target,
                    List.of(put(LocationDocument.CHECKPOINT_ID, batch, Map.of("checkpoint", checkpointOf(batch)))));
            next = locations.findBatchFrom(batch.revision() + 1);
        }
        return any;
    }

    private void write(Target target, List<BulkOperation> operations) {
        if (!operations.isEmpty()) {
            BulkWriter.check(index.call(es -> es.bulk(bulk ->
                            bulk.index(target.writeAlias()).requireAlias(true).operations(operations)))
                    .items());
        }
    }

    /** In one step, so that a search sees exactly one index. */
    private void moveAliasTo(Target target) {
        index.call(es -> es.indices()
                .updateAliases(update -> update.actions(action -> action.remove(remove -> remove.index(ANY_INDEX)
                                .alias(LocationDocument.ALIAS)
                                .mustExist(false)))
                        .actions(action ->
                                action.add(add -> add.index(target.name()).alias(LocationDocument.ALIAS)))));
    }

    private void create(Target target) {
        index.call(es -> {
            try (InputStream mapping = LocationDocument.class.getResourceAsStream("location-mapping.json")) {
                return es.indices()
                        .create(create -> create.index(target.name())
                                .aliases(target.writeAlias(), alias -> alias)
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
