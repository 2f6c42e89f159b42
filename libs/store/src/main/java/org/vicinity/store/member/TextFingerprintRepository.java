package org.vicinity.store.member;

import java.time.Duration;
import java.time.Instant;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.UserId;

/** Records who first wrote each text that is long enough to be distinctive, to detect copied texts. */
public final class TextFingerprintRepository {
    private static final Duration RETENTION = Duration.ofDays(90);

    private final Database global;

    public TextFingerprintRepository(ShardRouter router) {
        this.global = router.global();
    }

    /**
     * Records the text, and returns whether another account wrote it earlier. Being copied never counts against the
     * original.
     */
    public boolean isCopy(String fingerprint, UserId author, Instant writtenAt) {
        return global.transact(sql -> {
            sql.sql("SELECT pg_advisory_xact_lock(hashtextextended(?, 2))")
                    .param(fingerprint)
                    .query(row -> {});
            sql.sql("INSERT INTO text_fingerprint VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                    .params(fingerprint, author.value(), SqlValues.time(writtenAt))
                    .update();
            return !sql.sql(
                            "SELECT user_id FROM text_fingerprint WHERE fingerprint = ? ORDER BY written_at, user_id LIMIT 1")
                    .param(fingerprint)
                    .query((row, n) -> row.getString(1))
                    .single()
                    .equals(author.value());
        });
    }

    public int deleteExpired(Instant now) {
        return global.transact(sql -> sql.sql("DELETE FROM text_fingerprint WHERE written_at < ?")
                .param(SqlValues.time(now.minus(RETENTION)))
                .update());
    }
}
