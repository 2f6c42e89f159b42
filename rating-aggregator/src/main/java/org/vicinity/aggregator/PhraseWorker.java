package org.vicinity.aggregator;

import java.time.Clock;
import java.time.Duration;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.aggregator.persistence.PhraseUpdater;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.database.shard.ShardRouter;

/** Keeps places' phrases up to date, on one thread that pauses between rounds so that ratings come first. */
@Component
final class PhraseWorker {
    /** After this, a shard's turn ends with the batch in progress. */
    private static final Duration TIME_PER_SHARD = Duration.ofMillis(250);

    private final ShardRouter router;
    private final PhraseUpdater updater;

    PhraseWorker(ShardRouter router, Clock clock) {
        this.router = router;
        this.updater = new PhraseUpdater(router, clock);
    }

    @Scheduled(fixedDelay = 500)
    void updateStale() {
        RecurringWork.forEach(router.shards(), shard -> {
            long began = System.nanoTime();
            boolean more = true;
            while (more && System.nanoTime() - began < TIME_PER_SHARD.toNanos()) {
                more = updater.updateBatch(shard);
            }
        });
    }
}
