package org.vicinity.cli.fleet;

import java.util.Arrays;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.launcher.Service;
import org.vicinity.places.Refusal;
import org.vicinity.store.schema.Schema;
import picocli.CommandLine.Command;

@Command(name = "migrate", description = "Brings the databases up to this release. `up` does this by itself.")
public final class MigrateCommand implements Runnable {
    @Override
    public void run() {
        try (Fleet fleet = Fleet.connect()) {
            if (anyServiceRuns() && Schema.isBehind(fleet.databases())) {
                throw Refusal.conflict("Migrations are pending, and would break the services that are running:"
                        + " stop the fleet with `down` and start it with `up`, which migrates first.");
            }
            Schema.migrate(fleet.databases());
        } catch (org.flywaydb.core.api.FlywayException e) {
            throw Refusal.invalid("The databases could not be migrated. " + e.getMessage());
        }
        System.err.println("The databases are up to date.");
    }

    /** While `up` runs this command the services are listed, but have no process yet. */
    private static boolean anyServiceRuns() {
        return LocalFleet.fromEnvironment().processes().stream()
                .filter(process -> process.pid() > 0)
                .anyMatch(process -> Arrays.stream(Service.values())
                        .map(Service::processName)
                        .anyMatch(process.name()::equals));
    }
}
