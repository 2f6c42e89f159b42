package org.vicinity.store.review;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.vicinity.events.ReviewChanged;
import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.places.UserId;
import org.vicinity.store.entity.NewOrLoaded;

/** One person's review of one business. Changed only under that business's lock; each change is a new version. */
@Entity
class Review extends NewOrLoaded<String> {
    @Id
    private String id;

    private String businessId;
    private String userId;
    private String authorName;
    private int authorVersion;
    private int stars;
    private String text;

    @Enumerated(EnumType.STRING)
    private ReviewStatus status;

    private int version;
    private boolean generated;
    private Instant createdAt;
    private Instant updatedAt;

    Review() {}

    Review(BusinessId business, Author author, Opinion opinion, boolean generated, Instant at) {
        this.id = ReviewId.newIn(business.bucket()).value();
        this.businessId = business.value();
        this.userId = author.id().value();
        this.authorName = author.name();
        this.stars = opinion.stars().value();
        this.text = opinion.text();
        this.status = ReviewStatus.PUBLISHED;
        this.version = 1;
        this.generated = generated;
        this.createdAt = at;
        this.updatedAt = at;
    }

    @Override
    public String getId() {
        return id;
    }

    void edit(Author author, Opinion opinion, Instant at) {
        advance(at);
        stars = opinion.stars().value();
        text = opinion.text();
        // A name that was copied from the account is newer than the one in a token may be.
        if (authorVersion == 0) {
            authorName = author.name();
        }
    }

    void delete(Instant at) {
        advance(at);
        status = ReviewStatus.DELETED;
    }

    ReviewChanged.State state() {
        return new ReviewChanged.State(stars, status.id());
    }

    ReviewView view() {
        return new ReviewView(
                new ReviewId(id),
                new BusinessId(businessId),
                new Author(new UserId(userId), authorName),
                stars,
                text,
                status,
                version,
                generated,
                createdAt,
                updatedAt);
    }

    private void advance(Instant at) {
        if (status == ReviewStatus.DELETED) {
            throw new IllegalStateException("Review " + id + " is deleted, and cannot change");
        }
        version++;
        updatedAt = at;
    }
}
