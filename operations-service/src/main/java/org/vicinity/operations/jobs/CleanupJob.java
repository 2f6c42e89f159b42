package org.vicinity.operations.jobs;

import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Component;
import org.vicinity.database.idempotency.IdempotencyKeys;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.maintenance.Reindexer;
import org.vicinity.operations.health.persistence.HealthLog;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.store.member.TextFingerprintRepository;

@Component
record CleanupJob(
        ShardRouter router,
        PersistentRateLimiter rateLimiter,
        TextFingerprintRepository fingerprints,
        HealthLog health,
        Reindexer reindexer,
        Clock clock)
        implements ScheduledJob {
    @Override
    public JobDefinition definition() {
        return new JobDefinition(
                "clean-up",
                "Removes idempotency keys, counted attempts, fingerprints of texts, health samples and the previous"
                        + " search index once their time is up",
                "0 5/10 * * * *",
                "Every 10 minutes");
    }

    @Override
    public String run(Instant due, boolean unscheduled) {
        CleanupSteps steps = new CleanupSteps();
        router.all().forEach(database -> steps.add("idempotency keys", () -> IdempotencyKeys.deleteExpired(database)));
        steps.add("attempts", rateLimiter::deleteExpired);
        steps.add("fingerprints", () -> fingerprints.deleteExpired(clock.instant()));
        steps.add("health samples", () -> health.deleteOld(clock.instant()));
        steps.add("indexes", () -> reindexer.dropPreviousIfExpired() ? 1 : 0);
        return steps.summary();
    }
}
