package org.vicinity.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.vicinity.indexing.Generation;
import org.vicinity.indexing.Generations;
import org.vicinity.objects.ObjectStore;
import org.vicinity.places.Outage;
import org.vicinity.store.backup.Snapshot;
import org.vicinity.store.backup.Table;
import org.vicinity.store.ledger.Operation;
import org.vicinity.store.reshard.Shards;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;
import org.vicinity.upkeep.Reshard;

/** Writes every database as it was at one moment, and the photos, while the fleet runs. */
public final class Backup {
    public static final String NAME = "backup";

    private final Databases databases;
    private final ObjectStore store;
    private final Generations generations;
    private final Clock clock;

    /** @param takenAt the moment that it shows */
    public record Result(Instant takenAt, int databases, long rows, long photoFiles) {
        static Result of(Manifest manifest) {
            return new Result(manifest.takenAt(), manifest.databases().size(), manifest.rows(), manifest.photoFiles());
        }
    }

    public Backup(Databases databases, ObjectStore store, Generations generations, Clock clock) {
        this.databases = databases;
        this.store = store;
        this.generations = generations;
        this.clock = clock;
    }

    /**
     * Photos are copied before that moment, which is the long part and is not repeated, and again just after it, for
     * those that have come meanwhile.
     */
    public Result into(Path root, Operation.Watcher watcher) throws IOException {
        Folder folder = new Folder(root);
        try (Operation operation = Operation.begin(databases, NAME, watcher, Reshard.NAME);
                PhotoFiles photos = new PhotoFiles(store, folder)) {
            folder.claim();
            new Shards(databases).settle();
            photos.save(ObjectStore.PHOTOS, share -> operation.reach("Copying photos", share, Map.of()));
            photos.save(ObjectStore.UPLOADS, share -> {});

            Generation generation = generation();
            Map<String, Manifest.Dump> dumps = new LinkedHashMap<>();
            Instant takenAt;
            try (Snapshot snapshot = Snapshot.take(databases)) {
                takenAt = clock.instant();
                photos.save(ObjectStore.UPLOADS, share -> {});
                for (Database database : databases.all()) {
                    dumps.put(database.name(), dump(snapshot, database, folder, operation));
                }
            }
            photos.save(ObjectStore.PHOTOS, share -> operation.reach("Copying new photos", share, Map.of()));
            Manifest manifest = new Manifest(
                    Manifest.FORMAT, UUID.randomUUID().toString(), takenAt, dumps, folder.photos(), generation);
            folder.finish(manifest);

            return operation.finish(Result.of(manifest));
        }
    }

    private static Manifest.Dump dump(Snapshot snapshot, Database database, Folder folder, Operation operation)
            throws IOException {
        List<Table> tables = snapshot.tables(database);
        List<Manifest.Rows> written = new ArrayList<>();
        for (Table table : tables) {
            operation.reach("Copying " + database.name(), (double) written.size() / tables.size(), Map.of());
            written.add(new Manifest.Rows(
                    table, folder.writeRows(database.name(), table, out -> snapshot.copy(database, table, out))));
        }
        return new Manifest.Dump(snapshot.version(database), written);
    }

    /** A backup must not depend on the index, which can be built without it. */
    private @Nullable Generation generation() {
        try {
            return generations.live().generation();
        } catch (Outage e) {
            return null;
        }
    }
}
