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
    private static final int RUN_IN_CONNECTIONS = 16;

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
     * Warms a fleet whose code has hardly run, and starts the reviews halfway. The first half is for one kind of request
     * alone, since a cold fleet that is given everything at once serves too few searches to fill the cell cache. It takes
     * the whole time, because throughput stays level for long stretches while the compilers work.
     */
    void runIn(Supplier<Call> first, Supplier<Call> all, int places) {
        Duration half = pace.fleetWarmUp().dividedBy(2);
        Tally alone = Load.closed(gateway, first, RUN_IN_CONNECTIONS, half);
        reviewers.writeAsUsual(places);
        Tally together = Load.closed(gateway, all, RUN_IN_CONNECTIONS, half);
        say("warmed up at %.0f and then %.0f requests/s", alone.perSecond(), together.perSecond());
    }

    Map<String, Tally> hold(Supplier<Call> calls, double perSecond, Duration time) {
        return Load.open(gateway, calls, perSecond, pace.leadIn(), time);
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
