package org.vicinity.cli.operations;

import java.util.concurrent.Callable;
import org.vicinity.store.shard.Columns;
import org.vicinity.cli.fleet.Fleet;
import java.io.IOException;
import java.util.Objects;
import org.vicinity.store.ledger.Operation;
import picocli.CommandLine.Option;
import org.vicinity.store.schema.Schema;
import java.io.UncheckedIOException;

/** Connects to the fleet, shows progress on standard error, and prints the result as words or as JSON. */
abstract class OperationCommand<R> implements Callable<Integer> {
    @Option(names = "--json", description = "Prints the result as JSON.")
    private boolean json;

    abstract R run(Fleet fleet, Operation.Watcher watcher) throws IOException;

    abstract String words(R result);

    @Override
    public final Integer call() {
        R result;
        try (Fleet fleet = Fleet.connect();
                Steps steps = new Steps()) {
            Schema.requireCurrent(fleet.databases());
            result = run(fleet, steps);
            steps.done();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        System.out.println(json ? Columns.json(Objects.requireNonNull(result)) : words(result));
        return 0;
    }
}
