package org.vicinity.bench;

import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.vicinity.bench.baseline.PostgisInstance;
import org.vicinity.bench.check.AnswerSamples;
import org.vicinity.bench.check.ExpectedRatings;
import org.vicinity.bench.insights.InsightsPhase;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.phase.BenchContext;
import org.vicinity.bench.phase.BenchPhase;
import org.vicinity.bench.phase.FinalAnswerCheck;
import org.vicinity.bench.phase.SimulatedReviewers;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.bench.seed.MemoryUsage;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.launcher.LaunchException;
import org.vicinity.launcher.TemporaryFleet;
import org.vicinity.tokens.TokenIssuer;

/**
 * Runs the benchmark: starts a fleet, fills it with generated data unless it is filled already, and runs the phases.
 */
public final class Benchmark {
    private static final String LIMITS_SETTING = "vicinity.limits.enabled";
    /**
     * More than the gateway's bulkheads admit for two services, so that slow searches delay no page request in the load
     * generator.
     */
    private static final int CONNECTIONS = 2560;

    private static final Duration IDLE_WAIT = Duration.ofSeconds(3);

    private final BenchOptions options;
    private final Set<BenchPhase> phases;
    private final Clock clock;
    private final Consumer<String> progress;
    private final long startNanos = System.nanoTime();
    private final BenchReport report = new BenchReport();

    public Benchmark(BenchOptions options, Clock clock, Consumer<String> lines) {
        this.options = options;
        this.phases = options.phases();
        this.clock = clock;
        this.progress = line -> lines.accept(String.format(Locale.ROOT, "%4d s  %s", elapsedSeconds(), line));
    }

    /** Empty if the run was stopped from outside. */
    public Optional<BenchReport> run() throws IOException, InterruptedException {
        OptionalInt filled = options.keep() == null ? OptionalInt.empty() : BenchMarkerFile.read(options.keep());
        if (filled.isPresent() && !Collections.disjoint(options.only(), Set.of(BenchPhase.IMPORT, BenchPhase.GROWTH))) {
            throw new LaunchException(
                    "import and growth are measured while a folder is filled: give --keep a new one.");
        }
        report.put("started_at", clock.instant().toString());
        report.put("quick", options.quick());
        report.put("settings", options.settings().keySet());
        report.put("hardware", HardwareInfo.ofThisMachine());
        try (TemporaryFleet fleet = options.keep() == null
                ? TemporaryFleet.temporary(progress)
                : TemporaryFleet.inFolder(options.keep(), progress)) {
            try {
                boolean cold = start(fleet);
                if (phases.equals(Set.of(BenchPhase.INSIGHTS))) {
                    BenchMarkerFile.markInsightsOnly(fleet.local().dataDir());
                } else {
                    fillAndMeasure(
                            fleet, new GeneratedWorld(filled.orElse(options.places())), filled.isPresent(), cold);
                }
                if (phases.contains(BenchPhase.INSIGHTS)) {
                    measureInsights(fleet);
                }
            } catch (IOException | RuntimeException e) {
                if (fleet.isClosing()) {
                    return Optional.empty();
                }
                throw e;
            }
        }
        report.put("seconds", elapsedSeconds());
        return Optional.of(report);
    }

    private boolean hasReadPhases() {
        return !Set.of(BenchPhase.IMPORT, BenchPhase.INSIGHTS).containsAll(phases);
    }

    /** False if the fleet was running already. */
    private boolean start(TemporaryFleet fleet) {
        Map<String, String> settings = new HashMap<>(options.settings());
        settings.put(LIMITS_SETTING, "false");
        Optional<Duration> took = fleet.start(settings);
        if (took.isPresent()) {
            LoadGenerator.pause(IDLE_WAIT);
            report.recordStartup(
                    took.get(),
                    MemoryUsage.ofProcessTree(fleet.local().launcherPid().orElseThrow())
                            .orElse(null));
        } else if (!options.settings().isEmpty()
                || !"false".equals(fleet.local().settings().get(LIMITS_SETTING))) {
            throw new LaunchException("A fleet already runs in " + options.keep() + ". It needs --set " + LIMITS_SETTING
                    + "=false, and any other setting, from `up`.");
        }
        return took.isPresent();
    }

    private void fillAndMeasure(TemporaryFleet fleet, GeneratedWorld world, boolean filled, boolean cold)
            throws IOException, InterruptedException {
        report.put(
                "data",
                Map.of(
                        "generated",
                        true,
                        "places",
                        world.size(),
                        "cities",
                        world.cityCount(),
                        "reviews",
                        world.reviewCount()));
        FleetServers servers = new FleetServers(fleet.local().settings());
        URI address = fleet.local().address();
        ExpectedRatings ratings = new ExpectedRatings(world);
        AnswerSamples samples = new AnswerSamples(world, ratings, clock);
        boolean needsPostgis = phases.contains(BenchPhase.SELECTIVE) || phases.contains(BenchPhase.WIDE);
        try (PostgisInstance postgis = needsPostgis ? new PostgisInstance(fleet) : null;
                LoadClient gateway = new LoadClient(address, CONNECTIONS);
                SimulatedReviewers writers =
                        new SimulatedReviewers(world, ratings, address, new TokenIssuer(servers.auth(), clock))) {
            BenchContext context =
                    new BenchContext(world, address, gateway, ratings, samples, writers, options.durations(), progress);
            FleetSeeder seeder = new FleetSeeder(context, fleet, servers, report);
            if (filled) {
                seeder.loadEarlierReviews();
            } else {
                BenchMarkerFile.clearInsightsOnly(fleet.local().dataDir());
                seeder.fill(phases);
            }
            if (postgis != null) {
                progress.accept("preparing PostGIS");
                postgis.fill(world);
                report.put("postgis", postgis.versions());
                IntConsumer rate = place -> postgis.updateRating(place, ratings.acknowledged(place));
                writers.addListener(rate);
                ratings.writtenPlaces().forEach(rate::accept);
                postgis.awaitRatings();
            }
            if (hasReadPhases()) {
                new PhaseRunner(context, phases, report, clock, cold)
                        .run(fleet.local(), servers, postgis, seeder.latenciesOfTheFirstTenth());
            }
        }
        MemoryUsage.ofProcessTree(fleet.local().launcherPid().orElseThrow())
                .ifPresent(mb -> report.put("final_pss_mb", mb));
        AnswerSamples.Verdicts verdicts = samples.check();
        if (hasReadPhases() && !verdicts.checked().keySet().containsAll(FinalAnswerCheck.REQUIRED_KINDS)) {
            throw new LaunchException("The fleet gave too few answers to check: " + verdicts.checked());
        }
        report.recordVerdicts(verdicts);
    }

    /**
     * Runs last, and on its own places, since it kills a service and leaves the counting pipeline with a large state.
     */
    private void measureInsights(TemporaryFleet fleet) throws InterruptedException {
        InsightsFleetControl commands = new InsightsFleetControl(fleet);
        report.recordInsights(new InsightsPhase(
                        new FleetServers(fleet.local().settings()),
                        fleet.local().address(),
                        commands,
                        commands::killInsights,
                        clock,
                        progress)
                .run(options.quick() ? InsightsPhase.RunSize.QUICK : InsightsPhase.RunSize.FULL));
    }

    private long elapsedSeconds() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
    }
}
