package org.vicinity.store.review;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.places.PagePosition;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessTransaction;

/**
 * Orders a business's reviews by the votes that they had at one version of the business. All pages of a list use the
 * same version, so a new vote neither repeats a review nor moves one to a page that has been read.
 */
public final class ReviewVoteRanking {
    private static final Duration VOTE_HISTORY_RETENTION = Duration.ofDays(7);

    private static final String PAGE_SQL = """
            WITH earlier AS (
                SELECT DISTINCT ON (review_id) review_id, count_before FROM useful_count_change
                WHERE business_id = :business AND business_version > :version ORDER BY review_id, business_version)
            SELECT %1$s FROM (
                (SELECT *, useful_count AS score FROM review
                 WHERE %2$s AND (useful_count, created_at, id) < (:score, :at, :id) AND id NOT IN (SELECT review_id FROM earlier)
                 ORDER BY useful_count DESC, created_at DESC, id DESC LIMIT :limit)
                UNION ALL
                SELECT changed.*, count_before FROM earlier, LATERAL (SELECT * FROM review WHERE id = review_id OFFSET 0) changed
                WHERE %2$s AND (count_before, created_at, id) < (:score, :at, :id)
                ORDER BY score DESC, created_at DESC, id DESC LIMIT :limit) r
            ORDER BY score DESC, created_at DESC, id DESC""".formatted(
                    ReviewDetails.COLUMNS,
                    "business_id = :business AND " + Visibility.PUBLISHED + " AND user_id <> ALL (:without::text[])");

    private ReviewVoteRanking() {}

    static ReviewReader.ReviewListPage page(
            JdbcClient sql,
            BusinessId business,
            long version,
            Set<UserId> excludedUsers,
            PagePosition after,
            int limit) {
        List<ReviewDetails> reviews = new ArrayList<>();
        Map<ReviewId, Integer> scores = new HashMap<>();
        sql.sql(PAGE_SQL)
                .param("business", business.value())
                .param("version", version)
                .param("without", SqlValues.texts(excludedUsers))
                .param("score", after.score())
                .param("at", SqlValues.time(after.at()))
                .param("id", after.id())
                .param("limit", limit)
                .query(row -> {
                    ReviewDetails review = ReviewDetails.read(row);
                    reviews.add(review);
                    scores.put(review.id(), row.getInt("score"));
                });
        return new ReviewReader.ReviewListPage(version, reviews, scores);
    }

    public static void setCount(BusinessTransaction transaction, ReviewDetails review, int count) {
        transaction
                .sql()
                .sql("""
                WITH noted AS (INSERT INTO useful_count_change VALUES (?, ?, ?, ?))
                UPDATE review SET useful_count = ? WHERE id = ?""")
                .params(
                        transaction.business().value(),
                        transaction.version(),
                        review.id().value(),
                        review.usefulCount())
                .params(count, review.id().value())
                .update();
    }

    public static void deleteExpired(Database shard, Instant now) {
        shard.change(sql -> sql.sql("DELETE FROM useful_count_change WHERE changed_at < ?")
                .param(SqlValues.time(now.minus(VOTE_HISTORY_RETENTION)))
                .update());
    }
}
