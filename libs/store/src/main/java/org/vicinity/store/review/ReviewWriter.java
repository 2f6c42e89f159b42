package org.vicinity.store.review;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.moderation.ModerationTransaction;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.rules.Ownership;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessTransaction;
import org.vicinity.store.transaction.BusinessTransactions;

/**
 * Creates, edits and deletes an author's review. Each write is one transaction: lock the business, change the review,
 * append history, and add a {@link ReviewChanged} event to the outbox, from which the rating and then the search index follow.
 */
public final class ReviewWriter {
    private static final String YOUR_REVIEW = "Your review";

    private static final String SELECT_RELATION = """
            SELECT %s = ?, bool_or(%s), bool_or(taken_down)
            FROM review WHERE business_id = ? AND user_id = ?""".formatted(Ownership.ownerSubquery("?"), Visibility.LIVE);

    private static final String INSERT_REVIEW = """
            WITH added AS (
                INSERT INTO review (id, business_id, user_id, author_name, author_version, stars, text, status, version,
                    content_version, screened, holds, taken_down, generated, created_at, updated_at, address)
                VALUES (?, ?, ?, ?, 0, ?, ?, ?, 1, 1, false, ?, false, false, ?, ?, ?) RETURNING *),
            history AS (
                INSERT INTO review_history (review_id, version, stars, text, status, changed_by, changed_at)
                SELECT id, version, stars, text, status, user_id, created_at FROM added),
            located AS (INSERT INTO locator (id, business_id) SELECT id, business_id FROM added)""";

    private final BusinessTransactions transactions;
    private final ReviewRepository reviews;
    private final ReviewChangeRecorder log;

    /** The result of a write. It is stored for idempotent retries, so it holds no text. */
    public record ReviewReceipt(
            ReviewId reviewId,
            BusinessId businessId,
            UserId userId,
            int version,
            ReviewStatus status,
            Instant createdAt,
            long businessVersion) {}

    /** A generated review, with the date that its generator chose. */
    public record GeneratedReviewInput(ReviewAuthor author, ReviewContent content, Instant writtenAt) {}

    /**
     * What a user already is to a business.
     *
     * @param takenDown a review of theirs was hidden, so all that they write there is held until a moderator approves one
     */
    private record AuthorRelation(boolean owns, boolean hasLiveReview, boolean takenDown) {}

    ReviewWriter(BusinessTransactions transactions, ReviewRepository reviews, ReviewChangeRecorder log) {
        this.transactions = transactions;
        this.reviews = reviews;
        this.log = log;
    }

    /** Creates the author's review of the business, or edits the one they have. The risk counts only for a new one. */
    public ReviewReceipt put(
            BusinessId business,
            ReviewAuthor author,
            ReviewContent content,
            ReviewRisk risk,
            @Nullable IdempotencyKey key) {
        return put(business, author, content, ExpectedVersion.ANY, risk, key);
    }

    /**
     * Refuses to change a version other than the expected one. A write that changes nothing passes, so a retry does
     * too.
     */
    public ReviewReceipt put(
            BusinessId business,
            ReviewAuthor author,
            ReviewContent content,
            ExpectedVersion expected,
            ReviewRisk risk,
            @Nullable IdempotencyKey key) {
        return transactions.execute(business, key, ReviewReceipt.class, transaction -> {
            AuthorRelation relation = relationOf(transaction, author.id());
            if (relation.owns()) {
                throw RefusedException.forbidden(
                        "You own this business, so you cannot review it. You can reply to its reviews.");
            }
            if (!relation.hasLiveReview()) {
                expected.require(null, YOUR_REVIEW);
            }
            Review review = relation.hasLiveReview()
                    ? edit(
                            transaction,
                            reviews.findLive(
                                            transaction.business().value(),
                                            author.id().value())
                                    .orElseThrow(),
                            author,
                            content,
                            expected)
                    : create(transaction, author, content, risk, relation);
            return review.receipt(transaction.version());
        });
    }

    /** The review and its history stay for moderators. Writing again makes a new review. */
    public ReviewReceipt delete(
            BusinessId business, UserId user, ExpectedVersion expected, @Nullable IdempotencyKey key) {
        return transactions.executeAnyStatus(business, key, ReviewReceipt.class, transaction -> {
            Review review = reviews.findLive(transaction.business().value(), user.value())
                    .orElseThrow(ReviewWriter::noReview);
            expected.require(review.updatedAt(), YOUR_REVIEW);
            State before = review.state();
            review.delete(transaction.now());
            log.recordChange(transaction, review, before, user);
            QueueItems.close(new ModerationTransaction(transaction), review.subject());
            SupersededReviews.deleteAll(transaction, user);
            return review.receipt(transaction.version());
        });
    }

