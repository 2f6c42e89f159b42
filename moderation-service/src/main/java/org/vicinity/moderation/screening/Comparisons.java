package org.vicinity.moderation.screening;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.Rounds;
import org.vicinity.store.duplicate.DuplicateSweep;
import org.vicinity.store.shard.Databases;

/** Brings likely duplicates to the queue, in the background after an import or an edit. */
@Component
final class Comparisons {
    private final Databases databases;
    private final DuplicateSweep sweep;

    Comparisons(Databases databases, DuplicateSweep sweep) {
        this.databases = databases;
        this.sweep = sweep;
    }

    @Scheduled(fixedDelay = 2000)
    void compareWhatChanged() {
        Rounds.over(databases.shards(), shard -> {
            boolean more = true;
            while (more && !Thread.currentThread().isInterrupted()) {
                more = sweep.compareSome(shard);
            }
        });
    }
}
