package org.vicinity.cli.transfer.persistence;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Business.Locality;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.business.BusinessTable;
import org.vicinity.store.business.FormerNames;
import org.vicinity.store.business.ImportedClosureWriter;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.ListingMerger;
import org.vicinity.store.business.LocalityResolver;
import org.vicinity.store.business.NewBusinessInsert;
import org.vicinity.store.business.SourceIdRegistry;
import org.vicinity.store.location.TownAssigner;

/** Writes a source's listings in batches. Idempotent: writing all or part of a batch again changes nothing. */
public final class ListingImport {
    private final ShardRouter router;
    private final SourceIdRegistry sourceIds;
    private final LocalityResolver localities;
    private final Clock clock;

    /** Rows that are neither created nor updated are unchanged. */
    public record Outcome(Map<String, BusinessId> idsBySource, int created, int updated) {}

    private record Change(Business business, boolean created) {}

    public ListingImport(ShardRouter router, LocalityResolver localities, Clock clock) {
        this.router = router;
        this.sourceIds = new SourceIdRegistry(router);
        this.localities = localities;
        this.clock = clock;
    }

    public Outcome write(List<SourcedListing> batch, @Nullable HolidayRegion region) {
        localities.preload();
        Map<String, SourcedListing> rows = bySource(batch);
        Map<String, BusinessId> ids = sourceIds.findOrAssign(rows.keySet());
        Map<BusinessId, SourcedListing> incoming = byBusiness(ids, rows);
        List<Change> changes = new ArrayList<>();
        router.byShard(incoming.keySet(), id -> id)
                .values()
                .forEach(shardIds -> NewBusinessInsert.retryOnDuplicateKey(() ->
                                router.transactEach(shardIds, id -> id, (shard, sql, batchIds) -> {
                                    List<Change> applied = computeChanges(
                                            batchIds, incoming, BusinessTable.lock(sql, batchIds), region);
                                    List<Business> versions = applied.stream()
                                            .map(Change::business)
                                            .filter(it -> it.status() != BusinessStatus.MERGED)
                                            .toList();
                                    NewBusinessInsert.add(
                                            shard,
                                            versions.stream()
                                                    .filter(it -> it.version() == 1)
                                                    .toList(),
                                            clock.instant());
                                    BusinessTable.save(
                                            sql,
                                            versions.stream()
                                                    .filter(it -> it.version() > 1)
                                                    .toList(),
                                            null,
                                            clock.instant());
                                    return applied;
                                }))
                        .forEach(changes::addAll));
        new ImportedClosureWriter(router, clock)
                .reopen(changes.stream()
                        .map(Change::business)
                        .filter(it -> it.status() == BusinessStatus.MERGED)
                        .map(Business::id)
                        .toList());
        return outcome(ids, changes, 0);
    }

    /** Returns what {@link #write} would do, without writing. */
    public Outcome preview(List<SourcedListing> batch, @Nullable HolidayRegion region) {
        Map<String, SourcedListing> rows = bySource(batch);
        Map<String, BusinessId> ids = sourceIds.find(rows.keySet());
        Map<BusinessId, SourcedListing> incoming = byBusiness(ids, rows);
        List<Business> existing = new BusinessReader(router).findAll(incoming.keySet());
        return outcome(
                ids,
                computeChanges(List.copyOf(incoming.keySet()), incoming, existing, region),
                rows.size() - ids.size());
    }

    private List<Change> computeChanges(
            List<BusinessId> ids,
            Map<BusinessId, SourcedListing> incoming,
            List<Business> existing,
            @Nullable HolidayRegion region) {
        Map<BusinessId, Business> currentById = new HashMap<>();
        existing.forEach(business -> currentById.put(business.id(), business));
        List<Change> changes = new ArrayList<>();
        for (BusinessId id : ids) {
            Change change = computeChange(id, Objects.requireNonNull(incoming.get(id)), currentById.get(id), region);
            if (change != null) {
                changes.add(change);
            }
        }
        return changes;
    }

    private @Nullable Change computeChange(
            BusinessId id, SourcedListing row, @Nullable Business current, @Nullable HolidayRegion region) {
        if (current == null || current.status() == BusinessStatus.REMOVED) {
            Origin origin = new Origin(List.of(row.sourceId()), row.attribution(), Map.of());
            Locality locality = localities.resolve(row.listing(), region, null);
            return new Change(
                    current == null
                            ? Business.firstVersion(id, BusinessStatus.ACTIVE, row.listing(), locality, origin)
                            : current.nextVersion(BusinessStatus.ACTIVE, row.listing(), locality, origin),
                    true);
        }
        if (current.status() == BusinessStatus.MERGED) {
            // The only change that its source can still make to a merged business is to reopen it.
            boolean reopened = ImportedClosureWriter.isMergedAndClosedBySource(current)
                    && row.listing().closed() != ClosureStatus.PERMANENTLY;
            return reopened ? new Change(current, false) : null;
        }
        Origin currentOrigin = current.origin();
        Listing offered = ListingField.preserveCurated(
                currentOrigin.curated().keySet(),
                current.listing(),
                TownAssigner.keepTown(ListingMerger.refill(row.listing(), current), current));
        FormerNames.CuratedListing next = FormerNames.keep(current.listing().name(), offered, currentOrigin.curated());
        Listing listing = next.listing();
        Locality locality = localities.resolve(listing, region, current);
        // A later run without --attribution must not remove the source's credit, and importing our own CSV export must
        // not duplicate it.
        Origin origin = new Origin(
                currentOrigin.sourceIds(),
                row.attribution() == null || row.attribution().equals(String.join("; ", currentOrigin.allCredits()))
                        ? currentOrigin.attribution()
                        : row.attribution(),
                next.curated(),
                ListingMerger.absorbedAfter(row.listing(), current));
        boolean same = listing.equals(current.listing())
                && locality.equals(current.locality())
                && origin.equals(currentOrigin);
        return same ? null : new Change(current.nextVersion(current.status(), listing, locality, origin), false);
    }

    private static Map<String, SourcedListing> bySource(List<SourcedListing> batch) {
        Map<String, SourcedListing> rows = new LinkedHashMap<>();
        batch.forEach(row -> rows.put(row.sourceId(), row));
        return rows;
    }

    private static Map<BusinessId, SourcedListing> byBusiness(
            Map<String, BusinessId> ids, Map<String, SourcedListing> rows) {
        Map<BusinessId, SourcedListing> incoming = new HashMap<>();
        ids.forEach((source, id) -> incoming.put(id, Objects.requireNonNull(rows.get(source))));
        return incoming;
    }

    private static Outcome outcome(Map<String, BusinessId> ids, List<Change> changes, int neverSeen) {
        int created = (int) changes.stream().filter(Change::created).count();
        return new Outcome(ids, created + neverSeen, changes.size() - created);
    }
}
