package org.vicinity.store.review;

import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.moderation.ModerationStatus;
import org.vicinity.store.moderation.ModerationSubject;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.transaction.BusinessTransaction;

/** Applies moderators' decisions and screening results to a review. */
public final class ReviewModerationHandler implements ScreenedTextHandler {
    private final ReviewRepository reviews;
    private final ReviewChangeRecorder log;

    ReviewModerationHandler(ReviewRepository reviews, ReviewChangeRecorder log) {
        this.reviews = reviews;
        this.log = log;
    }

    @Override
    public SubjectKind kind() {
        return SubjectKind.REVIEW;
    }

    @Override
    public Optional<SubjectState> find(ModerationTransaction transaction, String id) {
        return load(transaction.businessTransaction(), id).flatMap(Review::subjectState);
    }

    @Override
    public void setStatus(ActiveDecision decision, String id, ModerationStatus status) {
        BusinessTransaction transaction = decision.transaction().businessTransaction();
        Review review = load(transaction, id).orElseThrow();
        State before = review.state();
        review.applyDecision(status, decision.isDirect());
        log.recordChange(transaction, review, before, decision.moderator());
        if (status == ModerationStatus.APPROVED) {
            liftTakedown(transaction, review.author());
        }
        ReviewChangeRecorder.notifyOwner(transaction, review);
    }

    @Override
    public Optional<?> findDetails(JdbcClient sql, String id) {
        return ReviewDetails.where(sql, "r.id = ?", id).stream().findFirst();
    }

    @Override
    public boolean awaitsScreening(BusinessTransaction transaction, TextVersion textVersion) {
        return load(transaction, textVersion.id().value())
                .filter(review -> review.awaitsScreeningOf(textVersion.contentVersion()))
                .isPresent();
    }

    @Override
    public void markScreened(BusinessTransaction transaction, TextVersion textVersion) {
        release(transaction, textVersion.id(), Review::passScreening);
    }

    /**
     * Lifts the hold placed while the rate limiter was down. This is safe because every other risk signal is in
     * PostgreSQL, and was checked at the time.
     */
    public void liftLimiterHold(BusinessTransaction transaction, ReviewId id) {
        release(transaction, id, review -> review.liftHolds(HoldReason.LIMITER_DOWN::equals));
        QueueItems.withdraw(
                new ModerationTransaction(transaction),
                new ModerationSubject(SubjectKind.REVIEW, id),
                HoldReason.LIMITER_DOWN.reason());
    }

    private void release(BusinessTransaction transaction, ReviewId id, Consumer<Review> change) {
        load(transaction, id.value()).ifPresent(review -> {
            State before = review.state();
            change.accept(review);
            if (!review.state().equals(before)) {
                log.recordChange(transaction, review, before, null);
            }
            ReviewChangeRecorder.notifyOwner(transaction, review);
        });
    }

    private Optional<Review> load(BusinessTransaction transaction, String id) {
        return reviews.findByIdAndBusinessId(id, transaction.business().value());
    }

    /** Once an author's review is hidden, all that they write there is held until a moderator approves one. */
    private static void liftTakedown(BusinessTransaction transaction, UserId author) {
        transaction
                .sql()
                .sql(
                        "UPDATE review SET taken_down = false WHERE business_id = ? AND user_id = ? AND taken_down AND status <> 'superseded'")
                .params(transaction.business().value(), author.value())
                .update();
    }
}
