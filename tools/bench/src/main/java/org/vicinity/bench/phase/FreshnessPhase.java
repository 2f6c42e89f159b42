package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.load.ResponseStats;

/**
 * Measures how long a review takes to become visible, from when it was due to be sent, at the mixed rate plus 100
 * reviews a second.
 *
 * @param unseen polls that timed out, which are counted at that time, and writes that did not finish
 * @param crowdedWrites the writes that went to the one hot business
 * @param cores how many cores each process kept busy meanwhile
 * @param reads the mixed traffic while the reviews were written
 */
public record FreshnessPhase(
        boolean held,
        int unseen,
        ResponseStats.Figures onPage,
        ResponseStats.Figures inSearch,
        ResponseStats.Figures writes,
        ResponseStats.Figures crowdedWrites,
        Map<String, Double> cores,
        MixedPhase.Trial reads) {
    private static final int REVIEWS_PER_SECOND = 100;
    private static final int POLL_ONE_IN = 5;
    private static final double MAX_P99_MS = 10_000;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    /**
     * At a few reviews a second, the JIT barely compiles the code that writes them and updates the caches. The reads
     * continue, since search refreshes its cells only while it is busy.
     */
    public static void warmUp(BenchContext context, double mixedPerSecond) {
        RequestFactory requests = context.newRequestFactory();
        SimulatedReviewers writers = context.reviewers();
        int places = context.world().size();
        writers.startWriting(REVIEWS_PER_SECOND, random -> writers.pickPopular(places, random), written -> {});
        context.runAtRate(
                requests::mixed, mixedPerSecond / 4, context.durations().fleetWarmUp());
        writers.startBackgroundWrites(places);
        context.runAtRate(
                requests::mixed, mixedPerSecond / 2, context.durations().fixedRateRun());
    }

    /**
     * @param trial the trial's number. Each has its own hot business, since a business has a limited number of
     *     reviewers
     */
    public static FreshnessPhase measure(
            BenchContext context, ProcessorTime processor, double mixedPerSecond, int trial) {
        RequestFactory requests = context.newRequestFactory();
        SimulatedReviewers writers = context.reviewers();
        int places = context.world().size();
        int hot = context.world().views().placeAtRank(trial);
        ResponseStats writes = new ResponseStats();
        ResponseStats hotWrites = new ResponseStats();
        AtomicInteger begun = new AtomicInteger();
        AtomicInteger ended = new AtomicInteger();
        try (FreshnessPoller poller = new FreshnessPoller(context, TIMEOUT)) {
            Map<String, Duration> before = processor.snapshot();
            long start = System.nanoTime();
            writers.startWriting(
                    REVIEWS_PER_SECOND,
                    random -> begun.incrementAndGet() % 5 == 0 ? hot : writers.pickPopular(places, random),
                    written -> {
                        writes.add(written.response());
                        if (written.place() == hot) {
                            hotWrites.add(written.response());
                        }
                        if (written.response().isOk()
                                && ThreadLocalRandom.current().nextInt(POLL_ONE_IN) == 0) {
                            poller.add(written.place(), written.response().dueNanos());
                        }
                        ended.incrementAndGet();
                    });
            Map<String, ResponseStats> reads = context.runAtRate(
                    requests::mixed,
                    mixedPerSecond,
                    context.durations().fixedRateRun().multipliedBy(2));
            writers.startBackgroundWrites(places);
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            writes.withDuration(took);
            hotWrites.withDuration(took);
            Map<String, Double> cores = processor.coresSince(before, took);
            for (long end = System.nanoTime() + TIMEOUT.toNanos();
                    (ended.get() < begun.get() || !poller.isDone()) && System.nanoTime() - end < 0; ) {
                LoadGenerator.runOpenLoop(
                        context.gateway(), requests::mixed, mixedPerSecond, Duration.ZERO, Duration.ofSeconds(1));
            }
            int unwritten = begun.get() - ended.get();
            for (long end = System.nanoTime() + TIMEOUT.toNanos(); !poller.isDone() && System.nanoTime() - end < 0; ) {
                LoadGenerator.pause(Duration.ofMillis(100));
            }
            boolean held = unwritten == 0
                    && writes.errors() == 0
                    && Math.max(poller.onPage().latencyMs(99), poller.inSearch().latencyMs(99)) < MAX_P99_MS;
            return new FreshnessPhase(
                    held,
                    poller.unseen() + unwritten,
                    poller.onPage().figures(),
                    poller.inSearch().figures(),
                    writes.figures(),
                    hotWrites.figures(),
                    cores,
                    MixedPhase.Trial.of(mixedPerSecond, reads));
        }
    }
}
