package org.vicinity.store.reshard;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;
import org.vicinity.store.shard.Session;

/**
 * Some buckets on their way from one shard to another. They are paused, copied in one transaction, removed, and opened at
 * their new shard, so they can always be read and are never written in two places. Anyone may {@link #settle} a move at any
 * moment: it is then finished if its copy has committed, and called off for good if not.
 */
public record Move(UUID id, Database from, Database to) {
    private static final String OPEN =
            "UPDATE owned_bucket SET move = NULL, peer = NULL, leaving = NULL WHERE move = '%s'";

    public Move(Database from, Database to) {
        this(UUID.randomUUID(), from, to);
    }

    /** The moves that have paused buckets on any shard. */
    public static List<Move> unsettled(Databases databases) {
        databases.learn();
        Map<String, Database> byName =
                databases.shards().stream().collect(Collectors.toMap(Database::name, shard -> shard));
        return databases.shards().stream()
                .flatMap(shard -> shard
                        .read(sql -> sql.sql(
                                        "SELECT DISTINCT move, peer, leaving FROM owned_bucket WHERE move IS NOT NULL")
                                .query((row, n) -> {
                                    UUID id = row.getObject(1, UUID.class);
                                    Database peer = Objects.requireNonNull(byName.get(row.getString(2)));
                                    return row.getBoolean(3) ? new Move(id, shard, peer) : new Move(id, peer, shard);
                                })
                                .list())
                        .stream())
                .distinct()
                .toList();
    }

    /** A bucket that a merge is at work in is left out, since some of its rows are on two shards. */
    public void pause(List<Integer> buckets) {
        try (Session source = from.session()) {
            // One round trip, so that the gate cannot stay shut if this process freezes.
            source.run(
                    "SELECT shut_gate(); UPDATE owned_bucket SET move = '%s', peer = '%s', leaving = true WHERE bucket = ANY (%s) AND move IS NULL"
                            .formatted(id, to.name(), BucketTables.array(buckets)));
            source.run(OPEN.formatted(id) + " AND bucket IN (" + BucketTables.merging(buckets) + ")");
        }
    }

    /** Does nothing if the move has been called off. */
    public void copy() {
        try (Session source = from.session();
                Session target = to.session()) {
            source.run("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
            List<Integer> buckets = buckets(source, "");
            target.run("BEGIN");
            if (!buckets.isEmpty() && decide(target, true)) {
                target.run("INSERT INTO owned_bucket SELECT unnest(%s), '%s', '%s', false"
                        .formatted(BucketTables.array(buckets), id, from.name()));
                BucketTables.copy(source, target, buckets);
                target.run("COMMIT");
            }
        }
    }

    /** @return how many buckets it has opened at their new shard */
    public int settle(Database global) {
        try (Session source = from.session();
                Session target = to.session()) {
            if (!decide(target, false)) {
                source.run(OPEN.formatted(id));
                return 0;
            }
            source.run("BEGIN");
            List<Integer> left = buckets(source, " FOR UPDATE");
            if (!left.isEmpty()) {
                BucketTables.delete(source, left);
            }
            source.run("COMMIT");
            List<Integer> arrived = buckets(target, "");
            global.change(sql -> sql.sql("UPDATE bucket_map SET shard = ? WHERE bucket = ANY (?::smallint[])")
                    .params(to.name(), Columns.texts(arrived))
                    .update());
            target.run(OPEN.formatted(id));
            return arrived.size();
        }
    }

    /** Whether it has arrived. The first to say so, or otherwise, has the last word. */
    private boolean decide(Session target, boolean arrived) {
        return target.ask(sql -> sql.sql(
                        "INSERT INTO bucket_arrival VALUES (?, ?) ON CONFLICT (move) DO UPDATE SET move = excluded.move RETURNING arrived")
                .params(id, arrived)
                .query(Boolean.class)
                .single());
    }

    private List<Integer> buckets(Session shard, String lock) {
        return shard.ask(sql -> sql.sql("SELECT bucket FROM owned_bucket WHERE move = ? ORDER BY bucket" + lock)
                .param(id)
                .query((row, n) -> row.getInt(1))
                .list());
    }
}
