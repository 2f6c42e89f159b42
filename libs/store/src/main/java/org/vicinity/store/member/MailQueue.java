package org.vicinity.store.member;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** Mail that has yet to be sent. A row is added with the change that calls for it, and goes only once it is sent. */
public final class MailQueue {
    private static final Duration RETRY = Duration.ofSeconds(30);
    private static final Duration GIVEN_UP = Duration.ofDays(3);

    private final Database global;

    /** One of each kind waits for an account at most, so many notifications make one mail. */
    public enum Purpose {
        VERIFICATION,
        PASSWORD_RESET,
        NOTIFICATION
    }

    /** @param dueAt tells this sending from a later request for the same mail */
    public record Waiting(UserId account, Purpose purpose, Instant dueAt) {}

    public MailQueue(Databases databases) {
        this.global = databases.global();
    }

    /** Part of the caller's transaction. Does nothing for an account without an address. */
    public static void add(JdbcClient sql, UserId account, Purpose purpose) {
        sql.sql("""
                INSERT INTO mail (account_id, kind) SELECT id, ? FROM account WHERE id = ? AND email IS NOT NULL
                ON CONFLICT (account_id, kind) DO UPDATE SET due_at = now(), created_at = now()""").params(purpose.name(), account.value()).update();
    }

    public void add(UserId account, Purpose purpose) {
        global.change(sql -> add(sql, account, purpose));
    }

    /** The next mail that is due. It falls due again shortly, unless it is marked as sent. */
    public Optional<Waiting> claim() {
        return global.transact(sql -> {
            sql.sql("DELETE FROM mail WHERE created_at < now() - make_interval(secs => ?)")
                    .param(GIVEN_UP.toSeconds())
                    .update();
            return sql.sql("""
                    UPDATE mail SET due_at = now() + make_interval(secs => ?)
                    WHERE ctid = (SELECT ctid FROM mail WHERE due_at <= now() ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)
                    RETURNING account_id, kind, due_at""")
                    .param(RETRY.toSeconds())
                    .query((row, n) -> new Waiting(
                            new UserId(row.getString(1)),
                            Purpose.valueOf(row.getString(2)),
                            Columns.time(row, "due_at")))
                    .optional();
        });
    }

    public void sent(Waiting mail) {
        global.change(sql -> sql.sql("DELETE FROM mail WHERE account_id = ? AND kind = ? AND due_at = ?")
                .params(mail.account().value(), mail.purpose().name(), Columns.time(mail.dueAt()))
                .update());
    }
}