    /** Adds those whose authors have never reviewed the business, so that a repeat adds nothing. */
    public int addGenerated(BusinessId business, List<GeneratedReviewInput> generated) {
        List<String> authors =
                generated.stream().map(it -> it.author().id().value()).toList();
        return transactions.execute(business, null, Integer.class, transaction -> {
            Set<String> done =
                    Set.copyOf(reviews.findWhoReviewed(transaction.business().value(), authors));
            List<ReviewChanged> added = generated.stream()
                    .filter(it -> !done.contains(it.author().id().value()))
                    .map(it -> log.saveRevision(
                            transaction,
                            reviews.save(Review.generated(
                                    transaction.business(), it.author(), it.content(), it.writtenAt())),
                            State.ABSENT,
                            it.author().id(),
                            it.writtenAt()))
                    .toList();
            transaction.addLocators(added.stream().map(ReviewChanged::reviewId).toList());
            Outbox.add(transaction.sql(), added);
            return added.size();
        });
    }

    public static RefusedException noReview() {
        return RefusedException.notFound("You have no review of this business");
    }

    private static AuthorRelation relationOf(BusinessTransaction transaction, UserId user) {
        String business = transaction.business().value();
        return transaction
                .sql()
                .sql(SELECT_RELATION)
                .params(business, user.value(), business, user.value())
                .query((row, n) -> new AuthorRelation(row.getBoolean(1), row.getBoolean(2), row.getBoolean(3)))
                .single();
    }

    private static Review create(
            BusinessTransaction transaction,
            ReviewAuthor author,
            ReviewContent content,
            ReviewRisk risk,
            AuthorRelation relation) {
        Set<HoldReason> holds = risk.evaluateHolds(transaction);
        if (relation.takenDown()) {
            holds.add(HoldReason.HIDDEN_BEFORE);
        }
        Review review = insert(transaction, author, content, new ReviewRisk(holds, risk.address()));
        if (content.photos() != null && !content.photos().isEmpty()) {
            attach(transaction, review, content);
        }
        if (!review.moderationReasons().isEmpty()) {
            QueueItems.open(
                    new ModerationTransaction(transaction), review.subject(), author.id(), review.moderationReasons());
        }
        if (holds.contains(HoldReason.BUSINESS_BURST)) {
            ReviewRisk.openFloodAlert(transaction);
        }
        return review;
    }

    /**
     * Inserts the review, its history, its locator and its event in one statement. It bypasses the entity manager,
     * because a new review is the most common write, so the returned entity is not managed.
     */
    private static Review insert(
            BusinessTransaction transaction, ReviewAuthor author, ReviewContent content, ReviewRisk risk) {
        Review review = new Review(transaction.business(), author, content, risk, transaction.now());
        Outbox.addWith(
                transaction.sql(),
                INSERT_REVIEW,
                Arrays.<@Nullable Object>asList(
                        review.getId(),
                        transaction.business().value(),
                        author.id().value(),
                        author.name(),
                        content.stars().value(),
                        content.text(),
                        review.state().status(),
                        SqlValues.texts(review.holds(), HoldReason::name),
                        SqlValues.time(transaction.now()),
                        SqlValues.time(transaction.now()),
                        risk.address()),
                List.of(review.changedEvent(transaction, State.ABSENT)));
        return review;
    }

    private Review edit(
            BusinessTransaction transaction,
            Review review,
            ReviewAuthor author,
            ReviewContent content,
            ExpectedVersion expected) {
        State before = review.state();
        Instant replaced = review.updatedAt();
        if (review.edit(author, content, attach(transaction, review, content), transaction.now())) {
            QueueItems.renew(
                    new ModerationTransaction(transaction), review.subject(), author.id(), review.moderationReasons());
        }
        if (!review.updatedAt().equals(replaced)) {
            expected.require(replaced, YOUR_REVIEW);
            ReviewChangeRecorder.notifyOwner(transaction, review);
        }
        log.recordChange(transaction, review, before, author.id());
        return review;
    }

    private static boolean attach(BusinessTransaction transaction, Review review, ReviewContent content) {
        return content.photos() != null
                && ReviewPhotos.replace(transaction, review.id(), review.author(), content.photos());
    }
}
