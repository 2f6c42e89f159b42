package org.vicinity.bench.phase;

import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.vicinity.bench.check.Ratings;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Load;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.world.Demand;
import org.vicinity.bench.world.World;

/** What every measurement works with. */
public record Rig(
        World world,
        URI address,
        Client gateway,
        Ratings ratings,
        Samples samples,
        Reviewers reviewers,
        Pace pace,
        Consumer<String> progress) {
    private static final int RUN_IN_CONNECTIONS = 8;
    private static final double FULL = 0.999;

    Traffic traffic() {
        return trafficAmong(world.size());
    }

    /** Not seeded, so that a second run on a running fleet finds nothing cached for it. */
    Traffic trafficAmong(int places) {
        SplittableRandom random = new SplittableRandom();
        return new Traffic(Demand.among(world, places, random), samples, random);
    }

    Contender contender(String name, Supplier<Call> calls) {
        return Contender.overHttp(name, gateway, calls);
    }

    /**
     * For code that has hardly run. Few connections leave the compilers more of the cores, and it takes the whole time,
     * since throughput stays level for long stretches while they work.
     */
    void runIn(String name, Supplier<Call> calls, Duration time) {
        Load.closed(gateway, calls, RUN_IN_CONNECTIONS, time.multipliedBy(9).dividedBy(10));
        Tally last = Load.closed(gateway, calls, RUN_IN_CONNECTIONS, time.dividedBy(10));
        say("warmed %s up, to %.0f/s and %.1f%% cache hits", name, last.perSecond(), 100 * last.hitRate());
    }

    Map<String, Tally> hold(Supplier<Call> calls, double perSecond, Duration time) {
        return Load.open(gateway, calls, perSecond, pace.leadIn(), time);
    }

    /** Until all but a thousandth are hits. Those that miss compete with the loading, so only a few run at once. */
    void fillCells(Supplier<Call> searches, Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        double hitRate = 0;
        while (hitRate < FULL && System.nanoTime() - end < 0) {
            hitRate = Load.closed(gateway, searches, RUN_IN_CONNECTIONS / 2, pace.slice())
                    .hitRate();
        }
        say("filled the cell cache, to %.1f%% hits", 100 * hitRate);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    void say(String format, Object... values) {
        progress.accept(String.format(Locale.ROOT, format, values));
    }

    static Map<String, Tally.Figures> figures(Map<String, Tally> tallies) {
        Map<String, Tally.Figures> figures = new TreeMap<>();
        tallies.forEach((kind, tally) -> figures.put(kind, tally.figures()));
        return figures;
    }
}
