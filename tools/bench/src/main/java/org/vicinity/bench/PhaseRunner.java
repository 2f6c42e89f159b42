package org.vicinity.bench;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.baseline.ElasticsearchBaseline;
import org.vicinity.bench.baseline.PostgisBaseline;
import org.vicinity.bench.baseline.PostgisInstance;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.phase.BenchContext;
import org.vicinity.bench.phase.BenchPhase;
import org.vicinity.bench.phase.FinalAnswerCheck;
import org.vicinity.bench.phase.FreshnessPhase;
import org.vicinity.bench.phase.GrowthPhase;
import org.vicinity.bench.phase.ManyReviewsPhase;
import org.vicinity.bench.phase.MixedPhase;
import org.vicinity.bench.phase.OtherSearchesPhase;
import org.vicinity.bench.phase.OverloadPhase;
import org.vicinity.bench.phase.PeakThroughput;
import org.vicinity.bench.phase.ProcessorTime;
import org.vicinity.bench.phase.TextPhase;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.launcher.LocalFleet;

/**
 * Runs the phases in order on a filled fleet, while reviews are written throughout.
 *
 * @param cold whether this run started the fleet
 */
record PhaseRunner(BenchContext context, Set<BenchPhase> phases, BenchReport report, Clock clock, boolean cold) {
    void run(
            LocalFleet fleet,
            FleetServers servers,
            @Nullable PostgisInstance postgis,
            Map<String, ResponseStats.Figures> beforeGrowth) {
        long start = System.nanoTime();
        ProcessorTime processor = new ProcessorTime(fleet);
        PeakThroughput peaks = new PeakThroughput(context, processor);
        context.progress().accept("warming up");
        boolean searchIsCold = cold && beforeGrowth.isEmpty();
        peaks.warmFleet(phases, cold, searchIsCold);
        if (postgis != null) {
            try (PostgisBaseline baseline = new PostgisBaseline(postgis::connect, context.samples(), clock)) {
                runIfSelected(BenchPhase.WIDE, () -> peaks.measureWide(baseline));
                runIfSelected(BenchPhase.SELECTIVE, () -> peaks.measureSelective(baseline));
            }
        }
        runIfSelected(
                BenchPhase.EMPTY,
                phases.contains(BenchPhase.PAGE) ? peaks::measurePageAndEmptyRoute : peaks::measureEmptyRoute);
        Optional<MixedPhase> mixed = phases.contains(BenchPhase.MIXED)
                ? Optional.of(runPhase(BenchPhase.MIXED, () -> MixedPhase.measure(context)))
                : Optional.empty();
        mixed.ifPresent(report::recordMixed);
        runIfSelected(BenchPhase.UNCACHED, () -> {
            peaks.warmIndex(searchIsCold);
            try (LoadClient index = new LoadClient(servers.index(), 256)) {
                peaks.measureUncached(index, new ElasticsearchBaseline(servers, context.samples(), clock));
            }
        });
        report.recordPeaks(peaks.measured());
        if (!beforeGrowth.isEmpty()) {
            GrowthPhase growth = GrowthPhase.of(
                    beforeGrowth, runPhase(BenchPhase.GROWTH, () -> GrowthPhase.measureLatencies(context)));
            report.recordTarget("growth", growth.held(), growth);
        }
        runIfSelected(BenchPhase.REVIEWS, () -> {
            ManyReviewsPhase reviews = ManyReviewsPhase.measure(context);
            report.recordTarget("many_reviews", reviews.held(), reviews);
        });
        mixed.ifPresent(found -> runAtMixedRate(found, processor));
        runIfSelected(BenchPhase.TEXT, () -> {
            TextPhase text = TextPhase.measure(context, processor, fleet);
            report.recordTarget("text", text.held(), text);
        });

        context.progress().accept("waiting for the last reviews, and checking answers");
        FinalAnswerCheck.settleAndSample(context, start);
        ResponseStats writes = context.reviewers().attempts().withDuration(Duration.ofNanos(System.nanoTime() - start));
        report.put("review_writes", writes.figures());
    }

    /** Runs the phases that need the mixed phase's rate. If no rate met the latency limits, they fail too. */
    private void runAtMixedRate(MixedPhase mixed, ProcessorTime processor) {
        if (mixed.perSecond() == 0) {
            runIfSelected(BenchPhase.OTHERS, () -> report.recordTarget("other_searches", false, Map.of()));
            runIfSelected(BenchPhase.FRESHNESS, () -> report.recordTarget("freshness", false, Map.of()));
            runIfSelected(BenchPhase.OVERLOAD, () -> report.recordTarget("overload", false, Map.of()));
            return;
        }
        runIfSelected(BenchPhase.OTHERS, () -> {
            OtherSearchesPhase others = OtherSearchesPhase.measure(context, mixed.perSecond());
            report.recordTarget("other_searches", others.held(), others);
        });
        runIfSelected(BenchPhase.OVERLOAD, () -> {
            OverloadPhase overload = OverloadPhase.measure(context, mixed.perSecond());
            report.recordTarget("overload", overload.held(), overload);
        });
        runIfSelected(BenchPhase.FRESHNESS, () -> {
            FreshnessPhase.warmUp(context, mixed.perSecond());
            FreshnessPhase freshness = FreshnessPhase.measure(context, processor, mixed.perSecond(), 0);
            report.recordTarget("freshness", freshness.held(), freshness);
            List<FreshnessPhase> lower = new ArrayList<>();
            FreshnessPhase last = freshness;
            for (int part = 2;
                    !(last.held() && last.reads().held())
                            && lower.size() < context.durations().lowerRates();
                    part *= 2) {
                last = FreshnessPhase.measure(context, processor, mixed.perSecond() / part, 1 + lower.size());
                lower.add(last);
            }
            report.put("freshness_at_lower_rates", lower);
        });
    }

    private void runIfSelected(BenchPhase phase, Runnable measurement) {
        if (phases.contains(phase)) {
            runPhase(phase, () -> {
                measurement.run();
                return true;
            });
        }
    }

    private <T> T runPhase(BenchPhase phase, Supplier<T> measurement) {
        String name = phase.name().toLowerCase(Locale.ROOT);
        context.progress().accept("measuring " + name);
        Optional<CpuTicks> before = CpuTicks.now();
        T result = measurement.get();
        before.flatMap(earlier -> CpuTicks.now().map(now -> now.percentStolenSince(earlier)))
                .ifPresent(percent -> report.recordStealTime(name, percent));
        return result;
    }
}
