package org.vicinity.store.idempotency;

import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.Id;
import org.vicinity.places.Outage;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/**
 * The answer to a write is stored in that write's own transaction. The key is also reserved in a bucket of its own,
 * because a different request under the same key may be bound for another shard.
 */
public final class Idempotency {
    private static final Duration KEPT = Duration.ofDays(2);
    private static final int FORGOTTEN_AT_ONCE = 5000;

    private final Databases databases;

    private record Use(String fingerprint, @Nullable String answer, boolean first) {}

    public Idempotency(Databases databases) {
        this.databases = databases;
    }

    /** Runs the write in a transaction on the subject's shard, unless the key shows that it already ran. */
    public <T> T onShardOf(Id subject, @Nullable RequestKey key, Class<T> answer, Function<JdbcClient, T> write) {
        return once(databases.shardOf(subject), subject, key, answer, write);
    }

    public <T> T onGlobal(@Nullable RequestKey key, Class<T> answer, Function<JdbcClient, T> write) {
        return once(databases.global(), null, key, answer, write);
    }

    /** Removes the records that are past their time, in short transactions. */
    public static void forgetOld(Database database) {
        int forgotten;
        do {
            forgotten = database.transact(sql ->
                    sql.sql("""
                            DELETE FROM idempotency_record WHERE ctid = ANY (ARRAY(
                                SELECT ctid FROM idempotency_record
                                WHERE created_at < now() - make_interval(secs => ?) LIMIT ?))""").params(KEPT.toSeconds(), FORGOTTEN_AT_ONCE).update());
        } while (forgotten == FORGOTTEN_AT_ONCE);
    }

    private <T> T once(
            Database target,
            @Nullable Id subject,
            @Nullable RequestKey key,
            Class<T> type,
            Function<JdbcClient, T> write) {
        if (key == null) {
            return target.transact(write);
        }
        Database reservedOn = reserve(key, target);
        try {
            return target.transact(sql -> {
                String earlier =
                        use(sql, key, subject == null ? 0 : subject.bucket()).answer();
                if (earlier != null) {
                    return Columns.fromJson(earlier, type);
                }
                T answer = write.apply(sql);
                sql.sql("UPDATE idempotency_record SET answer = ?, subject_id = ? WHERE scope = ? AND key = ?")
                        .param(Columns.json(answer))
                        .param(Columns.value(subject))
                        .params(key.scope(), key.key())
                        .update();
                return answer;
            });
        } catch (Refusal e) {
            // A refused request changes nothing, so its key stays free for the corrected one.
            if (reservedOn != null) {
                reservedOn.change(
                        sql -> sql.sql("DELETE FROM idempotency_record WHERE scope = ? AND key = ? AND answer IS NULL")
                                .params(key.scope(), key.key())
                                .update());
            }
            throw e;
        }
    }

    /** The database on which this call made a new reservation, if it did. */
    private @Nullable Database reserve(RequestKey key, Database target) {
        try {
            Database home = databases.shardOf(key.bucket());
            return home != target
                            && home.transact(sql -> use(sql, key, key.bucket())).first()
                    ? home
                    : null;
        } catch (Outage e) {
            // One dead shard must not stop writes to the others. A repeat is still caught, by the stored answer.
            return null;
        }
    }

    /** Locks the key's row until the transaction ends, so that two sendings at once run one after the other. */
    private static Use use(JdbcClient sql, RequestKey key, int bucket) {
        Use use = sql.sql("""
                        INSERT INTO idempotency_record (scope, key, fingerprint, bucket) VALUES (?, ?, ?, ?)
                        ON CONFLICT (scope, key) DO UPDATE SET key = excluded.key
                        RETURNING fingerprint, answer, created_at = now()""")
                .params(key.scope(), key.key(), key.fingerprint(), bucket)
                .query((row, n) -> new Use(row.getString(1), row.getString(2), row.getBoolean(3)))
                .single();
        if (!use.fingerprint().equals(key.fingerprint())) {
            throw key.reused();
        }
        return use;
    }
}
