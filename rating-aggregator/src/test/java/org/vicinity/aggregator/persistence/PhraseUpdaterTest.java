package org.vicinity.aggregator.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.maintenance.audit.RatingCheck;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.review.ReviewPhraseTable;
import org.vicinity.store.transaction.BusinessLock;
import org.vicinity.testsupport.TestDatabases;
import org.vicinity.testsupport.TestReviews;

class PhraseUpdaterTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private static final Instant NOW = Instant.parse("2027-01-31T12:00:00Z");
    private static final State PUBLISHED = new State(5, "published");

    private final ShardRouter router = DB.router();
    private final TestReviews reviews = new TestReviews(DB);
    private final PhraseUpdater updater = new PhraseUpdater(router, Clock.systemUTC());
    private final BusinessId cafe = DB.addBusiness("Cafe");
    private final Database shard = router.shardOf(cafe);
    private final ReviewId first = add(cafe, "Try the cardamom bun");
    private final ReviewId second = add(cafe, "A fine cardamom bun");

    @Test
    void onlyDifferentPhrasesRaiseTheVersion() {
        long before = version();
        reviews.takeEvents(BusinessChanged.class);

        assertThat(update()).containsExactly("cardamom bun");
        assertThat(reviews.takeEvents(BusinessChanged.class))
                .filteredOn(event -> event.businessId().equals(cafe))
                .hasSize(1);
        assertThat(version()).isEqualTo(before + 1);

        edit(first, "I like the cardamom bun");
        assertThat(update()).containsExactly("cardamom bun");
        assertThat(version()).as("raised by the edit alone").isEqualTo(before + 2);

        announce(cafe, first, 2, PUBLISHED);
        assertThat(update()).as("after a vote").containsExactly("cardamom bun");
        assertThat(version()).isEqualTo(before + 2);
    }

    @Test
    void anEditDuringAnUpdateIsReadNextAndALateResultIsDropped() {
        List<PhraseUpdater.PlaceTexts> early = updater.read(List.of(cafe));
        edit(second, "Only tea today");
        updater.save(early);
        assertThat(update()).isEmpty();

        updater.save(early);
        assertThat(phrases()).isEmpty();
    }

    @Test
    void aVoteMarksNothing() {
        update();
        announce(cafe, first, 1, PUBLISHED);

        assertThat(TestDatabases.column(
                        shard,
                        "SELECT business_id FROM review_phrases WHERE business_id = ? AND stale_version IS NOT NULL",
                        cafe.value()))
                .isEmpty();
    }

    @Test
    void aChangedReviewGoesBeforeABacklogOfNewOnes() {
        update();
        Stream.generate(() -> DB.addBusiness(BusinessId.newIn(cafe.bucket()), "Other", 1, 1))
                .limit(51)
                .forEach(other -> add(other, "Fine"));
        edit(second, "Only tea today");
        shard.change(sql -> sql.sql("UPDATE review_phrases SET due_at = least(due_at, now())")
                .update());

        assertThat(updater.updateBatch(shard)).as("more are due").isTrue();
        assertThat(phrases()).isEmpty();
    }

    @Test
    void reconcilingFindsAnEditWhoseEventWasLost() {
        RatingCheck check = new RatingCheck(router, Clock.systemUTC());
        List<String> keys = List.of(cafe.value());
        update();
        assertThat(check.compare(keys)).isEmpty();

        reviews.update(second, "text = 'Only tea today', content_version = 2");
        assertThat(check.compare(keys)).hasSize(1);
        check.repair(keys);

        assertThat(update()).isEmpty();
        assertThat(check.compare(keys)).isEmpty();
    }

    @Test
    void reviewsFromAnEarlierReleaseGetTheirPhrases() {
        BusinessId place = new BusinessId("01bbbbbbbbbbbbbbbbbb");
        try (TestDatabases old = TestDatabases.ofFirstRelease()) {
            Database oldShard = old.router().shards().get(1);
            TestDatabases.execute(oldShard, """
                    INSERT INTO review SELECT (jsonb_populate_record(r, jsonb_build_object(
                        'id', '01r' || n, 'user_id', '01u' || n, 'text', 'Try the quince tart'))).*
                    FROM review r, generate_series(1, 2) n""");
            TestDatabases.execute(oldShard, "UPDATE business_stats SET stars_5 = 2");
            SchemaMigrator.migrate(old.router());

            new PhraseUpdater(old.router(), Clock.systemUTC()).updateBatch(oldShard);

            assertThat(ReviewPhraseTable.read(old.router(), new BusinessReader(old.router()).findAll(List.of(place))))
                    .containsEntry(place, List.of("quince tart"));
        }
    }

    private ReviewId add(BusinessId business, String text) {
        ReviewId review = reviews.add(business, UserId.random(), 5, text, NOW);
        announce(business, review, 1, State.ABSENT);
        return review;
    }

    /** With the same stars. */
    private void edit(ReviewId review, String text) {
        reviews.update(review, "text = '" + text + "', version = 2, content_version = 2");
        shard.change(sql -> BusinessLock.raiseVersions(sql, List.of(cafe)));
        announce(cafe, review, 2, PUBLISHED);
    }

    private void announce(BusinessId business, ReviewId review, int version, State before) {
        new StarCountUpdater(router)
                .recount(List.of(
                        new ReviewChanged(business, 1, review, UserId.random(), version, before, PUBLISHED, NOW)));
    }

    /** Ends every pause, and updates all that is stale. */
    private List<String> update() {
        shard.change(sql -> sql.sql("UPDATE review_phrases SET due_at = now()").update());
        boolean more = true;
        while (more) {
            more = updater.updateBatch(shard);
        }
        return phrases();
    }

    private List<String> phrases() {
        return ReviewPhraseTable.read(router, new BusinessReader(router).findAll(List.of(cafe)))
                .getOrDefault(cafe, List.of());
    }

    private long version() {
        return new BusinessReader(router).getListed(cafe).version();
    }
}
