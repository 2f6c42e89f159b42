package org.vicinity.store.review;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.turn.BusinessLock;

/** Forgets what is kept about reviews for a stated time only. */
public final class ReviewRetention {
    private static final Duration DELETED_REVIEWS = Duration.ofDays(90);
    private static final Duration ADDRESSES = Duration.ofDays(1);
    private static final int AT_ONCE = 500;

    private ReviewRetention() {}

    /** @return how many reviews have expired */
    public static int apply(Database shard, Instant now) {
        int expired = 0;
        for (int done = AT_ONCE; done == AT_ONCE; ) {
            done = shard.transact(sql -> expireSome(sql, now));
            expired += done;
        }
        for (int done = AT_ONCE; done == AT_ONCE; ) {
            done = shard.transact(sql -> sql.sql("""
                    UPDATE review SET address = NULL WHERE id IN (
                        SELECT id FROM review WHERE address IS NOT NULL AND created_at < ? LIMIT ? FOR UPDATE SKIP LOCKED)""")
                    .params(Columns.time(now.minus(ADDRESSES)), AT_ONCE)
                    .update());
        }
        return expired;
    }

    private static int expireSome(JdbcClient sql, Instant now) {
        List<ReviewRef> due = sql.sql(
                        "SELECT id, business_id, user_id FROM review WHERE status = 'deleted' AND author_name <> '' AND updated_at < ? LIMIT ?")
                .params(Columns.time(now.minus(DELETED_REVIEWS)), AT_ONCE)
                .query((row, n) -> ReviewRef.read(row))
                .list();
        BusinessLock.takeAll(sql, due.stream().map(ReviewRef::businessId).toList());
        ReviewRemoval.expire(sql, due.stream().map(ReviewRef::reviewId).toList(), now);
        return due.size();
    }
}
