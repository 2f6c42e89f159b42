package org.vicinity.maintenance;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.indexing.IndexCheck;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.indexing.ProjectionCheck;
import org.vicinity.maintenance.audit.RatingCheck;
import org.vicinity.maintenance.audit.UserReviewListCheck;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.operation.OperationRun;

/**
 * Compares the ratings, the users' review lists and the search index with the reviews and listings, and repairs any
 * drift.
 */
public final class Reconciler {
    public static final String NAME = "reconcile";

    /** A run that was interrupted longer ago than this starts again from the beginning. */
    private static final Duration RESUME_WINDOW = Duration.ofHours(12);

    private final ShardRouter router;
    private final PlaceIndex index;
    private final IndexGenerations generations;
    private final ProjectionLag lag;
    private final Clock clock;

    record ReconcileState(boolean repairs, int check, String after, AuditFindings findings, Instant at) {}

    public Reconciler(
            ShardRouter router, PlaceIndex index, IndexGenerations generations, ProjectionLag lag, Clock clock) {
        this.router = router;
        this.index = index;
        this.generations = generations;
        this.lag = lag;
        this.clock = clock;
    }

    /** The drift found by the latest run. */
    public static Optional<Long> lastDrift(ShardRouter router) {
        return OperationRun.find(router, NAME)
                .map(run -> SqlValues.fromJson(run.state(), ReconcileState.class)
                        .findings()
                        .drift());
    }

    public AuditFindings run(boolean repairs, OperationRun.ProgressListener watcher) {
        return run(NAME, repairs, watcher);
    }

    /**
     * Runs under its own name, because drift after a restore is expected and must not raise an alert. Never resumes an
     * earlier run.
     */
    public AuditFindings runAfterRestore(OperationRun.ProgressListener watcher) {
        return run("reconcile after restore", true, watcher);
    }

    /** Ratings are checked before the index, which includes them. */
    private AuditFindings run(String name, boolean repairs, OperationRun.ProgressListener watcher) {
        try (OperationRun operation = OperationRun.begin(router, name, watcher)) {
            ReconcileState from = operation
                    .findUnfinishedState(ReconcileState.class)
                    .filter(interrupted -> name.equals(NAME)
                            && interrupted.repairs() == repairs
                            && interrupted.at().plus(RESUME_WINDOW).isAfter(clock.instant()))
                    .orElse(new ReconcileState(repairs, 0, "", AuditFindings.NONE, clock.instant()));
            List<Supplier<ProjectionCheck>> checks = List.of(
                    () -> new RatingCheck(router, clock),
                    () -> new UserReviewListCheck(router),
                    () -> new IndexCheck(router, index, generations.live(), clock));
            AuditFindings findings = from.findings();
            for (int i = from.check(); i < checks.size(); i++) {
                int number = i;
                ProjectionCheck check = checks.get(i).get();
                if (check instanceof IndexCheck && generations.live().needsRebuild()) {
                    // Another release's cards differ without any drift, and their replacement is verified.
                    continue;
                }
                findings = new ProjectionAudit(check, lag, repairs)
                        .run(
                                i == from.check() ? from.after() : "",
                                findings,
                                (fraction, checkpoint, soFar) -> operation.reportProgress(
                                        "Checking " + check.name(),
                                        fraction,
                                        new ReconcileState(repairs, number, checkpoint, soFar, clock.instant())));
            }
            if (repairs && findings.drift() > 0) {
                lag.awaitVisible();
            }
            return operation
                    .finish(new ReconcileState(repairs, checks.size(), "", findings, clock.instant()))
                    .findings();
        }
    }
}
