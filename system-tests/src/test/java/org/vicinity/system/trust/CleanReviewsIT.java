package org.vicinity.system.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.places.Stars;
import org.vicinity.places.UserId;
import org.vicinity.store.review.Author;
import org.vicinity.store.review.CleanReviews;
import org.vicinity.store.review.Hold;
import org.vicinity.store.review.Opinion;
import org.vicinity.store.review.ReviewWriter;
import org.vicinity.store.review.Risk;
import org.vicinity.store.review.Screened.Writing;
import org.vicinity.store.review.Writings;
import org.vicinity.store.shard.Database;
import org.vicinity.system.site.Site;
import org.vicinity.system.site.Spots;

class CleanReviewsIT {

    private final Site site = Site.get();
    private final BusinessId place = new BusinessId(site.add("Judged together", Spots.fresh()));
    private final Database shard = site.fleet().databases().shardOf(place);

    @Test
    void oneVerdictForManyLeavesOutWhatWasEditedSinceAndWhatIsHeld() {
        // In one transaction, so that the fleet's own screening cannot come first.
        shard.change(sql -> {
            UserId editor = UserId.random();
            ReviewId edited = write(editor, "Fine", Risk.NONE);
            ReviewId held = write(UserId.random(), "Good", new Risk(Set.of(Hold.NEW_ACCOUNT), null));
            List<ReviewId> all = List.of(
                    edited, held, write(UserId.random(), "Nice", Risk.NONE), write(UserId.random(), "Warm", Risk.NONE));
            List<Writing> judged = Writings.unscreenedAmong(shard, all);
            write(editor, "Something else", Risk.NONE);

            List<Writing> left = CleanReviews.pass(shard, judged, Instant.now());

            assertThat(judged).hasSize(4);
            assertThat(left).extracting(Writing::id).containsExactlyInAnyOrder(edited, held);
            assertThat(Writings.unscreenedAmong(shard, all))
                    .extracting(Writing::id)
                    .containsExactlyInAnyOrder(edited, held);
        });
    }

    private ReviewId write(UserId user, String text, Risk risk) {
        return site.fleet()
                .get(ReviewWriter.class)
                .put(place, new Author(user, "Ana"), new Opinion(new Stars(4), text), risk, null)
                .reviewId();
    }
}
