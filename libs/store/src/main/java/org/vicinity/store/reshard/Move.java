package org.vicinity.store.reshard;

import java.util.List;
import java.util.UUID;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/**
 * Some buckets on their way from one shard to another. They are paused, copied in one transaction, removed, and opened at
 * their new shard, so they can always be read and are never written in two places. Anyone may {@link #settle} a move at any
 * moment: it is then finished if its copy has committed, and called off for good if not.
 */
public record Move(UUID id, Database from, Database to) {
    public Move(Database from, Database to) {
        this(UUID.randomUUID(), from, to);
    }

    /** The moves that have paused buckets on any shard that answers. */
    public static List<Move> unsettled(Databases databases) {
        databases.learn();
        return databases.onEachShard(shard -> pausedOn(shard, databases), (shard, away) -> List.<Move>of()).stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    public void settle(Database global) {
        try (Mover mover = new Mover(this)) {
            mover.settle(global);
        }
    }

    private static List<Move> pausedOn(Database shard, Databases databases) {
        return shard.read(sql -> sql.sql("SELECT DISTINCT move, peer, leaving FROM owned_bucket WHERE move IS NOT NULL")
                .query((row, n) -> {
                    UUID id = row.getObject(1, UUID.class);
                    String name = row.getString(2);
                    Database peer = databases.shards().stream()
                            .filter(each -> each.name().equals(name))
                            .findFirst()
                            .orElseThrow();
                    return row.getBoolean(3) ? new Move(id, shard, peer) : new Move(id, peer, shard);
                })
                .list());
    }
}
