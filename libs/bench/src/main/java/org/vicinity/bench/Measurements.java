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
import org.vicinity.bench.baseline.Postgis;
import org.vicinity.bench.baseline.PostgisBaseline;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.phase.Freshness;
import org.vicinity.bench.phase.Growth;
import org.vicinity.bench.phase.ManyReviews;
import org.vicinity.bench.phase.Mixed;
import org.vicinity.bench.phase.OtherSearches;
import org.vicinity.bench.phase.Overload;
import org.vicinity.bench.phase.Peaks;
import org.vicinity.bench.phase.Phase;
import org.vicinity.bench.phase.ProcessorTime;
import org.vicinity.bench.phase.Rig;
import org.vicinity.bench.phase.Settling;
import org.vicinity.bench.seed.Servers;
import org.vicinity.launcher.LocalFleet;

/**
 * The phases on a filled fleet, in their order, with reviews being written throughout.
 *
 * @param cold whether this run has started the fleet
 */
record Measurements(Rig rig, Set<Phase> phases, Report report, Clock clock, boolean cold) {
    void take(LocalFleet fleet, Servers servers, @Nullable Postgis postgis, Map<String, Tally.Figures> beforeGrowth) {
        long start = System.nanoTime();
        ProcessorTime processor = new ProcessorTime(fleet);
        Peaks peaks = new Peaks(rig, processor);
        rig.progress().accept("warming up");
        boolean searchIsCold = cold && beforeGrowth.isEmpty();
        peaks.warmFleet(phases, cold, searchIsCold);
        if (postgis != null) {
            try (PostgisBaseline baseline = new PostgisBaseline(postgis::connect, rig.samples(), clock)) {
                when(Phase.WIDE, () -> peaks.wide(baseline));
                when(Phase.SELECTIVE, () -> peaks.selective(baseline));
            }
        }
        when(Phase.EMPTY, phases.contains(Phase.PAGE) ? peaks::pageAndEmptyRoute : peaks::emptyRoute);
        Optional<Mixed> mixed = phases.contains(Phase.MIXED)
                ? Optional.of(during(Phase.MIXED, () -> Mixed.measure(rig)))
                : Optional.empty();
        mixed.ifPresent(report::mixed);
        when(Phase.UNCACHED, () -> {
            peaks.warmIndex(searchIsCold);
            try (Client index = new Client(servers.index(), 256)) {
                peaks.uncached(index, new ElasticsearchBaseline(servers, rig.samples(), clock));
            }
        });
        report.peaks(peaks.measured());
        if (!beforeGrowth.isEmpty()) {
            Growth growth = Growth.of(beforeGrowth, during(Phase.GROWTH, () -> Growth.latencies(rig)));
            report.hold("growth", growth.held(), growth);
        }
        when(Phase.REVIEWS, () -> {
            ManyReviews reviews = ManyReviews.measure(rig);
            report.hold("many_reviews", reviews.held(), reviews);
        });
        mixed.ifPresent(found -> atThatRate(found, processor));
        rig.progress().accept("waiting for the last reviews, and checking answers");
        Settling.settleAndSample(rig, start);
        Tally writes = rig.reviewers().attempts().over(Duration.ofNanos(System.nanoTime() - start));
        report.put("review_writes", writes.figures());
    }

    /** If no rate held, there is none to measure the rest at, and they fail with it. */
    private void atThatRate(Mixed mixed, ProcessorTime processor) {
        if (mixed.perSecond() == 0) {
            when(Phase.OTHERS, () -> report.hold("other_searches", false, Map.of()));
            when(Phase.FRESHNESS, () -> report.hold("freshness", false, Map.of()));
            when(Phase.OVERLOAD, () -> report.hold("overload", false, Map.of()));
            return;
        }
        when(Phase.OTHERS, () -> {
            OtherSearches others = OtherSearches.measure(rig, mixed.perSecond());
            report.hold("other_searches", others.held(), others);
        });
        when(Phase.OVERLOAD, () -> {
            Overload overload = Overload.measure(rig, mixed.perSecond());
            report.hold("overload", overload.held(), overload);
        });
        when(Phase.FRESHNESS, () -> {
            Freshness.warmUp(rig, mixed.perSecond());
            Freshness freshness = Freshness.measure(rig, processor, mixed.perSecond(), 0);
            report.hold("freshness", freshness.held(), freshness);
            List<Freshness> lower = new ArrayList<>();
            Freshness last = freshness;
            for (int part = 2;
                    !(last.held() && last.reads().held())
                            && lower.size() < rig.pace().lowerRates();
                    part *= 2) {
                last = Freshness.measure(rig, processor, mixed.perSecond() / part, 1 + lower.size());
                lower.add(last);
            }
            report.put("freshness_at_lower_rates", lower);
        });
    }

    private void when(Phase phase, Runnable measurement) {
        if (phases.contains(phase)) {
            during(phase, () -> {
                measurement.run();
                return true;
            });
        }
    }

    private <T> T during(Phase phase, Supplier<T> measurement) {
        String name = phase.name().toLowerCase(Locale.ROOT);
        rig.progress().accept("measuring " + name);
        Optional<Ticks> before = Ticks.now();
        T result = measurement.get();
        before.flatMap(earlier -> Ticks.now().map(now -> now.percentStolenSince(earlier)))
                .ifPresent(percent -> report.stolen(name, percent));
        return result;
    }
}
