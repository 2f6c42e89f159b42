package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Load;
import org.vicinity.bench.world.Demand;

/** Ends the writing, waits for it to show, and then samples answers around the places that it changed. */
public final class Settling {
    /** What every run has to have checked. */
    public static final List<String> KINDS =
            List.of("selective_settled", "wide_settled", "viewport_settled", "uncached_settled", "page_settled");

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration CELL_LAG = Duration.ofMillis(1500);
    private static final int AT_ONCE = 400;

    private Settling() {}

    /** Whatever has not shown in time will be found wrong. */
    public static void settleAndSample(Rig rig, long runStartNanos) {
        rig.reviewers().stop();
        long start = System.nanoTime();
        await(rig.reviewers()::areDone, start);
        List<Integer> recent = rig.ratings().writtenSince(start - Samples.ALLOWANCE.toNanos());
        try (Watch watch = new Watch(rig, PATIENCE)) {
            for (int i = 0; i < recent.size(); i++) {
                watch.add(recent.get(i), start);
                if ((i + 1) % AT_ONCE == 0) {
                    await(watch::isDone, start);
                }
            }
            await(watch::isDone, start);
        }
        Load.pause(CELL_LAG);
        rig.samples().writesHaveSettled();

        List<Integer> changed = rig.ratings().writtenSince(runStartNanos);
        SplittableRandom random = new SplittableRandom();
        IntSupplier places = () -> changed.isEmpty() ? 0 : changed.get(random.nextInt(changed.size()));
        Traffic traffic = new Traffic(new Demand(rig.world(), places, random), rig.samples(), random);
        List<Supplier<Call>> kinds = List.of(
                traffic::selective,
                traffic::wide,
                traffic::viewport,
                traffic::uncached,
                () -> traffic.page(places.getAsInt()));
        Load.closed(
                rig.gateway(),
                () -> kinds.get(random.nextInt(kinds.size())).get(),
                8,
                rig.pace().hold());
    }

    private static void await(BooleanSupplier done, long startNanos) {
        while (!done.getAsBoolean() && System.nanoTime() - startNanos < PATIENCE.toNanos()) {
            Load.pause(Duration.ofMillis(100));
        }
    }
}
