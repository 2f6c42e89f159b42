package org.vicinity.relay;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.core.KafkaOperations;
import org.springframework.stereotype.Component;
import org.vicinity.store.outbox.Outbox;
import org.vicinity.store.shard.Databases;

/** One relay for each database, so that a dead one holds up no other. */
@Component
final class Relays {
    private static final Duration STOP_WAIT = Duration.ofSeconds(2);

    private final List<Relay> relays;
    private final ExecutorService threads;

    Relays(Databases databases, Topics topics, KafkaOperations<String, String> kafka) {
        this.relays = databases.all().stream()
                .map(database -> new Relay(new Outbox(database), topics, kafka))
                .toList();
        this.threads = Executors.newFixedThreadPool(relays.size());
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        relays.forEach(threads::execute);
    }

    /** A batch that is cut off stays in the outbox and is sent again. */
    @EventListener(ContextClosedEvent.class)
    void stop() throws InterruptedException {
        relays.forEach(Relay::stop);
        threads.shutdown();
        threads.awaitTermination(STOP_WAIT.toMillis(), TimeUnit.MILLISECONDS);
    }
}
