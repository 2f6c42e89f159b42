package org.vicinity.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.vicinity.backup.persistence.BackupTable;
import org.vicinity.backup.persistence.DatabaseRestorer;
import org.vicinity.backup.persistence.DatabaseSnapshot;
import org.vicinity.database.schema.SchemaVersions;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.UnavailableException;
import org.vicinity.indexing.IndexGeneration;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.maintenance.Resharder;
import org.vicinity.maintenance.reshard.ShardAdmin;
import org.vicinity.objects.ObjectStore;
import org.vicinity.site.SiteSettings;
import org.vicinity.store.operation.OperationRun;

/** Writes a backup: a consistent snapshot of all databases, the photos and the site's folder. */
@EnableConfigurationProperties({BackupSettings.class, SiteSettings.class})
public final class BackupWriter {
    public static final String NAME = "backup";

    /** The first schema version in which buckets can move between shards. */
    private static final int FIRST_SCHEMA_WITH_BUCKET_MOVES = 6;

    private final ShardRouter databases;
    private final ObjectStore store;
    private final ObjectProvider<IndexGenerations> generations;
    private final BackupRotation rotation;
    private final SiteSettings site;
    private final Clock clock;

    /**
     * @param takenAt the time of the database snapshot
     * @param notices what the operator must know about the site's folder, such as a file that was left out
     */
    public record BackupResult(
            String folder, Instant takenAt, int databases, long rows, long photoFiles, List<String> notices) {
        static BackupResult of(BackupFolder folder, BackupManifest manifest, List<String> notices) {
            return new BackupResult(
                    folder.root().toString(),
                    manifest.takenAt(),
                    manifest.databases().size(),
                    manifest.rows(),
                    manifest.photoFiles(),
                    notices);
        }

        /** A summary of the result, followed by the notices. */
        public String withNotices(String summary, String separator) {
            return notices.isEmpty() ? summary : summary + separator + String.join(separator, notices);
        }
    }

    public BackupWriter(
            ShardRouter databases,
            ObjectStore store,
            ObjectProvider<IndexGenerations> generations,
            BackupSettings settings,
            SiteSettings site,
            Clock clock) {
        this.databases = databases;
        this.store = store;
        this.generations = generations;
        this.rotation = new BackupRotation(settings, clock);
        this.site = site;
        this.clock = clock;
    }

    /** Backs up a running fleet. After an interruption it reuses the photos already in the folder. */
    public BackupResult writeTo(Path root, OperationRun.ProgressListener watcher) throws IOException {
        try (OperationRun operation = OperationRun.begin(databases, NAME, watcher, Resharder.NAME)) {
            return operation.finish(writeOnline(new BackupFolder(root), null, operation));
        }
    }

    /** Backs up a running fleet as the next dated backup. */
    public BackupResult writeDaily(OperationRun.ProgressListener watcher) throws IOException {
        try (OperationRun operation = OperationRun.begin(databases, NAME, watcher, Resharder.NAME)) {
            return operation.finish(
                    rotation.add(BackupRotation.DAILY, (folder, previous) -> writeOnline(folder, previous, operation)));
        }
    }

    /**
     * Backs up a stopped fleet as the next dated backup. The schema may be any earlier release's. After a migration
     * that failed halfway it returns the backup from before that migration, since no release can run on the
     * half-migrated databases.
     */
    public BackupResult writeBeforeMigration(OperationRun.ProgressListener watcher) throws IOException {
        Optional<BackupFolder> earlier = rotation.newestIfBeforeMigration();
        if (earlier.isPresent()
                && databases.shards().stream()
                                .map(SchemaVersions::of)
                                .distinct()
                                .count()
                        > 1) {
            return BackupResult.of(earlier.get(), earlier.get().readManifest(), List.of());
        }
        if (databases.all().stream()
                .allMatch(database -> SchemaVersions.of(database) >= FIRST_SCHEMA_WITH_BUCKET_MOVES)) {
            new ShardAdmin(databases).endChanges();
        }
        return rotation.add(
                BackupRotation.BEFORE_MIGRATION,
                (folder, previous) ->
                        write(folder, previous, () -> DatabaseSnapshot.ofStopped(databases), () -> null, watcher));
    }

