package org.vicinity.aggregator.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.ReviewChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.testsupport.TestDatabases;
import org.vicinity.testsupport.TestReviews;

class StarCountUpdaterTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private static final Instant COMMITTED = Instant.parse("2027-01-31T12:00:00Z");

    private final TestReviews reviews = new TestReviews(DB);
    private final StarCountUpdater ledger = new StarCountUpdater(DB.router());
    private final BusinessId cafe = DB.addBusiness("Cafe");

    @Test
    void aRepeatedEventCountsOnceAndAnnouncesOneChange() {
        ReviewId review = reviews.add(cafe, 4);
        reviews.takeEvents(BusinessChanged.class);

        ledger.recount(List.of(event(cafe, review, COMMITTED.plusSeconds(1)), event(cafe, review, COMMITTED)));
        ledger.recount(List.of(event(cafe, review, COMMITTED)));

        assertThat(histogram(cafe)).containsExactly(0, 0, 0, 1, 0);
        assertThat(reviews.takeEvents(BusinessChanged.class)).containsExactly(new BusinessChanged(cafe, 2, COMMITTED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "pending_moderation", "superseded", "deleted"})
    void aReviewCountsOnlyWhileItIsPublished(String status) {
        ReviewId review = reviews.add(cafe, 2);
        List<ReviewChanged> events = List.of(event(cafe, review, COMMITTED));
        ledger.recount(events);

        reviews.update(review, "status = '" + status + "'");
        ledger.recount(events);
        assertThat(histogram(cafe)).containsOnly(0);

        reviews.update(review, "status = 'published', stars = 5");
        ledger.recount(events);
        assertThat(histogram(cafe)).containsExactly(0, 0, 0, 0, 1);
    }

    @Test
    void aReviewThatAMergeMovesOnItsShardEndsUpCountedOnlyAtTheSurvivor() {
        BusinessId survivor = DB.addBusiness(BusinessId.newIn(cafe.bucket()), "Café", 51.5, -0.12);
        ReviewId review = reviews.add(cafe, 3);
        ledger.recount(List.of(event(cafe, review, COMMITTED)));

        reviews.update(review, "business_id = '" + survivor + "'");
        ledger.recount(List.of(event(survivor, review, COMMITTED), event(cafe, review, COMMITTED)));

        assertThat(histogram(cafe)).containsOnly(0);
        assertThat(histogram(survivor)).containsExactly(0, 0, 1, 0, 0);
    }

    @Test
    void eventsInAnyOrderAndRepeatedBetweenEditsGiveTheReviewsTotals() {
        Random random = new Random(1);
        List<ReviewId> ids =
                Stream.generate(() -> reviews.add(cafe, 1)).limit(10).toList();
        int[] stars = new int[ids.size()];
        List<ReviewChanged> undelivered = new ArrayList<>();
        for (int edit = 0; edit < 60; edit++) {
            int i = edit < stars.length ? edit : random.nextInt(stars.length);
            stars[i] = random.nextInt(6);
            reviews.update(
                    ids.get(i), stars[i] == 0 ? "status = 'hidden'" : "status = 'published', stars = " + stars[i]);
            undelivered.addAll(Collections.nCopies(1 + random.nextInt(2), event(cafe, ids.get(i), COMMITTED)));
            Collections.shuffle(undelivered, random);
            List<ReviewChanged> batch = undelivered.subList(0, Math.min(undelivered.size(), random.nextInt(3)));
            ledger.recount(batch);
            batch.clear();
        }
        ledger.recount(undelivered);

        assertThat(histogram(cafe))
                .isEqualTo(IntStream.rangeClosed(1, 5)
                        .mapToObj(n -> (int)
                                Arrays.stream(stars).filter(given -> given == n).count())
                        .toList());
    }

    /** Its states are untrue, since the ledger must read the review itself. */
    private static ReviewChanged event(BusinessId business, ReviewId review, Instant committedAt) {
        return new ReviewChanged(
                business,
                1,
                review,
                UserId.random(),
                1,
                ReviewChanged.State.ABSENT,
                ReviewChanged.State.ABSENT,
                committedAt);
    }

    private static List<Integer> histogram(BusinessId business) {
        return TestDatabases.column(
                        DB.router().shardOf(business),
                        "SELECT unnest(ARRAY[stars_1, stars_2, stars_3, stars_4, stars_5]) FROM business_stats WHERE business_id = ?",
                        business.value())
                .stream()
                .map(Integer::valueOf)
                .toList();
    }
}
