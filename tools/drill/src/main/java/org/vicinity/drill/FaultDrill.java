package org.vicinity.drill;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.springframework.util.FileSystemUtils;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.launcher.FaultInjector;
import org.vicinity.launcher.ProcessStatus;
import org.vicinity.launcher.TemporaryFleet;

/**
 * Runs the fault drill: starts its own fleet, and takes it under load through process faults and maintenance
 * operations, then a wipe and a restore.
 */
public final class FaultDrill {
    private static final Duration RECOVERY_TIMEOUT = Duration.ofMinutes(4);
    private static final Duration HEALTHY_PERIOD = Duration.ofSeconds(1);
    private static final Duration PROBE_DELAY = Duration.ofMillis(1500);
    private static final Duration STEADY_PERIOD = Duration.ofSeconds(5);
    private static final long MAX_STEADY_P99_MS = 1000;

    private final DrillPlan plan;
    private final Clock clock;
    private final Consumer<String> progress;
    private final long startNanos = System.nanoTime();
    private final WriteJournal journal = new WriteJournal();
    private final WriteJournal activity = new WriteJournal();
    private final DrillReport report;
    private final FaultEffectTracker effects = new FaultEffectTracker(RECOVERY_TIMEOUT);

    public FaultDrill(DrillPlan plan, Clock clock, Consumer<String> lines) {
        this.plan = plan;
        this.clock = clock;
        this.report = new DrillReport(plan);
        this.progress = line -> lines.accept(String.format(Locale.ROOT, "%4d s  %s", elapsedSeconds(), line));
    }

