package org.vicinity.cli.operations;

import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.vicinity.backup.BackupWriter;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.store.operation.OperationRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description =
                "Writes the databases, as of one moment, the photos and the site's files to a folder. Run again, it resumes.")
public final class BackupCommand extends OperationCommand<BackupWriter.BackupResult> {
    @Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "A new or empty folder. Without one, it joins the daily backups, and is removed with them.")
    private @Nullable Path folder;

    @Override
    BackupWriter.BackupResult run(FleetConnection fleet, OperationRun.ProgressListener watcher) throws IOException {
        BackupWriter backup = fleet.get(BackupWriter.class);
        return folder == null ? backup.writeDaily(watcher) : backup.writeTo(folder, watcher);
    }

    @Override
    String formatResult(BackupWriter.BackupResult result) {
        String summary = String.format(
                Locale.ROOT,
                "%s holds %,d rows as of %s, and %,d photo files.",
                result.folder(),
                result.rows(),
                result.takenAt().truncatedTo(ChronoUnit.SECONDS),
                result.photoFiles());
        return result.withNotices(summary, "\n");
    }
}
