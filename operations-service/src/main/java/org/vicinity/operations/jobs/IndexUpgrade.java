package org.vicinity.operations.jobs;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.info.Info;
import org.springframework.boot.actuate.info.InfoContributor;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.vicinity.backup.BackupRestorer;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.RefusedException;
import org.vicinity.maintenance.Reindexer;
import org.vicinity.store.operation.OperationRun;

/**
 * Rebuilds a live search index that another release built. Every instance tries, and the reindex's lock lets one do it.
 * The launcher reads the notices about it from {@code /actuator/info}.
 */
@Component
final class IndexUpgrade implements InfoContributor {
    private static final Logger LOG = LoggerFactory.getLogger(IndexUpgrade.class);
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(3);
    /** Also leaves an operator the time to discard a rebuild that keeps failing. */
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(30);

    /** A rebuild can take hours, so it must not hold up the service's other scheduled work. */
    private final ScheduledExecutorService executor =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "index-upgrade"));

    private final Reindexer reindexer;
    private final ShardRouter router;
    private final Clock clock;
    private Instant pausedUntil = Instant.MIN;

    IndexUpgrade(Reindexer reindexer, ShardRouter router, Clock clock) {
        this.reindexer = reindexer;
        this.router = router;
        this.clock = clock;
    }

    @EventListener(ApplicationReadyEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // RecurringWork logs each failure.
    void start() {
        executor.scheduleWithFixedDelay(
                () -> RecurringWork.run(this::upgradeIfDue), 0, CHECK_INTERVAL.toSeconds(), TimeUnit.SECONDS);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        executor.shutdownNow();
    }

    @Override
    public void contribute(Info.Builder info) {
        info.withDetail("notices", reindexer.upgradeNotices());
    }

    private void upgradeIfDue() {
        if (clock.instant().isBefore(pausedUntil) || !reindexer.isUpgradeDue() || isRestoring()) {
            return;
        }
        LOG.info("Rebuilding the search index for this release");
        try {
            reindexer
                    .upgrade(this::stopIfUnwanted)
                    .ifPresent(
                            result -> LOG.info("{} is live, with {} places verified", result.live(), result.checked()));
        } catch (RefusedException e) {
            LOG.info("This instance leaves the search index alone: {}", e.getMessage());
        } catch (RuntimeException e) {
            pausedUntil = clock.instant().plus(PAUSE_AFTER_FAILURE);
            throw e;
        }
    }

    /** A restore builds an index of its own, and needs the lock for that. */
    private void stopIfUnwanted(String step, double progress) {
        ScheduledJob.stopIfInterrupted(step, progress);
        if (isRestoring()) {
            throw RefusedException.conflict("A restore has begun.");
        }
    }

    private boolean isRestoring() {
        return OperationRun.isRunning(router, BackupRestorer.NAME);
    }
}
