package org.vicinity.store.reshard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.vicinity.places.Refusal;
import org.vicinity.store.schema.Schema;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** What the shards say of themselves, and are told. */
public final class Shards {
    private final Databases databases;

    public Shards(Databases databases) {
        this.databases = databases;
    }

    /** Every shard has to answer. */
    public Map<Database, List<Integer>> buckets() {
        databases.learn();
        Map<Database, List<Integer>> buckets = new LinkedHashMap<>();
        for (Database shard : databases.shards()) {
            buckets.put(
                    shard,
                    shard.read(sql -> sql.sql("SELECT bucket FROM owned_bucket ORDER BY bucket")
                            .query((row, n) -> row.getInt(1))
                            .list()));
        }
        return buckets;
    }

    public static int paused(Database shard) {
        return shard.read(sql -> sql.sql("SELECT count(*) FROM owned_bucket WHERE move IS NOT NULL")
                .query(Integer.class)
                .single());
    }

    /** Returns once every process checks each read against its shard. Only then may buckets or shards change. */
    public void unsettle() {
        setRestless(true);
        long end = System.nanoTime() + Databases.LEASE.toNanos();
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    /** Finishes or calls off whatever moves were cut off, and lets readers trust their maps again. */
    public void settle() {
        Move.unsettled(databases).forEach(move -> move.settle(databases.global()));
        setRestless(false);
    }

    public boolean areRestless() {
        return databases.shards().stream()
                .anyMatch(shard -> shard.read(sql -> sql.sql("SELECT restless FROM shard_state")
                        .query(Boolean.class)
                        .single()));
    }

    /** Makes an empty database the next shard, with no buckets yet. Does nothing but repeat the news if it is one already. */
    public Database add(String url) {
        List<Database> known = databases.shards();
        if (databases.global().isAt(url)) {
            throw Refusal.invalid("That is the global database. A new shard needs an empty database of its own.");
        }
        int number = IntStream.range(0, known.size())
                .filter(i -> known.get(i).isAt(url))
                .findFirst()
                .orElse(known.size());
        Database shard = databases.include(number, url);
        if (number == known.size()) {
            Schema.prepareNewShard(shard);
        }
        String added = known.get(0)
                .read(sql -> sql.sql("SELECT added_shards FROM shard_state")
                        .query(String.class)
                        .single());
        for (Database each : databases.shards()) {

            each.read(sql -> sql.sql("UPDATE shard_state SET added_shards = ?::jsonb || ?::jsonb,  epoch = epoch + 1")
                    .params(added, Columns.json(Map.of(number, url)))
                    .update());
        }
        return shard;
    }

    private void setRestless(boolean restless) {
        databases
                .shards()
                .forEach(shard -> shard.read(sql -> sql.sql("UPDATE shard_state SET restless = ?")
                        .param(restless)
                        .update()));
    }
}
