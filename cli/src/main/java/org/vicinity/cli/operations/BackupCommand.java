package org.vicinity.cli.operations;

import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.vicinity.backup.Backup;
import org.vicinity.cli.fleet.Fleet;
import org.vicinity.store.ledger.Operation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Writes the databases, as of one moment, and the photos to a folder. Run again, it resumes.")
public final class BackupCommand extends OperationCommand<Backup.Result> {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    private Path folder;

    @Override
    Backup.Result run(Fleet fleet, Operation.Watcher watcher) throws IOException {
        return fleet.get(Backup.class).into(folder, watcher);
    }

    @Override
    String words(Backup.Result result) {
        return String.format(
                Locale.ROOT,
                "%s holds %,d rows as of %s, and %,d photo files.",
                folder,
                result.rows(),
                result.takenAt().truncatedTo(ChronoUnit.SECONDS),
                result.photoFiles());
    }
}
