package org.vicinity.bench.phase;

import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.vicinity.bench.check.AnswerSamples;
import org.vicinity.bench.check.ExpectedRatings;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.bench.world.QueryGenerator;

/** The generated data, clients and durations that all phases share. */
public record BenchContext(
        GeneratedWorld world,
        URI address,
        LoadClient gateway,
        ExpectedRatings ratings,
        AnswerSamples samples,
        SimulatedReviewers reviewers,
        PhaseDurations durations,
        Consumer<String> progress) {
    private static final int WARM_UP_CONNECTIONS = 8;
    private static final double FULL_HIT_RATE = 0.999;

    RequestFactory newRequestFactory() {
        return newRequestFactoryAmong(world.size());
    }

    /** Not seeded, so that a second run on a running fleet does not repeat requests that are already cached. */
    RequestFactory newRequestFactoryAmong(int places) {
        SplittableRandom random = new SplittableRandom();
        return new RequestFactory(QueryGenerator.among(world, places, random), samples, random);
    }

    Workload workload(String name, Supplier<LoadRequest> requests) {
        return Workload.overHttp(name, gateway, requests);
    }

    /**
     * Warms up code that the JIT has not compiled yet. Using few connections leaves the compilers more CPU. It runs for
     * the whole time, since throughput plateaus for long stretches while they work.
     */
    void warmUpJit(String name, Supplier<LoadRequest> requests, Duration time) {
        LoadGenerator.runClosedLoop(
                gateway, requests, WARM_UP_CONNECTIONS, time.multipliedBy(9).dividedBy(10));
        ResponseStats last = LoadGenerator.runClosedLoop(gateway, requests, WARM_UP_CONNECTIONS, time.dividedBy(10));
        log("warmed %s up, to %.0f/s and %.1f%% cache hits", name, last.perSecond(), 100 * last.hitRate());
    }

    Map<String, ResponseStats> runAtRate(Supplier<LoadRequest> requests, double perSecond, Duration time) {
        return LoadGenerator.runOpenLoop(gateway, requests, perSecond, durations.leadIn(), time);
    }

    /** Searches until 99.9% are cache hits. Misses compete with the loading of cells, so only a few run at once. */
    void fillCellCache(Supplier<LoadRequest> searches, Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        double hitRate = 0;
        while (hitRate < FULL_HIT_RATE && System.nanoTime() - end < 0) {
            hitRate = LoadGenerator.runClosedLoop(gateway, searches, WARM_UP_CONNECTIONS / 2, durations.slice())
                    .hitRate();
        }
        log("filled the cell cache, to %.1f%% hits", 100 * hitRate);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    void log(String format, Object... values) {
        progress.accept(String.format(Locale.ROOT, format, values));
    }

    static Map<String, ResponseStats.Figures> figures(Map<String, ResponseStats> statsByKind) {
        Map<String, ResponseStats.Figures> figures = new TreeMap<>();
        statsByKind.forEach((kind, stats) -> figures.put(kind, stats.figures()));
        return figures;
    }
}
