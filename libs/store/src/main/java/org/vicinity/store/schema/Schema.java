package org.vicinity.store.schema;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.flywaydb.core.Flyway;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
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
        databases.all().forEach(database -> migrate(database, foldersOf(databases, database)));
        shareOutBuckets(databases);
    }

    /** Whether any database has a migration pending. */
    public static boolean isBehind(Databases databases) {
        return databases.all().stream().anyMatch(database -> isBehind(databases, database));
    }

    /** For a command that is newer than the fleet may be, before it writes. */
    public static void requireCurrent(Databases databases) {
        if (isBehind(databases)) {
            throw behind();
        }
    }

    /** The same for one that needs no shard, and has to work while one is away. */
    public static void requireCurrentGlobal(Databases databases) {
        if (isBehind(databases, databases.global())) {
            throw behind();
        }
    }

    private static Refusal behind() {
        return Refusal.conflict("The databases have migrations pending, so nothing was written: stop the fleet with"
                + " `down` and start it with `up`, or run `migrate` while no service runs.");
    }

    /** Reads Flyway's table through the pool, so that a database which is away is an outage within seconds. */
    private static boolean isBehind(Databases databases, Database database) {
        List<String> applied = database.read(sql -> sql.sql("SELECT to_regclass('flyway_schema_history') IS NULL")
                        .query(Boolean.class)
                        .single()
                ? List.<String>of()
                : sql.sql("SELECT version FROM flyway_schema_history WHERE success AND version IS NOT NULL")
                        .query((row, n) -> row.getString(1))
                        .list());
        return !foldersOf(databases, database).stream().map(Schema::versionsIn).allMatch(applied::containsAll);
    }

    private static List<String> versionsIn(String folder) {
        try {
            List<String> versions = new ArrayList<>();
            for (Resource script : new PathMatchingResourcePatternResolver().getResources(folder + "/V*__*.sql")) {
                String name = Objects.requireNonNull(script.getFilename());
                versions.add(name.substring(1, name.indexOf("__")));
            }
            return versions;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> foldersOf(Databases databases, Database database) {
        return List.of(MIGRATIONS + "every", MIGRATIONS + (database.equals(databases.global()) ? "global" : "shard"));
    }

    private static void migrate(Database database, List<String> folders) {
        Flyway.configure()
                .dataSource(database.unpooled())
                .locations(folders.toArray(String[]::new))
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
