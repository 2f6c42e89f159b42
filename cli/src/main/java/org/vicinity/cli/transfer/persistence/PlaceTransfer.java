package org.vicinity.cli.transfer.persistence;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.business.NewBusinessInsert;
import org.vicinity.store.business.SourceIdRegistry;
import org.vicinity.store.transaction.BusinessLock;

/** Reads places for an export, and restores an export's places under their original ids. */
public final class PlaceTransfer {

    private static final int BATCH_SIZE = 500;

    private final ShardRouter router;
    private final BusinessReader businesses;
    private final Clock clock;

    public PlaceTransfer(ShardRouter router, Clock clock) {
        this.router = router;
        this.businesses = new BusinessReader(router);
        this.clock = clock;
    }

    /** Passes every business with that status to the consumer, in small batches. */
    public void forEachBatch(BusinessStatus status, Consumer<List<Business>> consumer) {
        businesses.forEachBatch(
                status,
                BATCH_SIZE,
                ids -> consumer.accept(businesses.findAll(ids).stream()
                        .filter(business -> business.status() == status)
                        .sorted(Comparator.comparing(business -> business.id().value()))
                        .toList()));
    }

    /** Runs the work, and returns the businesses whose reviews a merge or its undo moved meanwhile. */
    public List<BusinessId> mergedDuring(Runnable work) {
        OffsetDateTime start = router.global()
                .read(sql -> sql.sql("SELECT now()").query(OffsetDateTime.class).single());
        work.run();
        return router.global()
                .read(sql -> sql.sql("""
                SELECT DISTINCT unnest(ARRAY[loser_id, survivor_id]) FROM business_merge
                WHERE changed_at >= ? OR status IN ('running', 'undoing')""")
                        .param(start)
                        .query((row, n) -> new BusinessId(row.getString(1)))
                        .list());
    }

    public Map<String, BusinessId> findBySource(Collection<String> sourceIds) {
        return new SourceIdRegistry(router).find(sourceIds);
    }

    /**
     * Adds the places whose ids are new here, and changes no existing one. A place whose source id already maps to
     * another business is stored as merged into that business.
     *
     * @param write false for a dry run
     * @return each place's outcome, in order
     */
    public List<ImportOutcome> restore(List<ExportedPlace> batch, boolean write) {
        Map<String, BusinessId> idsBySource = findBySource(
                batch.stream().flatMap(place -> place.sourceIds().stream()).toList());
        Map<BusinessId, Business> known = new HashMap<>();
        businesses
                .findAll(Stream.concat(
                                idsBySource.values().stream(),
                                batch.stream().flatMap(place -> Stream.of(place.id(), place.mergedInto())))
                        .filter(Objects::nonNull)
                        .toList())
                .forEach(business -> known.put(business.id(), business));
        List<Business> added = new ArrayList<>();
        List<ImportOutcome> outcomes = new ArrayList<>();
        for (ExportedPlace place : batch) {
            BusinessId sameSource = place.sourceIds().stream()
                    .map(idsBySource::get)
                    .filter(id -> isListedOrMerged(known.get(id)))
                    .findFirst()
                    .orElse(null);
            BusinessId survivor = sameSource == null ? place.mergedInto() : sameSource;
            if (known.containsKey(place.id())) {
                outcomes.add(ImportOutcome.UNCHANGED);
            } else if (survivor != null && !isListedOrMerged(known.get(survivor))) {
                outcomes.add(ImportOutcome.NO_BUSINESS);
            } else {
                Business business = place.firstVersion(survivor, sameSource == null);
                added.add(business);
                known.put(place.id(), business);
                business.origin().sourceIds().forEach(source -> idsBySource.put(source, place.id()));
                outcomes.add(sameSource == null ? ImportOutcome.CREATED : ImportOutcome.UNCHANGED);
            }
        }
        if (write) {
            Set<BusinessId> alreadyAdded = save(added);
            for (int i = 0; i < batch.size(); i++) {
                if (alreadyAdded.contains(batch.get(i).id())) {
                    outcomes.set(i, ImportOutcome.UNCHANGED);
                }
            }
        }
        return outcomes;
    }

    /**
     * Saves the source ids first, so that a rerun after an interruption finds the places still missing and adds them.
     *
     * @return the ids that a concurrent import has added meanwhile
     */
    private Set<BusinessId> save(List<Business> added) {
        Map<String, BusinessId> sources = new TreeMap<>();
        added.forEach(business -> business.origin().sourceIds().forEach(source -> sources.put(source, business.id())));
        router.global()
                .change(sql -> sql.sql("""
                INSERT INTO source_id SELECT * FROM unnest(?::text[], ?::text[])
                ON CONFLICT (source_id) DO UPDATE SET business_id = excluded.business_id""")
                        .params(SqlValues.texts(sources.keySet()), SqlValues.texts(sources.values()))
                        .update());
        Set<BusinessId> alreadyAdded = new HashSet<>();
        router.byShard(added, Business::id)
                .values()
                .forEach(shardBusinesses -> NewBusinessInsert.retryOnDuplicateKey(
                                () -> router.transactEach(shardBusinesses, Business::id, this::addMissing))
                        .forEach(alreadyAdded::addAll));
        return alreadyAdded;
    }

    /** Inserts the missing businesses, and returns the ids of those that already exist. */
    private Set<BusinessId> addMissing(Database shard, JdbcClient sql, List<Business> shardBusinesses) {
        Set<BusinessId> present = Set.copyOf(BusinessLock.lockAll(
                sql, shardBusinesses.stream().map(Business::id).toList()));
        NewBusinessInsert.add(
                shard,
                shardBusinesses.stream()
                        .filter(it -> !present.contains(it.id()))
                        .toList(),
                clock.instant());
        return present;
    }

    private static boolean isListedOrMerged(@Nullable Business business) {
        return business != null && (business.listed() || business.canonicalId() != null);
    }
}
