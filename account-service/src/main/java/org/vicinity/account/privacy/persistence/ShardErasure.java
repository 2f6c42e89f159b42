package org.vicinity.account.privacy.persistence;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.review.ReviewEvents;
import org.vicinity.store.review.ReviewRemoval;
import org.vicinity.store.transaction.BusinessLock;

/** Erases one user's data from one shard, a batch of businesses at a time and under their locks. */
final class ShardErasure {
    private static final int BATCH_SIZE = 100;

    private static final String SELECT_AFFECTED_BUSINESSES = """
            SELECT business_id FROM review WHERE user_id = :user
            UNION SELECT business_id FROM review JOIN reply ON review_id = id WHERE reply.user_id = :user
            UNION SELECT business_id FROM review JOIN review_vote v ON review_id = id WHERE v.user_id = :user
            UNION SELECT business_id FROM photo WHERE user_id = :user AND status <> 'deleted'
            UNION SELECT business_id FROM report WHERE user_id = :user
            UNION SELECT business_id FROM claim WHERE user_id = :user
            UNION SELECT business_id FROM listing_edit WHERE user_id = :user
            UNION SELECT business_id FROM listing_history WHERE changed_by = :user
            LIMIT\s""" + BATCH_SIZE;

    private static final String DELETE_REPLIES_AND_VOTES = """
            WITH replies AS (DELETE FROM reply w USING review r
                             WHERE w.user_id = :user AND r.id = review_id AND business_id = ANY (:businesses::text[]) RETURNING review_id),
                 votes AS (DELETE FROM review_vote w USING review r
                           WHERE w.user_id = :user AND r.id = review_id AND business_id = ANY (:businesses::text[]) RETURNING review_id),
                 recounted AS (UPDATE review SET useful_count = useful_count - 1 WHERE id IN (SELECT review_id FROM votes) RETURNING *),
                 noted AS (INSERT INTO useful_count_change
                           SELECT b.id, b.version + 1, r.id, useful_count + 1 FROM recounted r JOIN business b ON b.id = business_id)
            SELECT review_id FROM replies UNION SELECT review_id FROM votes""";

    /**
     * A suggested place that was never listed is still the user's own content, and is erased. A listed one is public
     * information, and stays.
     */
    private static final String ERASE_SUGGESTIONS = """
            WITH suggested AS (
                SELECT id FROM business JOIN listing_history h ON h.business_id = id AND h.version = 1
                WHERE h.changed_by = :user AND id = ANY (:businesses::text[]) AND status IN ('pending_moderation', 'rejected')),
            history AS (DELETE FROM listing_history WHERE business_id IN (SELECT id FROM suggested))
            UPDATE business SET (status, name, lat, lng, street, locality, region, postcode, country, opening_hours, phone, website, names,
                                 brand, other_names, description)
                = ('removed', 'Erased', 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, NULL)
            WHERE id IN (SELECT id FROM suggested)""";

    private static final String USER_AND_BATCH_CONDITION =
            " user_id = :user AND business_id = ANY (:businesses::text[])";

    private static final List<String> OTHER_STATEMENTS = List.of(
            ERASE_SUGGESTIONS,
            "UPDATE listing_history SET changed_by = NULL WHERE changed_by = :user AND business_id = ANY (:businesses::text[])",
            "UPDATE photo SET status = 'deleted', review_id = NULL, loose_since = '-infinity' WHERE"
                    + USER_AND_BATCH_CONDITION,
            "DELETE FROM report WHERE" + USER_AND_BATCH_CONDITION,
            "DELETE FROM claim WHERE" + USER_AND_BATCH_CONDITION,
            "DELETE FROM listing_edit WHERE" + USER_AND_BATCH_CONDITION);

    private ShardErasure() {}

    static void scrub(Database shard, UserId user, Clock clock) {
        for (int done = BATCH_SIZE; done == BATCH_SIZE; ) {
            done = shard.transact(sql -> scrubBatch(sql, user, clock.instant()));
        }
        shard.change(sql -> sql.sql("""
                WITH cargo AS (DELETE FROM merge_cargo WHERE reviewer_id = :user),
                check_ins AS (DELETE FROM check_in WHERE user_id = :user),
                tallied AS (DELETE FROM business_check_in WHERE user_id = :user)
                DELETE FROM user_block WHERE user_id = :user OR blocked_id = :user""").param("user", user.value()).update());
    }

    private static int scrubBatch(JdbcClient sql, UserId user, Instant now) {
        List<BusinessId> businesses = sql.sql(SELECT_AFFECTED_BUSINESSES)
                .param("user", user.value())
                .query((row, n) -> new BusinessId(row.getString(1)))
                .list();
        if (!businesses.isEmpty()) {
            BusinessLock.lockAll(sql, businesses);
            BusinessLock.requireUnfrozen(sql, businesses);
            Map<String, Object> values = Map.of("user", user.value(), "businesses", SqlValues.texts(businesses));
            ReviewRemoval.removeAllBy(sql, user, businesses, now);
            ReviewEvents.publishChanged(
                    sql,
                    sql.sql(DELETE_REPLIES_AND_VOTES)
                            .params(values)
                            .query((row, n) -> new ReviewId(row.getString(1)))
                            .list(),
                    now);
            OTHER_STATEMENTS.forEach(
                    statement -> sql.sql(statement).params(values).update());
        }
        return businesses.size();
    }
}
