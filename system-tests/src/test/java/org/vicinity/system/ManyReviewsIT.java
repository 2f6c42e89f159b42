package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.aggregator.persistence.StarCountUpdater;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.moderation.screening.persistence.CleanReviewMarker;
import org.vicinity.moderation.screening.persistence.ScreeningQueries;
import org.vicinity.places.PagePosition;
import org.vicinity.places.Stars;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.review.ReviewAuthor;
import org.vicinity.store.review.ReviewContent;
import org.vicinity.store.review.ReviewOrder;
import org.vicinity.store.review.ReviewReader;
import org.vicinity.store.review.ReviewRisk;
import org.vicinity.store.review.ReviewWriter;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;

/**
 * Counts the rows and index entries that PostgreSQL reads for a business with many reviews, in one transaction that is
 * then rolled back.
 */
@Isolated
class ManyReviewsIT {

    private static final Instant NOON = Instant.parse("2026-01-01T12:00:00Z");
    private static final int PAGE = 21;

    private final TestFleet fleet = TestFleet.get();
    private final ShardRouter router = fleet.connection().databases();
    private final Database shard = router.shards().get(0);
    private final ReviewReader reader = fleet.connection().get(ReviewReader.class);

    @Test
    void nothingReadsMoreReviewsForABusinessWithFiftyThousandThanOneWithFiftyHas() {
        BusinessId famous = new BusinessId(fleet.addOn(0, "Famous", TestLocations.fresh()));
        BusinessId another = new BusinessId(fleet.addOn(0, "Another", TestLocations.fresh()));

        shard.change(sql -> {
            sql.sql("SAVEPOINT empty").update();
            for (int from = 0; from < 50_000; from += 2000) {
                addReviews(sql, famous, from, "published");
            }
            // A flood of reviews pending moderation, newer than all the rest.
            addReviews(sql, famous, -2000, "pending_moderation");
            sql.sql("ANALYZE review, counted_review").update();
            // At another business, a backlog of today's reviews that the planner's statistics do not include.
            addReviews(sql, another, 50_000, "published");
            sql.sql("UPDATE review SET screened = false, address = 'x', created_at = now() WHERE business_id = ?")
                    .param(another.value())
                    .update();

            for (String plans : List.of("force_custom_plan", "force_generic_plan")) {
                sql.sql("SET LOCAL plan_cache_mode = " + plans).update();
                stepsAt(famous).forEach((step, work) -> {
                    long before = reviewsRead(sql);
                    work.run();
                    assertThat(reviewsRead(sql) - before)
                            .as("%s, with %s", step, plans)
                            .isLessThanOrEqualTo(50);
                });
            }

            long before = reviewsRead(sql);
            reader.list(famous, ReviewOrder.NEWEST, Set.of(), null, 500);
            assertThat(reviewsRead(sql) - before).as("the count itself").isGreaterThanOrEqualTo(500);
            sql.sql("ROLLBACK TO empty").update();
        });
    }

    private Map<String, Runnable> stepsAt(BusinessId business) {
        ReviewAuthor author = new ReviewAuthor(UserId.random(), "Ana");
        Map<String, Runnable> steps = new LinkedHashMap<>();
        steps.put("opening", () -> new BusinessReader(router).getListed(business));
        for (ReviewOrder order : ReviewOrder.values()) {
            PagePosition deep = new PagePosition(1, NOON.minusSeconds(40_000), "");
            steps.put("the first page by " + order, () -> page(business, order, null));
            steps.put("a deep page by " + order, () -> page(business, order, deep));
        }
        steps.put("finding one's own", () -> reader.findOwn(business, author.id()));
        steps.put("writing, screening and counting", () -> writeAndProcessReview(business, author));
        steps.put("the same for an edit", () -> writeAndProcessReview(business, author));
        return steps;
    }

    private void page(BusinessId business, ReviewOrder order, PagePosition after) {
        assertThat(reader.list(business, order, Set.of(), after, PAGE).reviews())
                .hasSize(PAGE);
    }

    private void writeAndProcessReview(BusinessId business, ReviewAuthor author) {
        ReviewContent content = new ReviewContent(new Stars(4), "Visit " + UserId.random());
        ReviewId id = fleet.connection()
                .get(ReviewWriter.class)
                .put(business, author, content, new ReviewRisk(Set.of(), "an address"), null)
                .reviewId();
        // Clears the persistence context as the end of a transaction would, so that the next step reloads the review.
        fleet.connection().get(EntityManager.class).clear();
        var unscreened = ScreeningQueries.findUnscreenedAmong(shard, List.of(id));
        assertThat(unscreened).hasSize(1);
        assertThat(CleanReviewMarker.markScreened(shard, unscreened, NOON)).isEmpty();
        new StarCountUpdater(router)
                .recount(List.of(new ReviewChanged(business, 1, id, author.id(), 1, State.ABSENT, State.ABSENT, NOON)));
    }

    private static void addReviews(JdbcClient sql, BusinessId business, int from, String status) {
        sql.sql("""
                WITH added AS (
                    INSERT INTO review (id, business_id, user_id, author_name, author_version, stars, text, status, version,
                                        content_version, screened, holds, taken_down, useful_count, generated, created_at, updated_at)
                    SELECT left(md5('review' || n), 20), :business, left(md5('user' || n), 20), 'Someone', 0, 3, 'Fine', :status, 1,
                           1, true, '{}', false, abs(n) % 5, true, at, at
                    FROM generate_series(:from, :from + 1999) n,
                         LATERAL (SELECT :noon::timestamptz - n * interval '1 second' AS at) written
                    RETURNING *)
                INSERT INTO counted_review SELECT business_id, id, stars FROM added WHERE status = 'published'""")
                .params(Map.of("business", business.value(), "from", from, "status", status, "noon", NOON.toString()))
                .update();
    }

    /** Rows and index entries that scans have read from the tables that grow with the reviews. */
    private static long reviewsRead(JdbcClient sql) {
        return sql.sql("""
                SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
                WHERE relname IN ('review', 'counted_review')
                   OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid IN ('review'::regclass, 'counted_review'::regclass))""").query(Long.class).single();
    }
}
