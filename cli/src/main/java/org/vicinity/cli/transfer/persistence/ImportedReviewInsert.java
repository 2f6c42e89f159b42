package org.vicinity.cli.transfer.persistence;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.ReviewChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.review.ReviewEvents;
import org.vicinity.store.review.ReviewStatus;
import org.vicinity.store.transaction.BusinessLock;

/** The SQL that stores imported reviews. The caller's transaction must hold the businesses' locks. */
final class ImportedReviewInsert {
    /** Owners' accounts are not exported, so every imported reply has this placeholder author. */
    private static final UserId REPLY_AUTHOR = UserId.fromExternalName("import", "reply");

    /**
     * Imported reviews are marked as screened and have no client address, so screening and the burst rules skip them.
     */
    private static final String INSERT = """
            WITH given AS (
                SELECT * FROM jsonb_to_recordset(:reviews::jsonb) AS given (
                    id text, business_id text, user_id text, author_name text, stars integer, text text, useful_count integer,
                    version integer, generated boolean, created_at timestamptz, updated_at timestamptz, reply jsonb)),
            added AS (
                INSERT INTO review (id, business_id, user_id, author_name, author_version, stars, text, status, version,
                                    content_version, screened, holds, taken_down, useful_count, generated, created_at, updated_at)
                SELECT id, business_id, user_id, author_name, 0, stars, text, 'published', version,
                       version, true, '{}', false, useful_count, generated, created_at, updated_at
                FROM given ON CONFLICT (id) DO NOTHING RETURNING *),
            history AS (
                INSERT INTO review_history (review_id, version, stars, text, status, changed_by, changed_at)
                SELECT id, version, stars, text, status, user_id, updated_at FROM added),
            replies AS (
                INSERT INTO reply (review_id, user_id, text, status, content_version, screened, taken_down, created_at, updated_at)
                SELECT id, :replier, reply->>'text', 'published', 1, true, false,
                       (reply->>'created_at')::timestamptz, (reply->>'updated_at')::timestamptz
                FROM given WHERE reply IS NOT NULL AND id IN (SELECT id FROM added))
            SELECT count(*) FROM added""";

    private ImportedReviewInsert() {}

    static void insert(JdbcClient sql, List<ExportedReview> reviews, Instant now) {
        if (reviews.isEmpty()) {
            return;
        }
        sql.sql(INSERT)
                .params(Map.of("reviews", SqlValues.json(reviews), "replier", REPLY_AUTHOR.value()))
                .query(Long.class)
                .single();

        Map<BusinessId, Long> versions = BusinessLock.raiseVersions(
                sql, reviews.stream().map(ExportedReview::businessId).toList());
        Outbox.add(
                sql,
                reviews.stream()
                        .map(review -> new ReviewChanged(
                                review.businessId(),
                                Objects.requireNonNull(versions.get(review.businessId())),
                                review.id(),
                                review.userId(),
                                review.version(),
                                ReviewChanged.State.ABSENT,
                                new ReviewChanged.State(review.stars(), ReviewStatus.PUBLISHED.id()),
                                now))
                        .toList());
    }

    static void upsertLocators(JdbcClient sql, List<ExportedReview> reviews) {
        sql.sql("""
                INSERT INTO locator (id, business_id)
                SELECT * FROM unnest(?::text[], ?::text[]) AS new (id, business_id)
                ORDER BY id
                ON CONFLICT (id) DO UPDATE SET business_id = excluded.business_id""")
                .params(
                        SqlValues.texts(reviews, ExportedReview::id),
                        SqlValues.texts(reviews, ExportedReview::businessId))
                .update();
    }

    /**
     * Records the reviews of a merged business in {@code merge_cargo}. They are stored under the survivor, but must
     * move back if the merge is undone.
     */
    static void recordAsMerged(JdbcClient sql, List<ExportedReview> reviews) {
        sql.sql("""
                INSERT INTO merge_cargo
                SELECT b.id, split_part(last.run, ' ', 1), new.id, new.user_id
                FROM unnest(?::text[], ?::text[], ?::text[]) AS new (id, business_id, user_id)
                JOIN business b ON b.id = new.business_id AND b.status = 'merged' AND b.frozen_by IS NULL,
                LATERAL (SELECT run FROM merge_mark WHERE business_id = b.id ORDER BY marked_at DESC LIMIT 1) last
                ON CONFLICT DO NOTHING""")
                .params(
                        SqlValues.texts(reviews, ExportedReview::id),
                        SqlValues.texts(reviews, ExportedReview::businessId),
                        SqlValues.texts(reviews, ExportedReview::userId))
                .update();
    }

    /** Marks the reviews as superseded, as a merge does: their data is kept, and their ids lead to the newer review. */
    static void supersede(JdbcClient sql, List<ReviewId> reviews, Instant now) {
        if (reviews.isEmpty()) {
            return;
        }
        sql.sql("""
                WITH retired AS (
                    UPDATE review SET status = 'superseded', resting_status = status, version = version + 1
                    WHERE id = ANY (:ids::text[]) RETURNING *),
                cases AS (UPDATE moderation_case SET closed_at = :now, set_aside = true WHERE subject_id = ANY (:ids::text[]) AND closed_at IS NULL)
                INSERT INTO review_history (review_id, version, stars, text, status, changed_by, changed_at)
                SELECT id, version, stars, text, status, user_id, :now FROM retired""")
                .params(Map.of("ids", SqlValues.texts(reviews), "now", SqlValues.time(now)))
                .update();
        // Their photos must leave the business page, even if the rating does not change.
        Outbox.add(
                sql,
                ReviewEvents.publishChanged(sql, reviews, now).entrySet().stream()
                        .map(raised -> new BusinessChanged(raised.getKey(), raised.getValue(), now))
                        .toList());
    }
}
