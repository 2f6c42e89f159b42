package org.vicinity.store.review;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.places.BusinessId;
import org.vicinity.store.business.BusinessLock;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Columns;

/** Removes reviews for good, history and all, when their business is removed. */
public final class ReviewRemoval {
    private ReviewRemoval() {}

    /** Part of the caller's transaction, which holds the businesses' locks. Returns what was removed. */
    public static List<ReviewView> removeAllOf(JdbcClient sql, List<BusinessId> businesses, Instant now) {
        List<ReviewView> removed = sql.sql("""
                        WITH removed AS (DELETE FROM review WHERE business_id = ANY (?) RETURNING *),
                        unlocated AS (DELETE FROM review_locator WHERE review_id IN (SELECT id FROM removed))
                        SELECT * FROM removed""")
                .param(Columns.texts(businesses))
                .query((row, n) -> ReviewView.read(row))
                .list();
        Map<BusinessId, Long> versions = BusinessLock.raiseVersions(sql, businesses);
        Outbox.add(
                sql,
                removed.stream()
                        .map(review -> review.changed(
                                review.state(),
                                State.ABSENT,
                                Objects.requireNonNull(versions.get(review.businessId())),
                                now))
                        .toList());
        return removed;
    }
}
