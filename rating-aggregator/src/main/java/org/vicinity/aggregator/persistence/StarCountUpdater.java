package org.vicinity.aggregator.persistence;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.ReviewChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.review.ReviewPhraseTable;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessLock;

/**
 * Maintains the star counts in {@code business_stats}. It records in {@code counted_review} what it has counted for
 * each review, and applies the difference from the review's current state. An event only identifies the review, so
 * duplicates and any order give the same totals. It also marks the places' phrases as stale, for {@link PhraseUpdater}.
 */
public final class StarCountUpdater {
    private static final String APPLY_DIFFERENCES = """
            WITH differing AS (
                SELECT business_id, review_id, r.stars AS current, c.stars AS counted
                FROM (SELECT DISTINCT * FROM unnest(?::text[], ?::text[])) AS named (business_id, review_id)
                LEFT JOIN counted_review c USING (business_id, review_id)
                LEFT JOIN LATERAL (
                    SELECT stars FROM review
                    WHERE id = named.review_id AND business_id = named.business_id AND %s) r ON true
                WHERE r.stars IS DISTINCT FROM c.stars),
            forgotten AS (
                DELETE FROM counted_review
                WHERE (business_id, review_id) IN (SELECT business_id, review_id FROM differing WHERE current IS NULL)),
            remembered AS (
                INSERT INTO counted_review SELECT business_id, review_id, current FROM differing WHERE current IS NOT NULL
                ON CONFLICT (business_id, review_id) DO UPDATE SET stars = excluded.stars)
            INSERT INTO business_stats AS s
            SELECT business_id,
                   count(*) FILTER (WHERE current = 1) - count(*) FILTER (WHERE counted = 1),
                   count(*) FILTER (WHERE current = 2) - count(*) FILTER (WHERE counted = 2),
                   count(*) FILTER (WHERE current = 3) - count(*) FILTER (WHERE counted = 3),
                   count(*) FILTER (WHERE current = 4) - count(*) FILTER (WHERE counted = 4),
                   count(*) FILTER (WHERE current = 5) - count(*) FILTER (WHERE counted = 5)
            FROM differing GROUP BY business_id
            ON CONFLICT (business_id) DO UPDATE SET
                stars_1 = s.stars_1 + excluded.stars_1, stars_2 = s.stars_2 + excluded.stars_2,
                stars_3 = s.stars_3 + excluded.stars_3, stars_4 = s.stars_4 + excluded.stars_4,
                stars_5 = s.stars_5 + excluded.stars_5
            RETURNING business_id""".formatted(Visibility.PUBLISHED);

    private final ShardRouter router;

    public StarCountUpdater(ShardRouter router) {
        this.router = router;
    }

    public void recount(Collection<ReviewChanged> events) {
        router.changeEach(events, ReviewChanged::businessId, StarCountUpdater::recount);
    }

    /**
     * The {@code BusinessChanged} event commits with the changed rating, so the index and the caches cannot read it too
     * early.
     */
    private static void recount(JdbcClient sql, List<ReviewChanged> events) {
        Map<BusinessId, Instant> firstCommits = events.stream()
                .collect(Collectors.toMap(
                        ReviewChanged::businessId,
                        ReviewChanged::committedAt,
                        BinaryOperator.minBy(Comparator.naturalOrder())));
        BusinessLock.lockAll(sql, firstCommits.keySet());
        ReviewPhraseTable.markStale(sql, events);
        List<BusinessId> changed = sql.sql(APPLY_DIFFERENCES)
                .params(
                        SqlValues.texts(events, ReviewChanged::businessId),
                        SqlValues.texts(events, ReviewChanged::reviewId))
                .query((row, n) -> new BusinessId(row.getString(1)))
                .list();
        Outbox.add(
                sql,
                BusinessLock.raiseVersions(sql, changed).entrySet().stream()
                        .map(raised -> new BusinessChanged(
                                raised.getKey(),
                                raised.getValue(),
                                Objects.requireNonNull(firstCommits.get(raised.getKey()))))
                        .toList());
    }
}
