package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.vicinity.bench.load.Load;
import org.vicinity.bench.load.Tally;

/**
 * How long a review takes to show, from when it was due to be sent, at the mixed rate plus 100 reviews a second.
 *
 * @param unseen looks that were given up, and counted at the time when they were
 * @param crowdedWrites those of the writes that went to the one business
 * @param cores how many each process kept busy meanwhile
 * @param reads the mixed traffic while the reviews were written
 */
public record Freshness(
        boolean held,
        int unseen,
        Tally.Figures onPage,
        Tally.Figures inSearch,
        Tally.Figures writes,
        Tally.Figures crowdedWrites,
        Map<String, Double> cores,
        Mixed.Trial reads) {
    private static final int PER_SECOND = 100;
    private static final int ONE_WATCHED_IN = 5;
    private static final double LIMIT_MS = 10_000;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /**
     * At a few reviews a second, the code that writes them and takes them to the caches is hardly compiled. The reads go on,
     * since search keeps up its cells only while it is busy.
     */
    public static void warmUp(Rig rig, double mixedPerSecond) {
        Traffic traffic = rig.traffic();
        Reviewers reviewers = rig.reviewers();
        int places = rig.world().size();
        reviewers.write(PER_SECOND, random -> reviewers.popular(places, random), written -> {});
        rig.hold(traffic::mixed, mixedPerSecond / 4, rig.pace().fleetWarmUp());
        reviewers.writeAsUsual(places);
        rig.hold(traffic::mixed, mixedPerSecond / 2, rig.pace().hold());
    }

    /** @param trial each has a crowded business of its own, since one has only so many reviewers */
    public static Freshness measure(Rig rig, ProcessorTime processor, double mixedPerSecond, int trial) {
        Traffic traffic = rig.traffic();
        Reviewers reviewers = rig.reviewers();
        int places = rig.world().size();
        int hot = rig.world().views().ranked(trial);
        Tally writes = new Tally();
        Tally crowded = new Tally();
        AtomicInteger begun = new AtomicInteger();
        AtomicInteger ended = new AtomicInteger();
        try (Watch watch = new Watch(rig, PATIENCE)) {
            Map<String, Duration> before = processor.soFar();
            long start = System.nanoTime();
            reviewers.write(
                    PER_SECOND,
                    random -> begun.incrementAndGet() % 5 == 0 ? hot : reviewers.popular(places, random),
                    written -> {
                        writes.add(written.reply());
                        if (written.place() == hot) {
                            crowded.add(written.reply());
                        }
                        if (written.reply().isOk()
                                && ThreadLocalRandom.current().nextInt(ONE_WATCHED_IN) == 0) {
                            watch.add(written.place(), written.reply().dueNanos());
                        }
                        ended.incrementAndGet();
                    });
            Map<String, Tally> reads =
                    rig.hold(traffic::mixed, mixedPerSecond, rig.pace().hold().multipliedBy(2));
            reviewers.writeAsUsual(places);
            Duration took = Duration.ofNanos(System.nanoTime() - start);
            writes.over(took);
            crowded.over(took);
            Map<String, Double> cores = processor.coresSince(before, took);
            for (long end = System.nanoTime() + PATIENCE.toNanos();
                    (ended.get() < begun.get() || !watch.isDone()) && System.nanoTime() - end < 0; ) {
                Load.open(rig.gateway(), traffic::mixed, mixedPerSecond, Duration.ZERO, Duration.ofSeconds(1));
            }
            int unwritten = begun.get() - ended.get();
            for (long end = System.nanoTime() + PATIENCE.toNanos(); !watch.isDone() && System.nanoTime() - end < 0; ) {
                Load.pause(Duration.ofMillis(100));
            }
            boolean held = unwritten == 0
                    && writes.errors() == 0
                    && Math.max(watch.onPage().ms(99), watch.inSearch().ms(99)) < LIMIT_MS;
            return new Freshness(
                    held,
                    watch.unseen() + unwritten,
                    watch.onPage().figures(),
                    watch.inSearch().figures(),
                    writes.figures(),
                    crowded.figures(),
                    cores,
                    Mixed.Trial.of(mixedPerSecond, reads));
        }
    }
}
