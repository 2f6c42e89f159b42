package org.vicinity.store.review;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.places.ReviewId;
import org.vicinity.places.UserId;
import org.vicinity.store.business.BusinessLock;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Databases;

/** Each write is one transaction: lock the business, change the review, append history, add the event. */
public final class ReviewWriter {
    private final Databases databases;
    private final Idempotency idempotency;
    private final Reviews reviews;
    private final Revisions revisions;
    private final Clock clock;

    /** The answer to a write. It is stored for repeats, so it holds no text. */
    public record Receipt(
            ReviewId reviewId,
            BusinessId businessId,
            UserId userId,
            int version,
            ReviewStatus status,
            Instant createdAt,
            long businessVersion) {

        static Receipt of(ReviewView review, long businessVersion) {
            return new Receipt(
                    review.id(),
                    review.businessId(),
                    review.author().id(),
                    review.version(),
                    review.status(),
                    review.createdAt(),
                    businessVersion);
        }
    }

    /** A review that a program made up, dated as it chose. */
    public record Generated(Author author, Opinion opinion, Instant writtenAt) {}

    ReviewWriter(Databases databases, Reviews reviews, Revisions revisions, Clock clock) {
        this.databases = databases;
        this.idempotency = new Idempotency(databases);
        this.reviews = reviews;
        this.revisions = revisions;
        this.clock = clock;
    }

    /** Creates the author's review of the business, or edits the one they have. */
    public Receipt put(BusinessId business, Author author, Opinion opinion, @Nullable RequestKey key) {
        return idempotency.onShardOf(business, key, Receipt.class, sql -> {
            long businessVersion = BusinessLock.takeListed(sql, business);
            Optional<Review> live =
                    reviews.findLive(business.value(), author.id().value());
            if (live.isEmpty()) {
                Review review = new Review(business, author, opinion, false, clock.instant());
                create(sql, List.of(review), businessVersion);
                return Receipt.of(review.view(), businessVersion);
            }
            State before = live.get().state();
            live.get().edit(author, opinion, clock.instant());
            return changed(sql, live.get(), before, businessVersion);
        });
    }

    /** The review and its history stay for moderators. Writing again makes a new review. */
    public Receipt delete(BusinessId business, UserId user, @Nullable RequestKey key) {
        return idempotency.onShardOf(business, key, Receipt.class, sql -> {
            long businessVersion = BusinessLock.takeListed(sql, business);
            Review review = reviews.findLive(business.value(), user.value()).orElseThrow(ReviewWriter::noReview);
            State before = review.state();
            review.delete(clock.instant());
            return changed(sql, review, before, businessVersion);
        });
    }

    /** Adds those whose authors have never reviewed the business, so that a repeat adds nothing. */
    public int addGenerated(BusinessId business, List<Generated> generated) {
        List<String> authors =
                generated.stream().map(it -> it.author().id().value()).toList();
        return databases.shardOf(business).transact(sql -> {
            long businessVersion = BusinessLock.takeListed(sql, business);
            Set<String> done = Set.copyOf(reviews.findWhoReviewed(business.value(), authors));
            List<Review> fresh = generated.stream()
                    .filter(it -> !done.contains(it.author().id().value()))
                    .map(it -> new Review(business, it.author(), it.opinion(), true, it.writtenAt()))
                    .toList();
            create(sql, fresh, businessVersion);
            return fresh.size();
        });
    }

    public static Refusal noReview() {
        return Refusal.notFound("You have no review of this business");
    }

    private void create(JdbcClient sql, List<Review> fresh, long businessVersion) {
        fresh.forEach(reviews::save);
        List<ReviewView> views = fresh.stream().map(Review::view).toList();
        sql.sql("INSERT INTO review_locator SELECT * FROM unnest(?::text[], ?::text[])")
                .params(Columns.texts(views, ReviewView::id), Columns.texts(views, ReviewView::businessId))
                .update();
        Outbox.add(
                sql,
                views.stream()
                        .map(review -> remember(review, State.ABSENT, businessVersion))
                        .toList());
    }

    private Receipt changed(JdbcClient sql, Review review, State before, long businessVersion) {
        Outbox.add(sql, List.of(remember(review.view(), before, businessVersion)));
        return Receipt.of(review.view(), businessVersion);
    }

    private ReviewChanged remember(ReviewView review, State before, long businessVersion) {
        revisions.save(new Revision(review, review.author().id()));
        return review.changed(before, review.state(), businessVersion, clock.instant());
    }
}
