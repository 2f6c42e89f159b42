package org.vicinity.store.review;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.events.ReviewChanged;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.turn.Turn;

/** New reviews are most of all writes, so they are stored in one statement, past the entity manager. */
final class FirstVersions {
    private static final String INSERT = """
            WITH added AS (
                INSERT INTO review (id, business_id, user_id, author_name, author_version, stars, text, status, version,
                    content_version, screened, holds, taken_down, generated, created_at, updated_at, address)
                VALUES (?, ?, ?, ?, 0, ?, ?, ?, 1, 1, false, ?, false, false, ?, ?, ?) RETURNING *),
            history AS (
                INSERT INTO review_history (review_id, version, stars, text, status, changed_by, changed_at)
                SELECT id, version, stars, text, status, user_id, created_at FROM added),
            located AS (INSERT INTO locator (id, business_id) SELECT id, business_id FROM added)""";

    private FirstVersions() {}

    /** With its history, its locator and its event. The review that is returned is not managed. */
    static Review add(Turn turn, Author author, Opinion opinion, Risk risk) {
        Review review = new Review(turn.business(), author, opinion, risk, turn.now());
        Outbox.addWith(
                turn.sql(),
                INSERT,
                Arrays.<@Nullable Object>asList(
                        review.getId(),
                        turn.business().value(),
                        author.id().value(),
                        author.name(),
                        opinion.stars().value(),
                        opinion.text(),
                        review.state().status(),
                        Columns.texts(review.holds(), Hold::name),
                        Columns.time(turn.now()),
                        Columns.time(turn.now()),
                        risk.address()),
                List.of(ReviewLog.eventOf(turn, review, ReviewChanged.State.ABSENT)));
        return review;
    }
}
