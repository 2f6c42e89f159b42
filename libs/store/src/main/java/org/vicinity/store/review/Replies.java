package org.vicinity.store.review;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Caller;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.places.ReviewId;
import org.vicinity.places.Role;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.docket.Subject;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.turn.Turn;
import org.vicinity.store.turn.Turns;

/** An owner's writes. A reply that was hidden, like a review, does not come back by being changed or posted again. */
public final class Replies {
    private final Turns turns;

    public record Receipt(BusinessId businessId, long businessVersion, ReviewStatus status) {}

    public Replies(Turns turns) {
        this.turns = turns;
    }

    public Receipt put(ReviewId review, Caller by, String text, @Nullable RequestKey key) {
        return asOwner(review, by, key, turn -> {
            ReviewView.published(turn, review);
            ReviewStatus status = turn.sql()
                    .sql("""
                    INSERT INTO reply AS r VALUES (:review, :user, :text, 'published', 1, false, false, :now, :now)
                    ON CONFLICT (review_id) DO UPDATE SET
                        user_id = :user, text = :text, updated_at = :now, content_version = r.content_version + 1,
                        screened = r.screened AND r.text = :text,
                        status = CASE WHEN r.taken_down OR r.status = 'pending_moderation' THEN 'pending_moderation' ELSE 'published' END,
                        created_at = CASE WHEN r.status = 'deleted' THEN :now ELSE r.created_at END
                    RETURNING status""")
                    .params(Map.of(
                            "review",
                            review.value(),
                            "user",
                            by.id().value(),
                            "text",
                            text,
                            "now",
                            Columns.time(turn.now())))
                    .query((row, n) -> ReviewStatus.get(row.getString(1)))
                    .single();
            Cases.renew(
                    new Scene(turn),
                    new Subject(Kind.REPLY, review),
                    by.id(),
                    status == ReviewStatus.PUBLISHED
                            ? List.of()
                            : List.of("An earlier reply to this review was hidden or held"));
            return status;
        });
    }

    public Receipt delete(ReviewId review, Caller by, @Nullable RequestKey key) {
        return asOwner(review, by, key, turn -> {
            int deleted = turn.sql()
                    .sql(
                            "UPDATE reply SET status = 'deleted', text = '', screened = true WHERE review_id = ? AND status <> 'deleted'")
                    .param(review.value())
                    .update();
            if (deleted == 0) {
                throw Refusal.notFound("This review has no reply");
            }
            Cases.close(new Scene(turn), new Subject(Kind.REPLY, review));
            return ReviewStatus.DELETED;
        });
    }

    private Receipt asOwner(ReviewId review, Caller by, @Nullable RequestKey key, Function<Turn, ReviewStatus> write) {
        return turns.take(review, key, Receipt.class, turn -> {
            if (!turn.isOwnedBy(by.id()) && !by.is(Role.ADMIN)) {
                throw Refusal.forbidden("Only the owner of the business can reply to its reviews");
            }
            ReviewStatus status = write.apply(turn);
            ReviewEvents.touch(turn.sql(), List.of(review), turn.now());
            return new Receipt(turn.business(), turn.version(), status);
        });
    }
}
