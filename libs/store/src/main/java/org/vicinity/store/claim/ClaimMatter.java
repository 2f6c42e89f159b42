package org.vicinity.store.claim;

import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.store.docket.Kind;
import org.vicinity.store.docket.Matter;
import org.vicinity.store.docket.Ruling;
import org.vicinity.store.docket.Scene;
import org.vicinity.store.docket.Subject;

/** A business has one owner, so approving a rival's claim takes it from the one before. */
public final class ClaimMatter implements Matter {
    /** @param rivals the owner's claim, and the others that wait */
    record Shown(String evidence, List<Claim> rivals) {}

    @Override
    public Kind kind() {
        return Kind.CLAIM;
    }

    @Override
    public Optional<Standing> find(Scene scene, String id) {
        return read(scene.sql(), id).map(claim -> new Standing(claim.status(), 1, claim.userId()));
    }

    @Override
    public void set(Hearing hearing, String id, Ruling ruling) {
        JdbcClient sql = hearing.scene().sql();
        Claim claim = read(sql, id).orElseThrow();
        if (ruling == Ruling.APPROVED) {
            for (Claim rival : rivals(sql, claim)) {
                if (rival.status() == Ruling.APPROVED) {
                    hearing.alsoDecide(
                            new Subject(Kind.CLAIM, rival.id()),
                            Ruling.REJECTED,
                            "Another claim to this business was upheld");
                }
            }
            sql.sql(
                            "SELECT id FROM review WHERE business_id = ? AND user_id = ? AND status IN ('published', 'pending_moderation')")
                    .params(claim.businessId().value(), claim.userId().value())
                    .query((row, n) -> new Subject(Kind.REVIEW, row.getString(1)))
                    .optional()
                    .ifPresent(own ->
                            hearing.alsoDecide(own, Ruling.REJECTED, "An owner cannot review their own business"));
        }
        sql.sql("UPDATE claim SET ruling = ?, displaced = NULL WHERE id = ?")
                .params(ruling.id(), id)
                .update();
    }

    @Override
    public Optional<?> show(JdbcClient sql, String id) {
        return read(sql, id).map(claim -> new Shown(claim.evidence(), rivals(sql, claim)));
    }

    private static List<Claim> rivals(JdbcClient sql, Claim claim) {
        return Claim.where(
                sql,
                "business_id = ? AND id <> ? AND ruling <> 'rejected'",
                claim.businessId().value(),
                claim.id().value());
    }

    private static Optional<Claim> read(JdbcClient sql, String id) {
        return Claim.where(sql, "id = ?", id).stream().findFirst();
    }
}
