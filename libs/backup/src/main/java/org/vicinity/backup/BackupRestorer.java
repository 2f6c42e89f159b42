package org.vicinity.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.vicinity.backup.persistence.DatabaseRestorer;
import org.vicinity.database.schema.SchemaVersions;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.IdBuckets;
import org.vicinity.maintenance.ProjectionLag;
import org.vicinity.maintenance.Reconciler;
import org.vicinity.maintenance.Reindexer;
import org.vicinity.maintenance.Resharder;
import org.vicinity.maintenance.reshard.ShardAdmin;
import org.vicinity.objects.ObjectStore;
import org.vicinity.pagecache.RedisPageStore;
import org.vicinity.site.SiteSettings;
import org.vicinity.store.operation.OperationRun;
import org.vicinity.store.photo.Photo;
import org.vicinity.store.transaction.BusinessTransactions;

/**
 * Restores a backup into a running fleet and rebuilds its projections. Each finished step is recorded, so an
 * interrupted restore resumes without repeating it.
 */
public final class BackupRestorer {
    public static final String NAME = "restore";
    private static final int MAX_ATTEMPTS = 5;

    private final ShardRouter router;
    private final ObjectStore store;
    private final RedisPageStore pages;
    private final Reindexer reindexer;
    private final Reconciler reconciler;
    private final ProjectionLag lag;
    private final SiteSettings site;
    private final Clock clock;

    /**
     * @param photoBuckets how many buckets have had their photos restored
     * @param refilled the names of the databases already restored
     */
    record RestoreState(String backup, int photoBuckets, Set<String> refilled) {}

    public BackupRestorer(
            ShardRouter router,
            ObjectStore store,
            RedisPageStore pages,
            Reindexer reindexer,
            Reconciler reconciler,
            ProjectionLag lag,
            SiteSettings site,
            Clock clock) {
        this.router = router;
        this.store = store;
        this.pages = pages;
        this.reindexer = reindexer;
        this.reconciler = reconciler;
        this.lag = lag;
        this.site = site;
        this.clock = clock;
    }

    /**
     * @param replace whether the fleet's existing data may be destroyed
     * @param startShard starts the server of a shard that the fleet lacks and returns its URL, or throws
     */
    public BackupWriter.BackupResult restore(
            Path root, boolean replace, IntFunction<String> startShard, OperationRun.ProgressListener watcher)
            throws IOException {
        BackupFolder folder = new BackupFolder(root);
        BackupManifest manifest = folder.readManifest();
        try (OperationRun operation = OperationRun.begin(router, NAME, watcher, Resharder.NAME);
                PhotoCopier photos = new PhotoCopier(store, folder)) {
            RestoreState state = operation
                    .findUnfinishedState(RestoreState.class)
                    .filter(interrupted -> interrupted.backup().equals(manifest.id())
                            && !(replace
                                    && interrupted
                                            .refilled()
                                            .contains(router.global().name())))
                    .orElse(new RestoreState(manifest.id(), 0, Set.of()));
            requireRestorable(manifest, replace || !state.refilled().isEmpty());
            watcher.reportProgress("Verifying the backup", 0);
            folder.verify(manifest);
            List<String> notices = new SiteFolderCopier(site.findFolder().orElse(null), folder).restore();
            // Listing creates the S3 bucket, if the review service has not yet.
            store.list(ObjectStore.UPLOADS, null, 1);
            ShardAdmin shards = new ShardAdmin(router);
            while (router.all().size() < manifest.databases().size()) {
                shards.add(startShard.apply(router.shards().size()));
            }
            for (int bucket = state.photoBuckets(); bucket < IdBuckets.COUNT; bucket++) {
                photos.restore(ObjectStore.PHOTOS + IdBuckets.prefix(bucket));
                operation.reportProgress(
                        "Restoring photos",
                        (double) bucket / IdBuckets.COUNT,
                        new RestoreState(manifest.id(), bucket + 1, state.refilled()));
            }
            shards.beginChanges();
            RestoreState refilled = restoreData(operation, folder, manifest, state.refilled());
            shards.endChanges();
            pages.evictAll();
            photos.restore(ObjectStore.UPLOADS);
            BusinessTransactions transactions = new BusinessTransactions(router, clock);
            photos.deleteOrphans(
                    id -> Photo.find(transactions, id).isPresent(),
                    fraction -> operation.reportProgress("Checking photos", fraction, refilled));
            rebuildProjections(manifest, (step, fraction) -> operation.reportProgress(step, fraction, refilled));
            return operation.finish(BackupWriter.BackupResult.of(folder, manifest, notices));
        }
    }

    private void requireRestorable(BackupManifest manifest, boolean replace) {
        manifest.databases().forEach((name, dump) -> {
            Database sameKind = name.equals(router.global().name())
                    ? router.global()
                    : router.shards().get(0);
            if (dump.schema() > SchemaVersions.latest(sameKind)) {
                throw RefusedException.invalid("The backup is from a later release. Restore it with that one.");
            }
        });
        if (!replace && DatabaseRestorer.isInUse(router)) {
            throw RefusedException.conflict("This fleet has data. Restore into a new one, started with `up --empty`,"
                    + " or add --replace to destroy what it has.");
        }
    }

    /** The global database comes last, because restoring it resumes merges and erasures. */
    private RestoreState restoreData(
            OperationRun operation, BackupFolder folder, BackupManifest manifest, Set<String> before) {
        Set<String> done = new TreeSet<>(before);
        List<Database> order = new ArrayList<>(router.shards());
        order.add(router.global());
        if (done.isEmpty()) {
            DatabaseRestorer.endMergesAndErasures(router.global());
        }
        for (Database database : order) {
            operation.reportProgress(
                    "Restoring " + database.name(),
                    (double) done.size() / order.size(),
                    new RestoreState(manifest.id(), IdBuckets.COUNT, done));
            if (!done.contains(database.name())) {
                restoreData(
                        database,
                        folder,
                        manifest.databases()
                                .getOrDefault(
                                        database.name(),
                                        new BackupManifest.DatabaseDump(SchemaVersions.latest(database), List.of())));
                done.add(database.name());
            }
        }
        RestoreState state = new RestoreState(manifest.id(), IdBuckets.COUNT, done);
        operation.reportProgress("Clearing the caches", 0, state);
        return state;
    }

    /** Retries, because the restore locks every table and may lose a deadlock with a service's background work. */
    private static void restoreData(Database database, BackupFolder folder, BackupManifest.DatabaseDump dump) {
        for (int attempt = 1; ; attempt++) {
            try {
                DatabaseRestorer.replace(
                        database,
                        dump.schema(),
                        loader -> dump.tables().forEach(rows -> {
                            try (InputStream in = folder.readRows(database.name(), rows.table())) {
                                loader.accept(rows.table(), in);
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                        }));
                return;
            } catch (UnavailableException e) {
                if (attempt == MAX_ATTEMPTS) {
                    throw e;
                }
            }
        }
    }

    /**
     * Events in flight when the backup was taken are not in it, so the {@code Reconciler} repairs what they would have
     * updated.
     */
    private void rebuildProjections(BackupManifest manifest, OperationRun.ProgressListener watcher) {
        DatabaseRestorer.republishAccounts(router, clock.instant());
        reindexer.dropStandby();
        if (manifest.generation() == null) {
            reindexer.run(watcher);
        } else {
            reindexer.runWith(manifest.generation(), watcher);
        }
        reindexer.dropStandby();
        reconciler.runAfterRestore(watcher);
        lag.awaitVisible();
    }
}
