package org.vicinity.store.schema;

import java.util.List;
import org.flywaydb.core.Flyway;
import org.vicinity.places.Buckets;
import org.vicinity.places.Refusal;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** Brings every database up to this release. Safe to repeat, to interrupt, and to run twice at once. */
public final class Schema {
    private static final String MIGRATIONS = "classpath:org/vicinity/store/schema/";

    private Schema() {}

    public static void migrate(Databases databases) {
        migrate(databases.global(), "global");
        databases.shards().forEach(shard -> migrate(shard, "shard"));
        shareOutBuckets(databases);
    }

    private static void migrate(Database database, String kind) {
        Flyway.configure()
                .dataSource(database.unpooled())
                .locations(MIGRATIONS + "every", MIGRATIONS + kind)
                .failOnMissingLocations(true)
                // By default Flyway passes over migrations from a later release, and old code would write to new
                // tables.
                .ignoreMigrationPatterns("*:pending")
                .connectRetries(5)
                .load()
                .migrate();
    }

    /** The map is decided once, in the global database; each shard then copies its part. */
    private static void shareOutBuckets(Databases databases) {
        List<String> names = databases.shards().stream().map(Database::name).toList();
        List<String> mapped = databases.global().transact(sql -> {
            sql.sql("""
                    INSERT INTO bucket_map
                    SELECT bucket, (?::text[])[bucket % ? + 1] FROM generate_series(0, ? - 1) bucket
                    ON CONFLICT DO NOTHING""")
                    .params(Columns.texts(names), names.size(), Buckets.COUNT)
                    .update();
            return sql.sql("SELECT DISTINCT shard FROM bucket_map")
                    .query((row, n) -> row.getString(1))
                    .list();
        });
        if (!names.containsAll(mapped)) {
            throw Refusal.invalid("The data is spread over " + mapped.size()
                    + " shards, but vicinity.store.shards lists only " + names.size());
        }
        for (Database shard : databases.shards()) {
            List<Integer> buckets = databases
                    .global()
                    .read(sql -> sql.sql("SELECT bucket FROM bucket_map WHERE shard = ?")
                            .param(shard.name())
                            .query((row, n) -> row.getInt(1))
                            .list());
            shard.change(sql -> sql.sql("""
                            INSERT INTO owned_bucket SELECT unnest(?::smallint[])
                            WHERE NOT EXISTS (SELECT FROM owned_bucket) ON CONFLICT DO NOTHING""").param(Columns.texts(buckets)).update());
        }
    }
}
