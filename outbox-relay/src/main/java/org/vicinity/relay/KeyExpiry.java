package org.vicinity.relay;

import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.Rounds;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.shard.Databases;

/** Clears out old idempotency records. It runs here because this service visits every database anyway. */
@Component
final class KeyExpiry {
    private final Databases databases;

    KeyExpiry(Databases databases) {
        this.databases = databases;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void run() {
        Rounds.over(databases.all(), Idempotency::forgetOld);
    }
}
