package org.vicinity.store.merge;

import java.util.List;
import org.vicinity.places.DocketId;
import org.vicinity.places.UserId;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.docket.Subject;
import org.vicinity.store.turn.Turn;

/** Who owns a business once claims have come or gone. */
final class Owners {
    private record Displaced(DocketId claim, UserId user) {
        Subject subject() {
            return new Subject(Kind.CLAIM, claim);
        }
    }

    private Owners() {}

    /** An owner who arrives takes a business that has none. Otherwise a moderator settles it, as any rival claim. */
    static void settle(Turn turn) {
        Scene scene = new Scene(turn);
        List<Displaced> arrivals = turn.sql()
                .sql("SELECT id, user_id FROM claim WHERE business_id = ? AND displaced ORDER BY created_at")
                .param(turn.business().value())
                .query((row, n) -> new Displaced(new DocketId(row.getString(1)), new UserId(row.getString(2))))
                .list();
        for (Displaced arrival : arrivals) {
            if (turn.owner().isEmpty()) {
                turn.sql()
                        .sql("UPDATE claim SET ruling = 'approved', displaced = false WHERE id = ?")
                        .param(arrival.claim().value())
                        .update();
                Cases.close(scene, arrival.subject());
            } else if (!turn.isOwnedBy(arrival.user())) {
                Cases.open(
                        scene,
                        arrival.subject(),
                        arrival.user(),
                        List.of("They owned a place that was merged into this one"));
            }
        }
        turn.owner()
                .ifPresent(owner -> turn.sql()
                        .sql("SELECT id FROM review WHERE business_id = ? AND user_id = ? AND status = 'published'")
                        .params(turn.business().value(), owner.value())
                        .query((row, n) -> new Subject(Kind.REVIEW, row.getString(1)))
                        .optional()
                        .ifPresent(review -> Cases.open(
                                scene, review, owner, List.of("After a merge, its author owns the business"))));
    }
}
