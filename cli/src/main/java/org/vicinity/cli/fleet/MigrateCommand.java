package org.vicinity.cli.fleet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.vicinity.backup.BackupSettings;
import org.vicinity.backup.BackupWriter;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.UnavailableException;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.KnownSettings;
import org.vicinity.launcher.LocalFleet;
import picocli.CommandLine.Command;

@Command(
        name = "migrate",
        description = "Backs the databases up, and brings them up to this release. `up` does this by itself.")
public final class MigrateCommand implements Runnable {
    @Override
    public void run() {
        KnownSettings.checkVariables(System.getenv());
        try (FleetConnection fleet = FleetConnection.connect()) {
            if (isAnyServiceRunning() && SchemaMigrator.hasPendingMigrations(fleet.databases())) {
                throw RefusedException.conflict("Migrations are pending, and would break the services that are running:"
                        + " stop the fleet with `down` and start it with `up`, which migrates first.");
            }
            if (SchemaMigrator.isUpgrade(fleet.databases())) {
                backUp(fleet);
            }
            SchemaMigrator.migrate(fleet.databases());
        } catch (org.flywaydb.core.api.FlywayException e) {
            throw RefusedException.invalid("The databases could not be migrated. " + e.getMessage());
        }
        System.err.println("The databases are up to date.");
    }

    /** A migration cannot be undone, so a failed backup prevents it. */
    private static void backUp(FleetConnection fleet) {
        BackupSettings settings = fleet.get(BackupSettings.class);
        if (!settings.hasFolder() || !settings.beforeMigration()) {
            System.err.println("Migrating without a backup, since "
                    + (settings.hasFolder()
                            ? "vicinity.backups.before-migration is off."
                            : "vicinity.backups.folder is not set."));
            return;
        }
        System.err.println("Taking a backup before migrating");
        try {
            BackupWriter.BackupResult backup =
                    fleet.get(BackupWriter.class).writeBeforeMigration((step, progress) -> {});
            backup.notices().forEach(System.err::println);
            System.err.println("The backup is in " + backup.folder());
        } catch (IOException | UncheckedIOException | RefusedException | UnavailableException e) {
            throw RefusedException.conflict(
                    "Nothing was migrated, because the backup has failed (vicinity.backups.before-migration=false goes without one). "
                            + (e instanceof RefusedException
                                    ? e.getMessage()
                                    : e instanceof UnavailableException unavailable
                                            ? unavailable.detailWithCause()
                                            : e));
        }
    }

    /** While `up` runs this command the services are listed, but have no process yet. */
    private static boolean isAnyServiceRunning() {
        return LocalFleet.fromEnvironment().processes().stream()
                .filter(process -> process.pid() > 0)
                .anyMatch(process -> Arrays.stream(FleetService.values())
                        .map(FleetService::processName)
                        .anyMatch(process.name()::equals));
    }
}
