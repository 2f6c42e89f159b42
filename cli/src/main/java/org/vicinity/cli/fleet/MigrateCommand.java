package org.vicinity.cli.fleet;

import org.vicinity.places.Refusal;
import org.vicinity.store.schema.Schema;
import picocli.CommandLine.Command;

@Command(name = "migrate", description = "Brings the databases up to this release. `up` does this by itself.")
public final class MigrateCommand implements Runnable {
    @Override
    public void run() {
        try (Fleet fleet = Fleet.connect()) {
            Schema.migrate(fleet.databases());
        } catch (org.flywaydb.core.api.FlywayException e) {
            throw Refusal.invalid("The databases could not be migrated. " + e.getMessage());
        }
        System.err.println("The databases are up to date.");
    }
}
