package org.vicinity.maintenance;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdBuckets;
import org.vicinity.indexing.BusinessIndexer;
import org.vicinity.indexing.IndexCheck;
import org.vicinity.indexing.IndexGeneration;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.indexing.LocationIndexer;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.BusinessScanner;
import org.vicinity.store.operation.OperationRun;

/**
 * Builds a new search index from PostgreSQL beside the live one, verifies it, and makes it live. The indexer writes
 * every change to both, so the old one stays usable for a rollback.
 */
public final class Reindexer {
    public static final String NAME = "reindex";
    public static final Duration PREVIOUS_INDEX_TTL = Duration.ofHours(24);

    private static final int BATCH_SIZE = 1000;

    private final ShardRouter router;
    private final PlaceIndex index;
    private final IndexGenerations generations;
    private final ProjectionLag lag;
    private final Clock clock;

    /**
     * @param previous the index available for a rollback, if any
     * @param repaired how many places verification had to rewrite
     */
    public record ReindexResult(String live, @Nullable String previous, long checked, long repaired) {}

    /**
     * @param back whether it is a rollback
     * @param after the last id that was written or verified
     */
    record ReindexState(
            boolean back, int number, IndexGeneration generation, boolean built, String after, AuditFindings findings) {
        ReindexState at(boolean nowBuilt, String id, AuditFindings soFar) {
            return new ReindexState(back, number, generation, nowBuilt, id, soFar);
        }
    }

    public Reindexer(
            ShardRouter router, PlaceIndex index, IndexGenerations generations, ProjectionLag lag, Clock clock) {
        this.router = router;
        this.index = index;
        this.generations = generations;
        this.lag = lag;
        this.clock = clock;
    }

    /** Reindexes with freshly computed category means, or resumes an interrupted reindex. */
    public ReindexResult run(OperationRun.ProgressListener watcher) {
        try (OperationRun operation = OperationRun.begin(router, NAME, watcher)) {
            ReindexState state = findInterruptedBuild(operation)
                    .orElseGet(() -> initialState(IndexGeneration.from(new BusinessScanner(router)
                            .totalsByMainCategory(id -> watcher.reportProgress(
                                    "Working out the category means", IdBuckets.fractionBefore(id.value()))))));
            return execute(operation, state);
        }
    }

    /** Whether {@link #upgrade} has work, and no reindex is under way. */
    public boolean isUpgradeDue() {
        return needsUpgrade() && !OperationRun.isRunning(router, NAME);
    }

    /**
     * Replaces a live index of another format, keeping its category means, or resumes doing so.
     *
     * @return empty if there was nothing to do
     */
    public Optional<ReindexResult> upgrade(OperationRun.ProgressListener watcher) {
        try (OperationRun operation = OperationRun.begin(router, NAME, watcher)) {
            return needsUpgrade()
                    ? Optional.of(execute(
                            operation,
                            findInterruptedBuild(operation)
                                    .orElseGet(() ->
                                            initialState(generations.live().generation()))))
                    : Optional.empty();
        }
    }

    /** What an operator should know about the index's format, as sentences. Usually there is nothing. */
    public List<String> upgradeNotices() {
        List<IndexGenerations.Index> all = generations.all();
        List<String> notices = new ArrayList<>();
        all.stream()
                .filter(each -> each.live() && each.isOutdated())
                .forEach(live -> notices.add(
                        live.kept()
                                ? "The search index is another release's, and was kept by `reindex --rollback` or `--discard`."
                                        + " Search finds less until `reindex` builds a new one."
                                : "The search index is being rebuilt for this release" + describeProgress()
                                        + ". The old one answers meanwhile, and may find less."));
        // The replaced index is kept for a day, and so this is said for a day.
        if (all.stream().anyMatch(each -> each.format().isEmpty())) {
            notices.add("Import your files again to get the new attributes, names, descriptions and locations.");
        }
        return notices;
    }

    private String describeProgress() {
        return OperationRun.find(router, NAME)
                .filter(run -> !run.finished())
                .map(run -> " (" + run.step() + ", " + (int) (100 * run.progress()) + "%)")
                .orElse("");
    }

    /** A run that was cut off just after it switched has yet to be recorded as finished. */
    private boolean needsUpgrade() {
        return generations.all().stream()
                .filter(IndexGenerations.Index::live)
                .anyMatch(live -> live.isOutdated()
                        ? live.needsRebuild()
                        : OperationRun.find(router, NAME)
                                .filter(run -> !run.finished())
                                .map(run -> SqlValues.fromJson(run.state(), ReindexState.class))
                                .filter(saved -> !saved.back() && saved.number() == live.number())
                                .isPresent());
    }

    /** A build that another release began is not resumed, since its index would be outdated at once. */
    private Optional<ReindexState> findInterruptedBuild(OperationRun operation) {
        return operation
                .findUnfinishedState(ReindexState.class)
                .filter(saved -> !saved.back()
                        && generations.all().stream()
                                .noneMatch(each -> each.number() == saved.number() && each.isOutdated()))
                .map(saved -> exists(saved) ? saved : saved.at(false, "", AuditFindings.NONE));
    }

