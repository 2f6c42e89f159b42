package org.vicinity.store.location;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;

/** The imported locations, in the global database. They change in numbered batches, which the index follows. */
public final class LocationRepository {
    /** A cut extract, which has only a town's node, does not take away the boundary that another gave. */
    private static final String UPSERT_SQL = """
            INSERT INTO location
            SELECT e ->> 'id', ?, e ->> 'kind',
                box(point((e #>> '{extent,west}')::float8, (e #>> '{extent,south}')::float8),
                    point((e #>> '{extent,east}')::float8, (e #>> '{extent,north}')::float8)), e
            FROM jsonb_array_elements(?::jsonb) e
            ON CONFLICT (id) DO UPDATE
            SET (revision, kind, extent, entry) = (excluded.revision, excluded.kind, excluded.extent, excluded.entry)
            WHERE location.entry <> excluded.entry
                AND (excluded.entry ->> 'shape' IS NOT NULL OR location.entry ->> 'shape' IS NULL)
            RETURNING id""";

    private final ShardRouter router;

    public record LocationBatch(long revision, String token) {}

    public LocationRepository(ShardRouter router) {
        this.router = router;
    }

    /** Returns the ids of those that were new or different. No id may be given twice. */
    public Set<String> save(List<GazetteerEntry> entries) {
        return router.global().transact(sql -> {
            // Batches commit in the order of their numbers, so that a reader who follows them misses none.
            sql.sql("SELECT pg_advisory_xact_lock(hashtext('location_batch'))").query(row -> {});
            long revision = sql.sql("SELECT coalesce(max(revision), 0) + 1 FROM location_batch")
                    .query(Long.class)
                    .single();
            List<String> changed = sql.sql(UPSERT_SQL)
                    .params(revision, SqlValues.json(entries))
                    .query((row, n) -> row.getString(1))
                    .list();
            if (!changed.isEmpty()) {
                sql.sql("INSERT INTO location_batch VALUES (?, ?)")
                        .params(revision, UUID.randomUUID().toString())
                        .update();
            }
            return Set.copyOf(changed);
        });
    }

    /** Batches cannot express a removal, so they all get new tokens, and the index is built anew. */
    public void delete(List<String> ids) {
        router.global().transact(sql -> {
            sql.sql("SELECT pg_advisory_xact_lock(hashtext('location_batch'))").query(row -> {});
            int deleted = sql.sql("DELETE FROM location WHERE id IN (:ids)")
                    .param("ids", ids)
                    .update();
            if (deleted > 0) {
                sql.sql("UPDATE location_batch SET token = ?")
                        .param(UUID.randomUUID().toString())
                        .update();
            }
            return deleted;
        });
    }

    /** The first batch of that number or above. */
    public Optional<LocationBatch> findBatchFrom(long revision) {
        return router.global()
                .read(sql -> sql.sql(
                                "SELECT revision, token FROM location_batch WHERE revision >= ? ORDER BY revision LIMIT 1")
                        .param(revision)
                        .query((row, n) -> new LocationBatch(row.getLong(1), row.getString(2)))
                        .optional());
    }

    /** Those that no later batch has changed. */
    public List<GazetteerEntry> entriesOf(LocationBatch batch) {
        return select("revision = ?", batch.revision());
    }

    public TownMap townsIn(Extent box) {
        return new TownMap(select(
                "kind = 'TOWN' AND extent && box(point(?, ?), point(?, ?))",
                box.west(),
                box.south(),
                box.east(),
                box.north()));
    }

    private List<GazetteerEntry> select(String condition, Object... values) {
        return router.global()
                .read(sql -> sql.sql("SELECT entry FROM location WHERE " + condition + " ORDER BY id")
                        .params(values)
                        .query((row, n) -> SqlValues.fromJson(row.getString(1), GazetteerEntry.class))
                        .list());
    }
}
