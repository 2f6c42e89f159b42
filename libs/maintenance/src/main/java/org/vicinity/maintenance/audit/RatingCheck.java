package org.vicinity.maintenance.audit;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.indexing.ProjectionCheck;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.review.ReviewPhraseTable;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessLock;

/**
 * Checks each business's star counts, the {@code counted_review} rows behind them, and its phrases against its published reviews.
 */
public final class RatingCheck implements ProjectionCheck {
    private static final int PAGE_SIZE = 500;
    private static final String COUNTS = """
            ARRAY[count(*) FILTER (WHERE stars = 1), count(*) FILTER (WHERE stars = 2), count(*) FILTER (WHERE stars = 3),
                  count(*) FILTER (WHERE stars = 4), count(*) FILTER (WHERE stars = 5)]::integer[]""";

    /**
     * {@code business_stats} changes together with {@code counted_review}, so a difference between those two is never
     * lag.
     */
    private static final String COMPARE =
            """
            WITH published AS (SELECT business_id, id AS review_id, stars, version FROM review
                               WHERE business_id = ANY (:ids::text[]) AND %s),
            counted AS (SELECT * FROM counted_review WHERE business_id = ANY (:ids::text[])),
            sums AS (SELECT business_id, %s AS counts FROM counted GROUP BY 1),
            totals AS (SELECT business_id, ARRAY[stars_1, stars_2, stars_3, stars_4, stars_5] AS counts
                       FROM business_stats WHERE business_id = ANY (:ids::text[]))
            SELECT business_id, format('review %%s at version %%s has %%s stars and counts with %%s',
                review_id, (SELECT version FROM review WHERE id = review_id), coalesce(p.stars, 0), coalesce(c.stars, 0))
            FROM published p FULL JOIN counted c USING (business_id, review_id) WHERE p.stars IS DISTINCT FROM c.stars
            UNION ALL
            SELECT business_id, 'its totals are not the sum of its ledger'
            FROM sums s FULL JOIN totals t USING (business_id)
            WHERE coalesce(s.counts, '{0,0,0,0,0}') <> coalesce(t.counts, '{0,0,0,0,0}')
            UNION ALL
            SELECT business_id, 'its phrases are not from the reviews ' || current
            FROM review_phrases p, LATERAL (SELECT %s AS current FROM (%s) newest) reviews
            WHERE business_id = ANY (:ids::text[]) AND stale_version IS NULL AND current <> digest""".formatted(Visibility.PUBLISHED, COUNTS, ReviewPhraseTable.DIGEST, ReviewPhraseTable.NEWEST_REVIEWS);

    private static final List<String> RECOUNT = List.of(
            "DELETE FROM counted_review WHERE business_id = ANY (:ids::text[])",
            "DELETE FROM business_stats WHERE business_id = ANY (:ids::text[])",
            """
            WITH counted AS (
                INSERT INTO counted_review SELECT business_id, id, stars FROM review
                WHERE business_id = ANY (:ids::text[]) AND %s RETURNING *)
            INSERT INTO business_stats SELECT business_id, n[1], n[2], n[3], n[4], n[5]
            FROM (SELECT business_id, %s AS n FROM counted GROUP BY 1) sums""".formatted(Visibility.PUBLISHED, COUNTS));

    private final ShardRouter router;
    private final Clock clock;

    public RatingCheck(ShardRouter router, Clock clock) {
        this.router = router;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "ratings";
    }

    @Override
    public List<String> keysAfter(String key) {
        return new BusinessReader(router)
                .allIdsAfter(key, PAGE_SIZE).stream().map(BusinessId::value).toList();
    }

    @Override
    public Set<KeyDifference> compare(List<String> keys) {
        return Set.copyOf(router.readEach(
                keys,
                BusinessId::new,
                (sql, some) -> sql.sql(COMPARE)
                        .param("ids", SqlValues.texts(some))
                        .query((row, n) -> new KeyDifference(row.getString(1), row.getString(2)))
                        .list()));
    }

    /** Locks first and counts in later statements, which see whatever was committed while waiting for the lock. */
    @Override
    public void repair(List<String> keys) {
        router.changeEach(keys.stream().map(BusinessId::new).toList(), id -> id, (sql, some) -> {
            List<BusinessId> locked = BusinessLock.lockAll(sql, some);
            RECOUNT.forEach(statement ->
                    sql.sql(statement).param("ids", SqlValues.texts(locked)).update());
            ReviewPhraseTable.markStale(sql, locked, ReviewPhraseTable.Priority.CHANGED);
            BusinessLock.publishChanged(sql, locked, clock.instant());
        });
    }
}
