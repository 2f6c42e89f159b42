package org.vicinity.relay;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.places.Outage;
import org.vicinity.store.idempotency.Idempotency;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** Clears out old idempotency records. It runs here because this service visits every database anyway. */
@Component
final class KeyExpiry {
    private static final Logger LOG = LoggerFactory.getLogger(KeyExpiry.class);

    private final Databases databases;

    KeyExpiry(Databases databases) {
        this.databases = databases;
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void run() {
        for (Database database : databases.all()) {
            try {
                Idempotency.forgetOld(database);
            } catch (Outage e) {
                LOG.warn("{}; its old idempotency records stay until the next round", e.detail());
            }
        }
    }
}
