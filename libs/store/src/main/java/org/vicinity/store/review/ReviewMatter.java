package org.vicinity.store.review;

import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.events.ReviewChanged.State;
import org.vicinity.places.ReviewId;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Ruling;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.docket.Subject;
import org.vicinity.store.turn.Turn;

/** What moderators and screening do to a review. */
public final class ReviewMatter implements Screened {
    private final Reviews reviews;
    private final ReviewLog log;

    ReviewMatter(Reviews reviews, ReviewLog log) {
        this.reviews = reviews;
        this.log = log;
    }

    @Override
    public Kind kind() {
        return Kind.REVIEW;
    }

    @Override
    public Optional<Standing> find(Scene scene, String id) {
        return load(scene.turn(), id).flatMap(Review::standing);
    }

    @Override
    public void set(Hearing hearing, String id, Ruling ruling) {
        Turn turn = hearing.scene().turn();
        Review review = load(turn, id).orElseThrow();
        State before = review.state();
        review.rule(ruling, hearing.isOnItsMerits());
        log.changed(turn, review, before, hearing.moderator());
        if (ruling == Ruling.APPROVED) {
            Takedowns.lift(turn, review.author());
        }
        ReviewLog.tellOwner(turn, review);
    }

    @Override
    public Optional<?> show(JdbcClient sql, String id) {
        return ReviewView.where(sql, "r.id = ?", id).stream().findFirst();
    }

    @Override
    public boolean awaits(Turn turn, Writing writing) {
        return load(turn, writing.id().value())
                .filter(review -> review.awaitsScreeningOf(writing.contentVersion()))
                .isPresent();
    }

    @Override
    public void pass(Turn turn, Writing writing) {
        release(turn, writing.id(), Review::pass);
    }

    /** Every other signal is kept in PostgreSQL, so it was heeded while the limiter was away. */
    public void limiterIsBack(Turn turn, ReviewId id) {
        release(turn, id, review -> review.lift(Hold.LIMITER_DOWN::equals));
        Cases.withdraw(new Scene(turn), new Subject(Kind.REVIEW, id), Hold.LIMITER_DOWN.reason());
    }

    private void release(Turn turn, ReviewId id, Consumer<Review> change) {
        load(turn, id.value()).ifPresent(review -> {
            State before = review.state();
            change.accept(review);
            if (!review.state().equals(before)) {
                log.changed(turn, review, before, null);
            }
            ReviewLog.tellOwner(turn, review);
        });
    }

    private Optional<Review> load(Turn turn, String id) {
        return reviews.findByIdAndBusinessId(id, turn.business().value());
    }
}
