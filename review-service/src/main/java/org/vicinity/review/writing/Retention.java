package org.vicinity.review.writing;

import java.time.Clock;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.Rounds;
import org.vicinity.store.review.ReviewRetention;
import org.vicinity.store.shard.Databases;

@Component
final class Retention {
    private final Databases databases;
    private final Clock clock;

    Retention(Databases databases, Clock clock) {
        this.databases = databases;
        this.clock = clock;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void run() {
        Rounds.over(databases.shards(), shard -> ReviewRetention.apply(shard, clock.instant()));
    }
}
