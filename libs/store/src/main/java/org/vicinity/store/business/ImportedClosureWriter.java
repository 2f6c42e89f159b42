package org.vicinity.store.business;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.ClosureStatus;
import org.vicinity.store.moderation.ModerationSubject;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.transaction.BusinessTransactions;

/**
 * Permanently closes the known places that their sources mark as gone. It adds no place, and changes no other field.
 *
 * <p>A merged place is marked too, so that undoing the merge does not reopen it. Its survivor is closed with it only if
 * the survivor has no source of its own: two sources that disagree would otherwise close and reopen it in turn.
 */
public final class ImportedClosureWriter {
    private static final String DISPUTED_REASON = "Its source marks it as gone, but a person has set its state";

    private final ShardRouter router;
    private final Clock clock;

    public enum ClosureEffect {
        CLOSED,
        ALREADY_CLOSED,
        /** A person has set whether it is closed, so it goes to the moderators. */
        SET_BY_PERSON,
        /** It was merged into a place whose own source decides. */
        OTHER_SOURCE
    }

    /** @param name of the listed place, which is the survivor after a merge */
    public record ClosureOutcome(BusinessId id, String name, ClosureEffect effect) {}

    public ImportedClosureWriter(ShardRouter router, Clock clock) {
        this.router = router;
        this.clock = clock;
    }

    /**
     * @param write false for a dry run
     * @return outcomes by source id; ids that match no listed place are absent
     */
    public Map<String, ClosureOutcome> close(Collection<String> sourceIds, boolean write) {
        Map<String, BusinessId> ids = new SourceIdRegistry(router).find(sourceIds);
        Map<BusinessId, Business> named = new HashMap<>();
        new BusinessReader(router).findAll(ids.values()).forEach(business -> named.put(business.id(), business));
        Map<BusinessId, Business> survivors = new MergeSurvivors(router).resolve(named.keySet());
        Map<String, ClosureOutcome> outcomes = new HashMap<>();
        List<BusinessId> closing = new ArrayList<>();
        List<BusinessId> disputed = new ArrayList<>();
        ids.forEach((source, id) -> {
            Business own = named.get(id);
            Business listed = survivors.get(id);
            if (own != null && listed != null && listed.listed()) {
                ClosureEffect effect = effect(own, listed);
                outcomes.put(
                        source, new ClosureOutcome(listed.id(), listed.listing().name(), effect));
                if (effect == ClosureEffect.CLOSED) {
                    closing.add(listed.id());
                } else if (effect == ClosureEffect.SET_BY_PERSON && sourceAppliesTo(own, listed)) {
                    disputed.add(listed.id());
                }
            }
        });
        if (write) {
            disputed.forEach(this::queueForModeration);
            // Survivors first: once a merged place is marked, a repeated import has nothing left to do.
            setClosed(closing, ClosureStatus.PERMANENTLY);
            setClosed(
                    named.values().stream()
                            .filter(it -> it.status() == BusinessStatus.MERGED
                                    && acceptsSourceStatus(it, ClosureStatus.PERMANENTLY))
                            .map(Business::id)
                            .toList(),
                    ClosureStatus.PERMANENTLY);
        }
        return outcomes;
    }

    /** Undoes {@link #close} for merged places that their sources list again. */
    public void reopen(Collection<BusinessId> merged) {
        if (!merged.isEmpty()) {
            setClosed(
                    new MergeSurvivors(router)
                            .resolve(merged).values().stream()
                                    .filter(survivor -> isClosed(survivor)
                                            && survivor.origin().sourceIds().isEmpty())
                                    .map(Business::id)
                                    .toList(),
                    null);
            setClosed(merged, null);
        }
    }

    /**
     * Whether the survivor is closed only because of this loser's source, and of no other listing that is merged into
     * it.
     */
    static boolean isClosedOnlyBy(JdbcClient sql, Business survivor, Business loser, List<Business> merged) {
        return survivor.origin().sourceIds().isEmpty()
                && isClosed(survivor)
                && acceptsSourceStatus(survivor, null)
                && isClosed(loser)
                && acceptsSourceStatus(loser, null)
                && merged.stream()
                        .noneMatch(other -> !other.id().equals(loser.id()) && isMergedAndClosedBySource(other))
                && !wasAddedClosed(sql, survivor.id());
    }

    /** Needs the history, because adding a place marks none of its fields as curated. */
    private static boolean wasAddedClosed(JdbcClient sql, BusinessId id) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM listing_history WHERE business_id = ? AND version = 1 AND listing->>'closed' = 'permanently')")
                .param(id.value())
                .query((row, n) -> row.getBoolean(1))
                .single();
    }

    public static boolean isMergedAndClosedBySource(Business business) {
        return business.status() == BusinessStatus.MERGED && isClosed(business) && acceptsSourceStatus(business, null);
    }

    private static ClosureEffect effect(Business own, Business listed) {
        // A place that was closed already when it was merged says nothing new about its survivor.
        if (isClosed(listed) || isClosed(own)) {
            return ClosureEffect.ALREADY_CLOSED;
        }
        if (!acceptsSourceStatus(listed, ClosureStatus.PERMANENTLY)
                || !acceptsSourceStatus(own, ClosureStatus.PERMANENTLY)) {
            return ClosureEffect.SET_BY_PERSON;
        }
        return sourceAppliesTo(own, listed) ? ClosureEffect.CLOSED : ClosureEffect.OTHER_SOURCE;
    }

    private static boolean sourceAppliesTo(Business own, Business listed) {
        return own.id().equals(listed.id()) || listed.origin().sourceIds().isEmpty();
    }

    /** Queues a place only once, since every later import repeats the mark. */
    private void queueForModeration(BusinessId id) {
        if (!router.bucketShard(id).read(sql -> wasQueued(sql, id))) {
            new BusinessTransactions(router, clock).run(id, transaction -> {
                if (!wasQueued(transaction.sql(), transaction.business())) {
                    QueueItems.open(
                            new ModerationTransaction(transaction),
                            new ModerationSubject(SubjectKind.CLOSURE, transaction.business()),
                            null,
                            List.of(DISPUTED_REASON));
                }
            });
        }
    }

    private static boolean wasQueued(JdbcClient sql, BusinessId id) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM moderation_case WHERE business_id = ? AND kind = 'closure' AND ? = ANY (reasons))")
                .params(id.value(), DISPUTED_REASON)
                .query((row, n) -> row.getBoolean(1))
                .single();
    }

    private static boolean isClosed(Business business) {
        return business.listing().closed() == ClosureStatus.PERMANENTLY;
    }

    /**
     * Whether a source that reports this status would change the place: the status differs and no person has set it.
     */
    private static boolean acceptsSourceStatus(Business business, @Nullable ClosureStatus closed) {
        return business.listing().closed() != closed
                && !business.origin().curated().containsKey(ListingField.CLOSED);
    }

    private void setClosed(Collection<BusinessId> ids, @Nullable ClosureStatus closed) {
        router.transactEach(ids.stream().distinct().toList(), id -> id, (shard, sql, shardIds) -> {
            List<Business> changed = BusinessTable.lock(sql, shardIds).stream()
                    .filter(business -> acceptsSourceStatus(business, closed))
                    .map(it -> it.nextVersion(it.status(), it.listing().withClosed(closed), it.locality(), it.origin()))
                    .toList();
            BusinessTable.save(sql, changed, null, clock.instant());
            return changed;
        });
    }
}
