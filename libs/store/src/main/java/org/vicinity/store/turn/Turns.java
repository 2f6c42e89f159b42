package org.vicinity.store.turn;

import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Id;
import org.vicinity.places.RequestKey;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.shard.Databases;

/** The one way into a write about a business: pick its shard, open a transaction, lock it and raise its version. */
public final class Turns {
    private final Databases databases;
    private final Idempotency idempotency;
    private final Clock clock;

    public Turns(Databases databases, Clock clock) {
        this.databases = databases;
        this.idempotency = new Idempotency(databases);
        this.clock = clock;
    }

    /** Refuses a business that is not listed. Under a key that has been answered, returns that answer instead. */
    public <T> T take(BusinessId id, @Nullable RequestKey key, Class<T> answer, Function<Turn, T> write) {
        return idempotency.onShardOf(id, key, answer, sql -> write.apply(lock(sql, id, true)));
    }

    /** The same for a business of any status, as moderation and clean-up need. */
    public <T> T takeAny(BusinessId id, @Nullable RequestKey key, Class<T> answer, Function<Turn, T> write) {
        return idempotency.onShardOf(id, key, answer, sql -> write.apply(lock(sql, id, false)));
    }

    public void run(BusinessId id, Consumer<Turn> write) {
        takeAny(id, null, Boolean.class, turn -> {
            write.accept(turn);
            return true;
        });
    }

    /** The business that a review, photo, case or decision belongs to. */
    public Optional<BusinessId> locate(Id id) {
        return databases
                .shardOf(id)
                .read(sql -> sql.sql("SELECT business_id FROM locator WHERE id = ?")
                        .param(id.value())
                        .query((row, n) -> new BusinessId(row.getString(1)))
                        .optional());
    }

    /** Reads on the shard of that id's business, without a lock. */
    public <T> Optional<T> readBeside(Id id, Function<JdbcClient, Optional<T>> read) {
        return locate(id).flatMap(business -> databases.shardOf(business).read(read));
    }

    private Turn lock(JdbcClient sql, BusinessId id, boolean onlyListed) {
        long version = sql.sql(
                        "UPDATE business SET version = version + 1 WHERE id = ? AND (status = 'active' OR NOT ?) RETURNING version")
                .params(id.value(), onlyListed)
                .query((row, n) -> row.getLong(1))
                .optional()
                .orElseThrow(id::notFound);
        return new Turn(sql, id, version, clock.instant());
    }
}
