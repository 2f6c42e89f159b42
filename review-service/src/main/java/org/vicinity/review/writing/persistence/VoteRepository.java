package org.vicinity.review.writing.persistence;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.review.ReviewDetails;
import org.vicinity.store.review.ReviewEvents;
import org.vicinity.store.review.ReviewVoteRanking;
import org.vicinity.store.transaction.BusinessTransactions;

/**
 * Stores "useful" votes, one for each user and review. Repeating a vote, or removing one that does not exist, succeeds
 * and changes nothing.
 */
@Component
public final class VoteRepository {
    private final ShardRouter router;
    private final BusinessTransactions transactions;

    public record VoteReceipt(BusinessId businessId, long businessVersion, int usefulCount) {}

    public VoteRepository(ShardRouter router, BusinessTransactions transactions) {
        this.router = router;
        this.transactions = transactions;
    }

    public VoteReceipt set(ReviewId id, UserId voter, boolean useful, @Nullable IdempotencyKey key) {
        return transactions.execute(id, key, VoteReceipt.class, transaction -> {
            ReviewDetails review = ReviewDetails.getPublished(transaction, id);
            if (useful && review.author().id().equals(voter)) {
                throw RefusedException.forbidden("You cannot vote for your own review");
            }
            int changed = transaction
                    .sql()
                    .sql(
                            useful
                                    ? "INSERT INTO review_vote VALUES (?, ?) ON CONFLICT DO NOTHING"
                                    : "DELETE FROM review_vote WHERE review_id = ? AND user_id = ?")
                    .params(id.value(), voter.value())
                    .update();
            int count = review.usefulCount() + (useful ? changed : -changed);
            if (changed > 0) {
                ReviewVoteRanking.setCount(transaction, review, count);
                ReviewEvents.publishChanged(transaction.sql(), List.of(id), transaction.now());
            }
            return new VoteReceipt(transaction.business(), transaction.version(), count);
        });
    }

    /** Those of the given reviews, all of one business, that the user has voted for. */
    public List<ReviewId> findVotedAmong(UserId voter, BusinessId business, List<ReviewId> reviewIds) {
        return router.bucketShard(business)
                .read(sql -> sql.sql("SELECT review_id FROM review_vote WHERE user_id = ? AND review_id = ANY (?)")
                        .params(voter.value(), SqlValues.texts(reviewIds))
                        .query((row, n) -> new ReviewId(row.getString(1)))
                        .list());
    }
}