    /** Reindexes with an earlier index's category means, so that the new index ranks the same way. */
    public ReindexResult runWith(IndexGeneration generation, OperationRun.ProgressListener watcher) {
        try (OperationRun operation = OperationRun.begin(router, NAME, watcher)) {
            return execute(operation, initialState(generation));
        }
    }

    /** Makes the previous index live again, after verifying it like a new one. It stays, whatever its format. */
    public ReindexResult rollBack(OperationRun.ProgressListener watcher) {
        try (OperationRun operation = OperationRun.begin(router, NAME, watcher)) {
            Optional<ReindexState> interrupted = operation.findUnfinishedState(ReindexState.class);
            if (interrupted.filter(saved -> saved.back() && exists(saved)).isPresent()) {
                return execute(operation, interrupted.orElseThrow());
            }
            if (interrupted
                    .filter(saved -> !saved.back()
                            && saved.number() != generations.live().number())
                    .isPresent()) {
                throw RefusedException.conflict(
                        "The last reindex did not finish, so the live index is still the old one."
                                + " `reindex` goes on with it, and `reindex --discard` drops it.");
            }
            IndexGenerations.Index previous = generations
                    .standby()
                    .orElseThrow(() ->
                            RefusedException.conflict("There is no index to go back to. The previous one is kept for "
                                    + PREVIOUS_INDEX_TTL.toHours() + " hours."));
            return execute(
                    operation,
                    new ReindexState(true, previous.number(), previous.generation(), true, "", AuditFindings.NONE));
        }
    }

    /**
     * Drops the index that is not live, whether it is half built or the previous one. An upgrade that is dropped does not
     * begin again by itself.
     */
    public ReindexResult dropStandby() {
        try (OperationRun operation = OperationRun.begin(router, NAME, (step, fraction) -> {})) {
            IndexGenerations.Index live = generations.live();
            generations.standby().ifPresent(standby -> {
                if (!standby.isOutdated()) {
                    generations.keep(live);
                }
                generations.drop(standby);
            });
            return operation.finish(new ReindexResult(live.name(), null, 0, 0));
        }
    }

    /** @return whether an expired previous index was dropped */
    public boolean dropPreviousIfExpired() {
        BooleanSupplier due = () -> OperationRun.find(router, NAME)
                        .filter(last -> last.finished()
                                && last.updatedAt().plus(PREVIOUS_INDEX_TTL).isBefore(clock.instant()))
                        .isPresent()
                && generations.standby().isPresent();
        if (!due.getAsBoolean() || OperationRun.isRunning(router, NAME)) {
            return false;
        }
        OperationRun lock = OperationRun.begin(router, NAME, (step, fraction) -> {});
        try (lock) {
            boolean stillDue = due.getAsBoolean();
            generations.standby().filter(any -> stillDue).ifPresent(generations::drop);
            return stillDue;
        }
    }

    private boolean exists(ReindexState state) {
        return generations.all().stream().anyMatch(each -> each.number() == state.number());
    }

    private ReindexState initialState(IndexGeneration generation) {
        int last = generations.all().stream()
                .mapToInt(IndexGenerations.Index::number)
                .max()
                .orElse(0);
        return new ReindexState(false, last + 1, generation, false, "", AuditFindings.NONE);
    }

    private ReindexResult execute(OperationRun operation, ReindexState from) {
        operation.reportProgress("Preparing", 0, from);
        generations.live();
        generations.all().stream()
                .filter(other -> !other.live() && other.number() != from.number())
                .forEach(generations::drop);
        IndexGenerations.Index next = generations.create(from.number(), from.generation());
        if (!from.built()) {
            build(operation, next, from);
        }
        AuditFindings findings = new ProjectionAudit(new IndexCheck(router, index, next, clock), lag, true)
                .run(
                        from.built() ? from.after() : "",
                        from.findings(),
                        (fraction, checkpoint, soFar) -> operation.reportProgress(
                                "Verifying " + next.name(), fraction, from.at(true, checkpoint, soFar)));
        new IndexCheck(router, index, next, clock).refresh();
        generations.all().stream()
                .filter(each -> from.back() && each.number() == next.number())
                .forEach(generations::keep);
        new LocationIndexer(router, index).rewrite();
        generations.makeLive(next);
        index.refresh();
        return operation.finish(new ReindexResult(
                next.name(),
                generations.standby().map(IndexGenerations.Index::name).orElse(null),
                findings.checked().values().stream().mapToLong(count -> count).sum(),
                findings.drift()));
    }

    private void build(OperationRun operation, IndexGenerations.Index next, ReindexState from) {
        BusinessReader businesses = new BusinessReader(router);
        BusinessIndexer indexer = new BusinessIndexer(router, index);
        for (List<BusinessId> step = businesses.listedIdsAfter(from.after(), BATCH_SIZE); !step.isEmpty(); ) {
            indexer.write(step, List.of(next));
            String last = step.get(step.size() - 1).value();
            operation.reportProgress(
                    "Building " + next.name(),
                    IdBuckets.fractionBefore(last),
                    from.at(false, last, AuditFindings.NONE));
            step = businesses.listedIdsAfter(last, BATCH_SIZE);
        }
    }
}
