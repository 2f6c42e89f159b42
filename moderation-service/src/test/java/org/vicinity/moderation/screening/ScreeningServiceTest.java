package org.vicinity.moderation.screening;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.moderation.closure.persistence.ClosureMentions;
import org.vicinity.moderation.screening.persistence.ScreeningQueries;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.TextFingerprintRepository;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationReader;
import org.vicinity.store.review.ReplyModerationHandler;
import org.vicinity.store.review.ReviewConfiguration;
import org.vicinity.store.review.ReviewModerationHandler;
import org.vicinity.testsupport.TestDatabases;
import org.vicinity.testsupport.TestReviews;

class ScreeningServiceTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private static final ConfigurableApplicationContext CONTEXT = DB.openWithJpa(
            ReviewConfiguration.class,
            BusinessReader.class,
            CurrentUserResolver.class,
            TextFingerprintRepository.class,
            ModerationReader.class,
            Decisions.class,
            ClosureMentions.class,
            ReplyModerationHandler.class,
            ExternalClassifier.class,
            SuspensionEnforcer.class,
            ScreeningResultWriter.class,
            ScreeningService.class);
    private static final String SPAM = "Cheap watches at https://deals.example.org";

    private final TestReviews reviews = new TestReviews(DB);
    private final ScreeningService screening = CONTEXT.getBean(ScreeningService.class);
    private final BusinessId cafe = DB.addBusiness("Cafe");
    private final Database shard = CONTEXT.getBean(ShardRouter.class).shardOf(cafe);

    static class Decisions {
        @Bean
        DecisionExecutor decisions(ReviewModerationHandler reviews) {
            return DecisionExecutor.of(reviews);
        }
    }

    @Test
    void aReviewWithALinkIsHiddenAndQueuedWhileTheRestOfItsBatchPasses() {
        ReviewId spam = write(SPAM);
        ReviewId clean = write("Good soup");

        screen(spam, clean);

        assertThat(state(spam)).containsExactly("hidden screened");
        assertThat(state(clean)).containsExactly("published screened");
        assertThat(queued()).containsExactly(spam.value());
    }

    @Test
    void aResultForATextThatHasSinceBeenEditedChangesNothing() {
        ReviewId review = write(SPAM);
        var read = ScreeningQueries.findUnscreenedAmong(shard, List.of(review));
        reviews.update(review, "text = 'Good soup', version = 2, content_version = 2");

        screening.screen(shard, read);

        assertThat(state(review)).containsExactly("published");
        assertThat(queued()).isEmpty();
    }

    @Test
    void aNewAccountsReviewIsPublishedOnceItPasses() {
        ReviewId review = write("Good soup");
        reviews.update(review, "status = 'pending_moderation', holds = '{NEW_ACCOUNT}'");

        screen(review);

        assertThat(state(review)).containsExactly("published screened");
    }

    @Test
    void aLongTextThatAnotherAccountPostedFirstIsHidden() {
        String text =
                "We came on a rainy evening and stayed for hours, since the lentil soup was rich, the bread was still warm, and the waiter knew every wine on the list by heart.";
        ReviewId original = write(text);
        ReviewId copy = write(text);

        screen(original);
        screen(copy);

        assertThat(state(original)).containsExactly("published screened");
        assertThat(state(copy)).containsExactly("hidden screened");
    }

    @Test
    void itTakesTwoReviewersToAskWhetherAPlaceHasClosed() {
        screen(write("Closed for good."), write("Closed on Mondays."));
        assertThat(queued()).isEmpty();

        screen(write("They went out of business."));
        assertThat(queued()).containsExactly(cafe.value());
    }

    private ReviewId write(String text) {
        return reviews.add(cafe, DB.addAccount("Ana"), 4, text, Instant.now());
    }

    private void screen(ReviewId... ids) {
        screening.screen(shard, ScreeningQueries.findUnscreenedAmong(shard, List.of(ids)));
    }

    private List<String> state(ReviewId review) {
        return reviews.read(review, "concat(status, CASE WHEN screened THEN ' screened' END)");
    }

    private List<String> queued() {
        return TestDatabases.column(
                shard,
                "SELECT subject_id FROM moderation_case WHERE business_id = ? AND closed_at IS NULL",
                cafe.value());
    }
}
