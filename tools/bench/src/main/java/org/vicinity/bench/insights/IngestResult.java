package org.vicinity.bench.insights;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.admin.Admin;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.vicinity.activity.ActivityLag;
import org.vicinity.activity.ActivityRecorder;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.launcher.LaunchException;

/**
 * Ingest throughput, timed from the first action sent to the raw topic until everything derived from the last is in
 * PostgreSQL. The generator shares the cores.
 *
 * @param outageSeconds from the kill until the counts advanced again
 * @param perSecond distinct actions a second, excluding the outage
 * @param perSecondWithOutage the same, including the outage
 */
public record IngestResult(
        int actions,
        long duplicates,
        long late,
        long countedAtKill,
        double seconds,
        double outageSeconds,
        long perSecond,
        long perSecondWithOutage) {
    private static final Duration TIMEOUT = Duration.ofMinutes(5);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(250);

    static IngestResult measure(
            int count,
            VisitorActionGenerator actions,
            InsightsPlaces places,
            Instant end,
            FleetServers servers,
            Runnable kill)
            throws InterruptedException {
        Map<String, Object> kafka = kafkaSettings(servers);
        try (Admin admin = Admin.create(kafka);
                ActivityRecorder recorder = new ActivityRecorder(new DefaultKafkaProducerFactory<>(kafka))) {
            long start = System.nanoTime();
            CompletableFuture<Boolean> killed = new CompletableFuture<>();
            long[] sent = {0};
            CompletableFuture<Void> sending = CompletableFuture.runAsync(
                    () -> actions.send(count, places, end, chunk -> {
                        recorder.deliver(chunk, TIMEOUT);
                        sent[0] += chunk.size();
                        // Holds back the end of the stream until the kill, however fast the counting is.
                        if (sent[0] > 0.9 * count) {
                            killed.join();
                        }
                    }),
                    task -> daemon(task).start());
            await(() -> sending.isCompletedExceptionally() || counted(places, servers) >= 0.4 * count);
            kill.run();
            long killedNanos = System.nanoTime();
            killed.complete(true);
            sending.join();
            // After this pause, whatever the killed service had sent to a shard has committed or failed.
            LoadGenerator.pause(POLL_INTERVAL);
            long atKill = counted(places, servers);
            await(() -> counted(places, servers) > atKill);
            double outage = (System.nanoTime() - killedNanos) / 1e9;
            ActivityLag raw = ActivityLag.ofRaw(admin);
            await(() -> raw.remaining() == 0);
            ActivityLag counted = ActivityLag.ofCounted(admin);
            await(() -> counted.remaining() == 0);
            double seconds = (System.nanoTime() - start) / 1e9;
            return new IngestResult(
                    count,
                    actions.duplicates(),
                    actions.late(),
                    atKill,
                    seconds,
                    outage,
                    Math.round(count / (seconds - outage)),
                    Math.round(count / seconds));
        }
    }

    private static long counted(InsightsPlaces places, FleetServers servers) {
        String sum =
                "SELECT coalesce(sum(views + calls + directions + website_clicks), 0) FROM daily_figure WHERE business_id IN "
                        + places.sqlIdList();
        return servers.onShards(shard -> Long.parseLong(shard.rows(sum).get(0).get(0))).stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    private static void await(BooleanSupplier done) {
        long end = System.nanoTime() + TIMEOUT.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - end > 0) {
                throw new LaunchException(
                        "The activity was not counted in time: see `./vicinity logs insights-service`.");
            }
            LoadGenerator.pause(POLL_INTERVAL.multipliedBy(2));
        }
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "actions");
        thread.setDaemon(true);
        return thread;
    }

    private static Map<String, Object> kafkaSettings(FleetServers servers) {
        Map<String, Object> kafka = new HashMap<>(Map.of("enable.metrics.push", false));
        servers.settings().forEach((name, value) -> {
            if (name.startsWith("spring.kafka.")) {
                kafka.put(
                        name.replaceFirst("spring\\.kafka\\.(properties\\.)?", "")
                                .replace('-', '.'),
                        value);
            }
        });
        return kafka;
    }
}
