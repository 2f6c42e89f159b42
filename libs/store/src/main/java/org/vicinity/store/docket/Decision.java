package org.vicinity.store.docket;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.BusinessId;
import org.vicinity.places.DocketId;
import org.vicinity.places.Position;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;

/**
 * One entry of the audit trail. None is ever changed, except that erasure takes people out of them.
 *
 * @param latest no later decision has been made on its subject
 * @param moderator null if it was automatic
 */
public record Decision(
        DocketId id,
        Subject subject,
        @Nullable BusinessId business,
        int subjectVersion,
        @Nullable UserId author,
        Ruling before,
        Ruling ruling,
        String reason,
        @Nullable UserId moderator,
        @Nullable DocketId caseId,
        boolean onAppeal,
        @Nullable DocketId causedBy,
        @Nullable DocketId undoes,
        Instant createdAt,
        boolean latest) {

    static final String SELECT = """
            SELECT d.*, NOT EXISTS (
                SELECT FROM decision WHERE subject_id = d.subject_id AND matter = d.matter AND ordinal > d.ordinal) AS latest
            FROM decision d
            """;

    public boolean canBeAppealed() {
        return ruling == Ruling.REJECTED && latest && !onAppeal;
    }

    public Position position() {
        return new Position(createdAt, id);
    }

    static List<Decision> where(JdbcClient sql, String condition, Object... values) {
        return sql.sql(SELECT + " WHERE " + condition)
                .params(values)
                .query((row, n) -> read(row))
                .list();
    }

    static Optional<Decision> find(JdbcClient sql, DocketId id) {
        return where(sql, "id = ?", id.value()).stream().findFirst();
    }

    private static Decision read(ResultSet row) throws SQLException {
        return new Decision(
                new DocketId(row.getString("id")),
                new Subject(Kind.get(row.getString("matter")), row.getString("subject_id")),
                Columns.optional(row, "business_id", BusinessId::new),
                row.getInt("subject_version"),
                Columns.optional(row, "author_id", UserId::new),
                Ruling.get(row.getString("before")),
                Ruling.get(row.getString("ruling")),
                row.getString("reason"),
                Columns.optional(row, "moderator_id", UserId::new),
                Columns.optional(row, "case_id", DocketId::new),
                row.getBoolean("on_appeal"),
                Columns.optional(row, "caused_by", DocketId::new),
                Columns.optional(row, "undoes", DocketId::new),
                Columns.time(row, "created_at"),
                row.getBoolean("latest"));
    }
}
