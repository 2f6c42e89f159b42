package org.vicinity.store.review;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.time.Instant;
import org.hibernate.annotations.Immutable;
import org.vicinity.places.UserId;
import org.vicinity.store.entity.NewOrLoaded;

/** One version of a review, as it was left. */
@Entity
@Immutable
@Table(name = "review_history")
class Revision extends NewOrLoaded<Revision.Key> {
    @EmbeddedId
    private Key id;

    private int stars;
    private String text;

    @Enumerated(EnumType.STRING)
    private ReviewStatus status;

    private String changedBy;
    private Instant changedAt;

    @Embeddable
    record Key(String reviewId, int version) implements Serializable {}

    Revision() {}

    Revision(ReviewView review, UserId by) {
        this.id = new Key(review.id().value(), review.version());
        this.stars = review.stars();
        this.text = review.text();
        this.status = review.status();
        this.changedBy = by.value();
        this.changedAt = review.updatedAt();
    }

    @Override
    public Key getId() {
        return id;
    }

    ReviewHistory.Entry entry() {
        return new ReviewHistory.Entry(id.version(), stars, text, status, new UserId(changedBy), changedAt);
    }
}
