package org.vicinity.store.review;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.vicinity.events.NoticeGiven;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.identity.UserId;
import org.vicinity.store.transaction.BusinessTransaction;

/**
 * Records each new version of a review: its history row, its event, and a business event if its photos appear or
 * disappear.
 */
final class ReviewChangeRecorder {
    private final ReviewRepository reviews;
    private final RevisionRepository revisions;

    ReviewChangeRecorder(ReviewRepository reviews, RevisionRepository revisions) {
        this.reviews = reviews;
        this.revisions = revisions;
    }

    /** @param by null for screening */
    void recordChange(BusinessTransaction transaction, Review review, State before, @Nullable UserId by) {
        transaction.publish(saveRevision(transaction, review, before, by, transaction.now()));
        reviews.flush();
        if (!before.status().equals(review.state().status())
                && ReviewPhotos.hasPhotos(transaction.sql(), review.id())) {
            transaction.publishBusinessChanged();
        }
    }

    ReviewChanged saveRevision(
            BusinessTransaction transaction, Review review, State before, @Nullable UserId by, Instant at) {
        revisions.save(review.revision(by, at));
        return review.changedEvent(transaction, before);
    }

    /** Notifies the owner only once the review has passed screening, so that they are not sent to read abuse. */
    static void notifyOwner(BusinessTransaction transaction, Review review) {
        if (review.isScreenedAndPublished()) {
            transaction
                    .owner()
                    .ifPresent(owner -> transaction.publish(
                            new NoticeGiven(owner, NoticeGiven.About.REVIEW, review.getId(), transaction.now())));
        }
    }
}
