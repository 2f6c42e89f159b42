package org.vicinity.store.docket;

import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.BusinessId;
import org.vicinity.places.DocketId;
import org.vicinity.places.Refusal;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.turn.Turn;

/** Opens and closes cases, in the transaction that changes their subject. */
public final class Cases {
    private Cases() {}

    /** A subject has one open case, which collects the reasons. */
    public static void open(Scene scene, Subject subject, @Nullable UserId author, Collection<String> reasons) {
        scene.sql()
                .sql("""
                INSERT INTO moderation_case AS c (id, kind, matter, business_id, subject_id, author_id, reasons, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (subject_id, matter, kind) WHERE closed_at IS NULL DO UPDATE
                SET reasons = c.reasons || ARRAY(SELECT unnest(excluded.reasons) EXCEPT SELECT unnest(c.reasons))""")
                .params(
                        scene.newId().value(),
                        subject.kind().id(),
                        subject.kind().id())
                .param(Columns.value(scene.business()))
                .param(subject.id())
                .param(Columns.value(author))
                .params(Columns.texts(reasons), Columns.time(scene.now()))
                .update();
    }

    /** Closes the subject's cases, appeals too, and returns the reasons that its own case had. */
    public static List<String> close(Scene scene, Subject subject) {
        return scene
                .sql()
                .sql(
                        "UPDATE moderation_case SET closed_at = ? WHERE subject_id = ? AND matter = ? AND closed_at IS NULL RETURNING *")
                .params(Columns.time(scene.now()), subject.id(), subject.kind().id())
                .query((row, n) -> Case.read(row))
                .list()
                .stream()
                .filter(closed -> closed.kind() != Kind.APPEAL)
                .flatMap(closed -> closed.reasons().stream())
                .toList();
    }

    /** For businesses that are gone, about which nothing is left to decide. */
    public static void closeAllAbout(JdbcClient sql, Collection<BusinessId> businesses, Instant now) {
        sql.sql("UPDATE moderation_case SET closed_at = ? WHERE business_id = ANY (?) AND closed_at IS NULL")
                .params(Columns.time(now), Columns.texts(businesses))
                .update();
    }

    /** After its author has changed a subject: a new case, so that nobody rules on what they have not seen. */
    public static void renew(Scene scene, Subject subject, UserId author, Collection<String> more) {
        Set<String> reasons = new LinkedHashSet<>(close(scene, subject));
        reasons.addAll(more);
        if (!reasons.isEmpty()) {
            open(scene, subject, author, reasons);
        }
    }

    /** Takes one reason away, and closes the case if no other is left. */
    public static void withdraw(Scene scene, Subject subject, String reason) {
        scene.sql()
                .sql("""
                UPDATE moderation_case
                SET reasons = array_remove(reasons, :reason), closed_at = CASE WHEN reasons = ARRAY[:reason::text] THEN :now::timestamptz END
                WHERE subject_id = :id AND matter = :kind AND kind = matter AND closed_at IS NULL""")
                .params(Map.of(
                        "reason",
                        reason,
                        "now",
                        Columns.time(scene.now()),
                        "id",
                        subject.id(),
                        "kind",
                        subject.kind().id()))
                .update();
    }

    /** Closes the cases of subjects that a merge has put out of sight, until they are brought back. */
    public static void setAside(Turn turn, Collection<?> subjectIds) {
        turn.sql()
                .sql(
                        "UPDATE moderation_case SET closed_at = ?, set_aside = true WHERE subject_id = ANY (?) AND closed_at IS NULL")
                .params(Columns.time(turn.now()), Columns.texts(subjectIds))
                .update();
    }

    /** Whether a place has closed is no question while it is merged into another. */
    public static void restClosure(Turn turn, boolean resting) {
        if (resting) {
            turn.sql()
                    .sql(
                            "UPDATE moderation_case SET closed_at = ?, set_aside = true WHERE subject_id = ? AND matter = 'closure' AND closed_at IS NULL")
                    .params(Columns.time(turn.now()), turn.business().value())
                    .update();
        } else {
            bringBack(turn, List.of(turn.business()));
        }
    }

    /** One for each subject at most, and none where another has been opened meanwhile. */
    public static void bringBack(Turn turn, Collection<?> subjectIds) {
        turn.sql()
                .sql("""
                WITH resting AS (SELECT * FROM moderation_case WHERE business_id = ? AND subject_id = ANY (?) AND set_aside),
                     chosen AS (SELECT DISTINCT ON (subject_id, matter, kind) id FROM resting r
                                WHERE NOT EXISTS (SELECT FROM moderation_case
                                                  WHERE (subject_id, matter, kind) = (r.subject_id, r.matter, r.kind) AND closed_at IS NULL)
                                ORDER BY subject_id, matter, kind, created_at DESC)
                UPDATE moderation_case SET set_aside = false, closed_at = CASE WHEN id NOT IN (TABLE chosen) THEN closed_at END
                WHERE id IN (SELECT id FROM resting)""")
                .params(turn.business().value(), Columns.texts(subjectIds))
                .update();
    }

    static Optional<Case> find(JdbcClient sql, DocketId id) {
        return sql.sql("SELECT * FROM moderation_case WHERE id = ?")
                .param(id.value())
                .query((row, n) -> Case.read(row))
                .optional();
    }

    static Optional<Case> findOpen(JdbcClient sql, Subject subject) {
        return sql.sql(
                        "SELECT * FROM moderation_case WHERE subject_id = ? AND matter = ? AND kind = matter AND closed_at IS NULL")
                .params(subject.id(), subject.kind().id())
                .query((row, n) -> Case.read(row))
                .optional();
    }

    static void reopen(Scene scene, DocketId id) {
        scene.sql()
                .sql("UPDATE moderation_case SET closed_at = NULL WHERE id = ?")
                .param(id.value())
                .update();
    }

    /** A decision has one appeal. Sending it again replaces its words, for as long as it is open. */
    static DocketId appeal(Scene scene, Decision decision, String text) {
        return scene.sql()
                .sql("""
                INSERT INTO moderation_case AS c
                    (id, kind, matter, business_id, subject_id, author_id, reasons, appealed_id, appeal_text, created_at)
                SELECT ?, 'appeal', matter, business_id, subject_id, author_id, '{}', id, ?, ? FROM decision d WHERE id = ?
                AND NOT EXISTS (SELECT FROM moderation_case WHERE subject_id = d.subject_id AND matter = d.matter
                                AND appealed_id <> d.id AND closed_at IS NULL)
                ON CONFLICT (appealed_id) DO UPDATE SET appeal_text = excluded.appeal_text WHERE c.closed_at IS NULL
                RETURNING id""")
                .params(
                        scene.newId().value(),
                        text,
                        Columns.time(scene.now()),
                        decision.id().value())
                .query((row, n) -> new DocketId(row.getString(1)))
                .optional()
                .orElseThrow(() -> Refusal.conflict("This decision has been appealed already"));
    }
}
