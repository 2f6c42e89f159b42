package org.vicinity.store.review;

import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Matter;
import org.vicinity.store.docket.Ruling;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.docket.Subject;
import org.vicinity.store.turn.Turn;

/** The alert that a business is flooded. One ruling settles the clean reviews that wait only because of the flood. */
public final class FloodMatter implements Matter {
    private static final Logger LOG = LoggerFactory.getLogger(FloodMatter.class);

    /** The business is locked meanwhile. Any more make a new item. */
    private static final int SETTLED_AT_ONCE = 200;

    record Shown(int heldReviews) {}

    static void raise(Turn turn) {
        Cases.open(
                new Scene(turn),
                new Subject(Kind.FLOOD, turn.business()),
                null,
                List.of("More than " + Risk.REVIEWS_PER_HOUR + " reviews arrived within an hour"));
        LOG.warn("Business {} is flooded with reviews; new ones are held", turn.business());
    }

    @Override
    public Kind kind() {
        return Kind.FLOOD;
    }

    @Override
    public Optional<Standing> find(Scene scene, String id) {
        Ruling last = scene.sql()
                .sql(
                        "SELECT ruling FROM decision WHERE subject_id = ? AND matter = 'flood' ORDER BY ordinal DESC LIMIT 1")
                .param(id)
                .query((row, n) -> Ruling.get(row.getString(1)))
                .optional()
                .filter(any -> held(scene.sql(), id).isEmpty())
                .orElse(Ruling.PENDING_MODERATION);
        return Optional.of(new Standing(last, 1, null));
    }

    @Override
    public void set(Hearing hearing, String id, Ruling ruling) {
        if (ruling != Ruling.PENDING_MODERATION) {
            String reason = "It was part of a flood of reviews that a moderator found "
                    + (ruling == Ruling.APPROVED ? "genuine" : "not to be genuine");
            List<Subject> held = held(hearing.scene().sql(), id);
            held.stream().limit(SETTLED_AT_ONCE).forEach(review -> hearing.alsoDecide(review, ruling, reason));
            if (held.size() > SETTLED_AT_ONCE) {
                raise(hearing.scene().turn());
            }
        }
    }

    @Override
    public Optional<?> show(JdbcClient sql, String id) {
        return Optional.of(new Shown(held(sql, id).size()));
    }

    private static List<Subject> held(JdbcClient sql, String business) {
        return sql.sql(
                        "SELECT id FROM review WHERE business_id = ? AND status = 'pending_moderation' AND screened AND holds = '{BUSINESS_BURST}' ORDER BY created_at")
                .param(business)
                .query((row, n) -> new Subject(Kind.REVIEW, row.getString(1)))
                .list();
    }
}
