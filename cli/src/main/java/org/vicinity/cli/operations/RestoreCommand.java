package org.vicinity.cli.operations;

import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.vicinity.backup.BackupRestorer;
import org.vicinity.backup.BackupWriter;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.store.operation.OperationRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description =
                "Fills a running, empty fleet from a backup, and rebuilds its projections. Run again, it resumes.")
public final class RestoreCommand extends OperationCommand<BackupWriter.BackupResult> {
    @Parameters(paramLabel = "DIR", description = "A folder that `backup` has written.")
    private Path folder;

    @Option(names = "--replace", description = "Destroys whatever data the fleet has.")
    private boolean replace;

    @Override
    BackupWriter.BackupResult run(FleetConnection fleet, OperationRun.ProgressListener watcher) throws IOException {
        return fleet.get(BackupRestorer.class)
                .restore(
                        folder,
                        replace,
                        fleet.shardStarter(
                                "The backup has more shards than this fleet. Add empty ones with `reshard --add JDBC_URL`."),
                        watcher);
    }

    @Override
    String formatResult(BackupWriter.BackupResult result) {
        String summary = String.format(
                Locale.ROOT,
                "Restored %,d rows and %,d photo files, as of %s.",
                result.rows(),
                result.photoFiles(),
                result.takenAt().truncatedTo(ChronoUnit.SECONDS));
        return result.withNotices(summary, "\n");
    }
}