    /**
     * Whether the fleet is empty or half restored. Backing it up would rotate out the backups that it is about to need.
     */
    public boolean isAwaitingRestore() {
        return !DatabaseRestorer.isInUse(databases)
                || OperationRun.find(databases, BackupRestorer.NAME)
                        .filter(restore -> !restore.finished())
                        .isPresent();
    }

    public void removeExpired() throws IOException {
        rotation.removeExpired();
    }

    /** When the newest dated backup started. */
    public Optional<Instant> newestBackupTime() {
        return rotation.newestStartTime();
    }

    private BackupResult writeOnline(BackupFolder folder, @Nullable BackupFolder previous, OperationRun operation)
            throws IOException {
        new ShardAdmin(databases).endChanges();
        return write(
                folder,
                previous,
                () -> DatabaseSnapshot.take(databases),
                this::findGeneration,
                (step, fraction) -> operation.reportProgress(step, fraction, Map.of()));
    }

    /**
     * Photos are copied before the snapshot, which is the slow part and is not repeated, and again just after it, to
     * pick up those added meanwhile.
     */
    private BackupResult write(
            BackupFolder folder,
            @Nullable BackupFolder previous,
            Supplier<DatabaseSnapshot> snapshots,
            Supplier<@Nullable IndexGeneration> ranking,
            OperationRun.ProgressListener watcher)
            throws IOException {
        folder.prepare();
        List<String> notices = new SiteFolderCopier(site.findFolder().orElse(null), folder).save();
        try (PhotoCopier photos = new PhotoCopier(store, folder)) {
            if (previous != null) {
                photos.linkFrom(previous);
            }
            photos.save(ObjectStore.PHOTOS, fraction -> watcher.reportProgress("Copying photos", fraction));
            photos.save(ObjectStore.UPLOADS, fraction -> {});
            IndexGeneration generation = ranking.get();
            Map<String, BackupManifest.DatabaseDump> dumps = new LinkedHashMap<>();
            Instant takenAt;
            try (DatabaseSnapshot snapshot = snapshots.get()) {
                takenAt = clock.instant();
                photos.save(ObjectStore.UPLOADS, fraction -> {});
                for (Database database : snapshot.databases()) {
                    dumps.put(database.name(), dump(snapshot, database, folder, watcher));
                }
            }
            photos.save(ObjectStore.PHOTOS, fraction -> watcher.reportProgress("Copying new photos", fraction));
            BackupManifest manifest = new BackupManifest(
                    BackupManifest.FORMAT,
                    UUID.randomUUID().toString(),
                    takenAt,
                    dumps,
                    folder.digestPhotos(),
                    folder.digestSite(),
                    generation);
            folder.finish(manifest);
            return BackupResult.of(folder, manifest, notices);
        }
    }

    private static BackupManifest.DatabaseDump dump(
            DatabaseSnapshot snapshot, Database database, BackupFolder folder, OperationRun.ProgressListener watcher)
            throws IOException {
        List<BackupTable> tables = snapshot.tables(database);
        List<BackupManifest.TableDump> written = new ArrayList<>();
        for (BackupTable table : tables) {
            watcher.reportProgress("Copying " + database.name(), (double) written.size() / tables.size());
            written.add(new BackupManifest.TableDump(
                    table, folder.writeRows(database.name(), table, out -> snapshot.copy(database, table, out))));
        }
        return new BackupManifest.DatabaseDump(snapshot.version(database), written);
    }

    /** Null if the index is unavailable: a backup must not depend on the index, which can be rebuilt without this. */
    private @Nullable IndexGeneration findGeneration() {
        try {
            return generations.getObject().live().generation();
        } catch (UnavailableException e) {
            return null;
        }
    }
}
