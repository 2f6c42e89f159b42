package org.vicinity.operations.jobs.persistence;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.retry.FailedRowBackoff;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.store.review.ReviewRef;
import org.vicinity.store.review.ReviewRemoval;
import org.vicinity.store.review.ReviewVoteRanking;
import org.vicinity.store.transaction.BusinessLock;

/** Enforces the retention periods of review data: deleted reviews, and the network addresses that reviews came from. */
public final class ReviewRetention {
    private static final Duration DELETED_REVIEW_RETENTION = Duration.ofDays(90);
    private static final Duration ADDRESS_RETENTION = Duration.ofDays(1);
    private static final int BATCH_SIZE = 500;

    private ReviewRetention() {}

    /** @return how many reviews have expired */
    public static int apply(Database shard, Instant now) {
        FailedRowBackoff backoff = new FailedRowBackoff("Expiring deleted reviews", Clock.fixed(now, ZoneOffset.UTC));
        AtomicInteger expired = new AtomicInteger();
        for (int found = BATCH_SIZE; found == BATCH_SIZE; ) {
            List<ReviewRef> due =
                    shard.read(sql -> findDue(sql, now, "id <> ALL (?)", SqlValues.texts(backoff.pausedIds())));
            backoff.attemptBatch(
                    due,
                    ReviewRef::reviewId,
                    batch -> expired.addAndGet(shard.transact(sql -> expire(sql, batch, now))));
            found = due.size();
        }
        for (int done = BATCH_SIZE; done == BATCH_SIZE; ) {
            done = shard.transact(sql -> sql.sql("""
                    UPDATE review SET address = NULL WHERE id IN (
                        SELECT id FROM review WHERE address IS NOT NULL AND created_at < ? LIMIT ? FOR UPDATE SKIP LOCKED)""")
                    .params(SqlValues.time(now.minus(ADDRESS_RETENTION)), BATCH_SIZE)
                    .update());
        }
        ReviewVoteRanking.deleteExpired(shard, now);
        return expired.get();
    }

    private static List<ReviewRef> findDue(JdbcClient sql, Instant now, String condition, Object ids) {
        return sql.sql(
                        "SELECT id, business_id, user_id FROM review WHERE status = 'deleted' AND author_name <> '' AND updated_at < ? AND "
                                + condition + " LIMIT ?")
                .params(SqlValues.time(now.minus(DELETED_REVIEW_RETENTION)), ids, BATCH_SIZE)
                .query((row, n) -> ReviewRef.read(row))
                .list();
    }

    /** Expires those of the reviews that are still due, and returns their number. */
    private static int expire(JdbcClient sql, List<ReviewRef> reviews, Instant now) {
        List<ReviewRef> due = findDue(sql, now, "id = ANY (?)", SqlValues.texts(reviews, ReviewRef::reviewId));
        BusinessLock.lockAll(sql, due.stream().map(ReviewRef::businessId).toList());
        ReviewRemoval.expire(sql, due.stream().map(ReviewRef::reviewId).toList(), now);
        return due.size();
    }
}
