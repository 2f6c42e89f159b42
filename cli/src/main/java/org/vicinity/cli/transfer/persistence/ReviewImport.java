package org.vicinity.cli.transfer.persistence;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.ReviewId;
import org.vicinity.store.transaction.BusinessLock;

/**
 * Imports reviews that were published elsewhere, with one transaction per shard and batch. A review whose id has ever
 * existed here is skipped, so a repeated import changes nothing and does not undo what users have done since.
 */
public final class ReviewImport {
    private static final Duration MERGE_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final ShardRouter router;
    private final Clock clock;

    public ReviewImport(ShardRouter router, Clock clock) {
        this.router = router;
        this.clock = clock;
    }

    /**
     * @param write false for a dry run
     * @return each review's outcome, in order. One that replaces its author's older review counts as updated
     */
    public List<ImportOutcome> add(List<ExportedReview> batch, boolean write) {
        Set<ReviewId> known = findKnownIds(batch);
        Map<ReviewId, ImportOutcome> outcomes = new HashMap<>();
        List<ExportedReview> pending =
                batch.stream().filter(review -> known.add(review.id())).toList();
        long startNanos = System.nanoTime();
        while (!pending.isEmpty()) {
            List<ExportedReview> retry = new ArrayList<>();
            for (ReviewImportPlan plan : write
                    ? write(pending)
                    : router.readEach(
                            pending,
                            ExportedReview::businessId,
                            (sql, shardReviews) -> List.of(ReviewImportPlan.of(sql, shardReviews)))) {
                outcomes.putAll(plan.outcomes());
                retry.addAll(plan.postponed());
            }
            pending = retry;
            if (!pending.isEmpty()) {
                if (System.nanoTime() - startNanos > MERGE_TIMEOUT.toNanos()) {
                    throw new UnavailableException(
                            "A merge of business " + pending.get(0).businessId()
                                    + " has not finished. Import again once it has",
                            null);
                }
                LockSupport.parkNanos(POLL_INTERVAL.toNanos());
            }
        }
        return batch.stream()
                .map(review -> Objects.requireNonNullElse(outcomes.remove(review.id()), ImportOutcome.UNCHANGED))
                .toList();
    }

    /** Queries every shard, since a merge may have moved a review to any of them, and it may have been erased there. */
    private Set<ReviewId> findKnownIds(List<ExportedReview> batch) {
        Object ids = SqlValues.texts(batch, ExportedReview::id);
        Map<String, ReviewId> byDigest = new HashMap<>();
        batch.forEach(review -> byDigest.put(WithheldReviews.digestOf(review.id()), review.id()));
        return router
                .readAllShards(sql -> sql.sql(
                                "SELECT id FROM review WHERE id = ANY (?) UNION ALL SELECT id FROM former_review WHERE id = ANY (?::text[] || ?::text[])")
                        .params(ids, ids, SqlValues.texts(byDigest.keySet()))
                        .query((row, n) -> row.getString(1))
                        .list())
                .stream()
                .map(id -> Objects.requireNonNullElseGet(byDigest.get(id), () -> new ReviewId(id)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private List<ReviewImportPlan> write(List<ExportedReview> batch) {
        // A locator may be on another shard than its review, so the two cannot commit together. It is written first,
        // because a locator without a review is harmless.
        router.changeEach(batch, ExportedReview::id, ImportedReviewInsert::upsertLocators);
        return router.transactEach(batch, ExportedReview::businessId, (shard, sql, reviews) -> {
            BusinessLock.lockAll(
                    sql, reviews.stream().map(ExportedReview::businessId).toList());
            ReviewImportPlan plan = ReviewImportPlan.of(sql, reviews);
            if (!plan.postponed().isEmpty()) {
                ImportedReviewInsert.recordAsMerged(sql, reviews);
            }
            ImportedReviewInsert.supersede(sql, plan.replaced(), clock.instant());
            ImportedReviewInsert.insert(sql, plan.added(), clock.instant());
            return plan;
        });
    }
}
