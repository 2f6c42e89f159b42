package org.vicinity.store.review;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.MovedException;
import org.vicinity.identity.PhotoId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.places.PagePosition;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.rules.Ownership;
import org.vicinity.store.rules.Visibility;
import org.vicinity.store.transaction.BusinessLock;
import org.vicinity.store.transaction.BusinessTransactions;

/** Reads reviews from their shard, with no cache. */
public final class ReviewReader {
    private final ShardRouter router;
    private final BusinessTransactions transactions;

    /**
     * The reviews are at least as new as that version of the business.
     *
     * @param scores the vote count that each review was ranked by, when sorted by most useful
     */
    public record ReviewListPage(long businessVersion, List<ReviewDetails> reviews, Map<ReviewId, Integer> scores) {
        public PagePosition positionOf(ReviewDetails review) {
            return new PagePosition(
                    scores.getOrDefault(review.id(), 0),
                    review.createdAt(),
                    review.id().value());
        }
    }

    /**
     * @param involved the user has reviewed the business, even if they deleted that review, or owns it, so a cached
     *     list may lack what they wrote
     */
    public record OwnReview(Optional<ReviewDetails> live, boolean involved) {}

    public ReviewReader(ShardRouter router, BusinessTransactions transactions) {
        this.router = router;
        this.transactions = transactions;
    }

    /** Published reviews, except those by the given users. Refuses a business that is not listed. */
    public ReviewListPage list(
            BusinessId business,
            ReviewOrder order,
            Set<UserId> excludedUsers,
            @Nullable PagePosition after,
            int limit) {
        return list(business, order, excludedUsers, after, null, limit);
    }

    /** @param votesAt the version of the business whose votes decide the order; null for the current one */
    public ReviewListPage list(
            BusinessId business,
            ReviewOrder order,
            Set<UserId> excludedUsers,
            @Nullable PagePosition after,
            @Nullable Long votesAt,
            int limit) {
        PagePosition from = PagePosition.orTop(after);
        return readIfListed(
                business,
                (sql, version) -> order == ReviewOrder.USEFUL
                        ? ReviewVoteRanking.page(
                                sql, business, Objects.requireNonNullElse(votesAt, version), excludedUsers, from, limit)
                        : new ReviewListPage(
                                version,
                                ReviewDetails.where(
                                        sql,
                                        """
                business_id = ? AND %s AND user_id <> ALL (?) AND (created_at, id) < (?, ?)
                ORDER BY created_at DESC, id DESC LIMIT ?""".formatted(Visibility.PUBLISHED),
                                        business.value(),
                                        SqlValues.texts(excludedUsers),
                                        SqlValues.time(from.at()),
                                        from.id(),
                                        limit),
                                Map.of()));
    }

    public OwnReview findOwn(BusinessId business, UserId user) {
        return readIfListed(business, (sql, version) -> {
            Optional<ReviewDetails> latest = ReviewDetails.where(
                            sql,
                            "business_id = ? AND user_id = ? ORDER BY status IN ('deleted', 'superseded') LIMIT 1",
                            business.value(),
                            user.value())
                    .stream()
                    .findFirst();
            if (latest.filter(review -> review.status().toModerationStatus().isPresent())
                    .isEmpty()) {
                // During a merge the review may be at the other business, so "none" would be a guess.
                BusinessLock.requireUnfrozen(sql, List.of(business));
            }
            return new OwnReview(
                    latest.filter(review -> review.status().toModerationStatus().isPresent()),
                    latest.isPresent() || Ownership.owns(sql, user, business));
        });
    }

    /** Finds a review of any status. */
    public Optional<ReviewDetails> find(ReviewId id) {
        return transactions.readOnBusinessShard(
                id,
                sql -> ReviewDetails.where(sql, "id = ?", id.value()).stream().findFirst());
    }

    /** Includes photos that are being processed or are hidden, but not refused ones. */
    public List<PhotoId> attachedPhotos(ReviewDetails review) {
        return router.bucketShard(review.businessId())
                .read(sql -> sql.sql(
                                "SELECT id FROM photo WHERE review_id = ? AND status <> 'deleted' AND failure IS NULL ORDER BY position")
                        .param(review.id().value())
                        .query((row, n) -> new PhotoId(row.getString(1)))
                        .list());
    }

    /** The review that superseded this one, or else itself. */
    public ReviewId resolveCurrentId(ReviewId id) {
        return transactions
                .readOnBusinessShard(id, sql -> SupersededReviews.successorOf(sql, id))
                .orElse(id);
    }

    /** Those that exist, whatever their status, in no order. */
    List<ReviewDetails> findAll(Collection<ReviewRef> refs) {
        return router.readEach(
                refs,
                ReviewRef::businessId,
                (sql, shardRefs) ->
                        ReviewDetails.where(sql, "id = ANY (?)", SqlValues.texts(shardRefs, ReviewRef::reviewId)));
    }

    /** Refuses a business that is not listed, and throws {@link MovedException} for one that was merged. */
    private <T> T readIfListed(BusinessId business, BiFunction<JdbcClient, Long, T> read) {
        return router.bucketShard(business)
                .read(sql -> sql.sql("SELECT version FROM business WHERE id = ? AND " + Visibility.LISTED)
                        .param(business.value())
                        .query((row, n) -> row.getLong(1))
                        .optional()
                        .map(version -> read.apply(sql, version)))
                .orElseThrow(() -> {
                    BusinessId canonical = new BusinessReader(router).resolveCanonicalId(business);
                    return canonical.equals(business) ? business.notFound() : new MovedException(business, canonical);
                });
    }
}