    /** @param logs where the fleets' logs are copied if the drill fails */
    public DrillReport run(Path logs) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("vicinity-drill-");
        try {
            StateBeforeWipe beforeWipe = onNewFleet(true, logs, fleet -> runFaultsAndOperations(fleet, scratch));
            progress.accept("the fleet is wiped; starting a new one");
            onNewFleet(false, logs, fleet -> restore(fleet, beforeWipe, scratch));
        } finally {
            FileSystemUtils.deleteRecursively(scratch);
        }
        return report.finish(journal.entries(), activity.entries(), elapsedSeconds());
    }

    /**
     * What the restore stage needs to know about the wiped fleet.
     *
     * @param backupNanos when the backup under load began
     * @param countedNanos activity acknowledged before this time had been counted when that backup began
     */
    private record StateBeforeWipe(
            DrillPlaces places, VisibleState visibleState, long backupNanos, long countedNanos) {}

    private interface DrillStage<T> {
        T run(DrillFleet fleet) throws IOException, InterruptedException;
    }

    private <T> T onNewFleet(boolean replicated, Path logs, DrillStage<T> stage)
            throws IOException, InterruptedException {
        try (TemporaryFleet fleet = TemporaryFleet.temporary(progress)) {
            boolean passing = false;
            try {
                fleet.start(DrillPlan.settings(replicated));
                T result = stage.run(new DrillFleet(fleet, clock));
                passing = report.isPassingSoFar();
                return result;
            } finally {
                if (!passing && !fleet.isClosing()) {
                    Path kept = Files.createTempDirectory(logs, "vicinity-drill-logs-");
                    FileSystemUtils.copyRecursively(fleet.local().dataDir().resolve("logs"), kept);
                    progress.accept("the fleet's logs are kept in " + kept);
                }
            }
        }
    }

    private StateBeforeWipe runFaultsAndOperations(DrillFleet fleet, Path scratch)
            throws IOException, InterruptedException {
        DrillPlaces places = DrillPlaces.build(fleet, plan, scratch);
        ConsistencyChecker checker = new ConsistencyChecker(fleet, places);
        long backupNanos;
        long countedNanos;
        progress.accept("warming up");
        ReaderClients readers = new ReaderClients(fleet, places, effects);
        WriterClients writers = new WriterClients(fleet, places, journal, activity, effects);
        try (readers;
                writers) {
            awaitSteady();
            writers.start();
            awaitSteady();
            for (ProcessFault fault : plan.faults(fleet.fleet().local().processes().stream()
                    .map(ProcessStatus::name)
                    .toList())) {
                FaultEffect effect = injectFault(fleet, writers, fault);
                report.recordFault(fault, effect);
                progress.accept(fault + ": " + DrillReport.summarize(effect.figures()) + "; " + journal.acknowledged()
                        + " writes so far");
            }
            effects.startNext();
            writers.pause();
            try {
                check("after_faults", checker, journal.entries(), activity.entries());
            } finally {
                writers.resume();
            }
            InterruptedOperations interruptedOperations = new InterruptedOperations(fleet, report, progress);
            report.recordOperation("reindex", effects.startNext(), interruptedOperations.reindex());
            report.recordOperation("reshard", effects.startNext(), interruptedOperations.reshard());
            report.recordOperation("backup", effects.startNext(), null);
            countedNanos = System.nanoTime();
            // Called only to wait: a backup contains the counted figures, but not the activity still on its way to
            // them.
            new DashboardFigureCheck(fleet, places).check(activity.entries());
            backupNanos = System.nanoTime();
            progress.accept("backed up under load: "
                    + fleet.run("backup", scratch.resolve("under-load").toString()));
            effects.startNext();
            DrillFleet.await("enough writes", Duration.ofMinutes(15), () -> journal.acknowledged() >= plan.minWrites());
        }
        check("after_operations", checker, journal.entries(), activity.entries());
        report.recordReconcile(fleet.run("reconcile", "--dry-run").get("drift").asLong());
        progress.accept("backed up at rest: "
                + fleet.run("backup", scratch.resolve("at-rest").toString()));
        return new StateBeforeWipe(places, VisibleState.capture(fleet, places), backupNanos, countedNanos);
    }

    /** A fleet that has just started is slow, which must not be blamed on the first fault. */
    private void awaitSteady() {
        DrillFleet.await("the fleet to carry the load", RECOVERY_TIMEOUT, () -> {
            FaultEffect period = effects.startNext();
            LoadGenerator.pause(STEADY_PERIOD);
            effects.startNext();
            return period.figures().values().stream()
                    .allMatch(kind -> kind.failed() == 0 && kind.p99Ms() < MAX_STEADY_P99_MS);
        });
    }

    private FaultEffect injectFault(DrillFleet fleet, WriterClients writers, ProcessFault fault)
            throws IOException, InterruptedException {
        FaultEffect during = effects.startNext();
        FaultInjector faultInjector = fleet.fleet().faultInjector();
        if (fault.frozen()) {
            faultInjector.freeze(fault.process());
        } else {
            faultInjector.kill(fault.process());
        }
        LoadGenerator.pause(plan.faultDuration());
        faultInjector.recover(fault.process());
        if (!fault.mustNotAffect(VisitorClient.ACTION)) {
            // Until the gateway's probe finds the restarted instance ready, the other one serves all actions.
            DrillFleet.await("the processes after " + fault, RECOVERY_TIMEOUT, () -> isAllUp(fleet));
            LoadGenerator.pause(PROBE_DELAY);
            DrillFleet.await("actions to be served after " + fault, RECOVERY_TIMEOUT, writers.actionsServedAgain());
        }

        LoadGenerator.pause(HEALTHY_PERIOD);
        DrillFleet.await(
                "the fleet to recover from " + fault,
                RECOVERY_TIMEOUT,
                () -> during.hasBeenHealthyFor(HEALTHY_PERIOD) && isAllUp(fleet));
        return during;
    }

    private static boolean isAllUp(DrillFleet fleet) {
        return fleet.fleet().local().processes().stream()
                .allMatch(process -> process.state().equals("up"));
    }

    private boolean restore(DrillFleet fleet, StateBeforeWipe before, Path scratch)
            throws IOException, InterruptedException {
        ConsistencyChecker checker = new ConsistencyChecker(fleet, before.places());
        progress.accept(
                "restored: " + fleet.run("restore", scratch.resolve("at-rest").toString()));
        check("after_restore", checker, journal.entries(), activity.entries());
        report.recordRestore(
                before.visibleState().byPath().size(),
                before.visibleState().differingFrom(VisibleState.capture(fleet, before.places())));

        progress.accept("restored the earlier one over it: "
                + fleet.run("restore", scratch.resolve("under-load").toString(), "--replace"));
        List<WriteJournal.Entry> earlier = journal.asOf(before.backupNanos());
        List<WriteJournal.Entry> counted = activity.asOf(before.countedNanos());
        check("after_restore_of_backup_under_load", checker, earlier, counted);

        progress.accept("planting errors, which the checker has to find");
        ErrorInjector.injectAndCheck(fleet, checker, earlier, counted).forEach(report::recordInjectedError);
        return true;
    }

    private void check(
            String when,
            ConsistencyChecker checker,
            List<WriteJournal.Entry> entries,
            List<WriteJournal.Entry> activityEntries)
            throws IOException, InterruptedException {
        checker.awaitQuiescence();
        List<DrillFinding> findings = checker.check(entries, activityEntries);
        report.recordCheck(when, findings);
        progress.accept("checked " + when.replace('_', ' ') + ": " + findings.size() + " findings");
    }

    private long elapsedSeconds() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
    }
}
