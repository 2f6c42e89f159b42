package org.vicinity.bench.check;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.world.BenchQuery;
import org.vicinity.bench.world.GeneratedIds;
import org.vicinity.bench.world.GeneratedWorld;
import tools.jackson.core.JacksonException;

/** Samples responses under load, and checks them with {@link AnswerOracle} later, when nothing is being measured. */
public final class AnswerSamples {
    /** The product's distances are exact, apart from floating-point rounding. */
    public static final double EXACT_TOLERANCE_M = 1e-4;

    /**
     * How stale a rating may be while the machine is saturated. {@code FreshnessPhase} measures freshness separately.
     */
    public static final Duration MAX_STALENESS = Duration.ofSeconds(30);

    private static final Duration SAMPLE_INTERVAL = Duration.ofMillis(200);
    private static final int MAX_EXAMPLES = 10;

    private final GeneratedWorld world;
    private final ExpectedRatings ratings;
    private final Clock clock;
    private final Map<String, Long> nextDue = new HashMap<>();
    private final List<ResponseSample> samples = new ArrayList<>();
    private volatile boolean settled;

    private record ResponseSample(
            String kind,
            String path,
            TimedResponse response,
            Instant received,
            Duration maxStaleness,
            double toleranceM,
            Function<AnswerOracle, Optional<String>> checker) {}

    /** How many answers were checked and how many were wrong, by kind of request, with some of the errors. */
    public record Verdicts(Map<String, Integer> checked, Map<String, Integer> wrong, List<String> examples) {
        public int wrongAnswers() {
            return wrong.values().stream().mapToInt(Integer::intValue).sum();
        }
    }

    public AnswerSamples(GeneratedWorld world, ExpectedRatings ratings, Clock clock) {
        this.world = world;
        this.ratings = ratings;
        this.clock = clock;
    }

    /**
     * Whether to sample the next response of this kind: five a second, and ten times that once the writes have settled.
     */
    public synchronized boolean shouldSample(String kind) {
        long now = System.nanoTime();
        if (now - nextDue.getOrDefault(kind, now) < 0) {
            return false;
        }
        nextDue.put(kind, now + SAMPLE_INTERVAL.toNanos() / (settled ? 10 : 1));
        return true;
    }

    /** Responses sampled after this call must count every review. */
    public void markWritesSettled() {
        settled = true;
    }

    public void recordSearch(
            String kind,
            BenchQuery query,
            TimedResponse response,
            double toleranceM,
            Supplier<List<ReturnedPlace>> answer) {
        addSample(kind, query.path(), response, toleranceM, oracle -> oracle.checkSearch(query, answer.get()));
    }

    public void recordPage(int place, TimedResponse response) {
        addSample(
                "page",
                GeneratedIds.ofPlace(place),
                response,
                EXACT_TOLERANCE_M,
                oracle -> oracle.checkPage(place, ReturnedPlace.parsePage(response.json())));
    }

    public synchronized Verdicts check() {
        Verdicts verdicts = new Verdicts(new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
        List<Optional<String>> errors =
                samples.parallelStream().map(this::check).toList();
        for (int i = 0; i < samples.size(); i++) {
            ResponseSample sample = samples.get(i);
            verdicts.checked.merge(sample.kind, 1, Integer::sum);
            errors.get(i).ifPresent(error -> {
                verdicts.wrong.merge(sample.kind, 1, Integer::sum);
                if (verdicts.examples.size() < MAX_EXAMPLES) {
                    verdicts.examples.add(sample.kind + " " + sample.path + " " + error);
                }
            });
        }
        return verdicts;
    }

    /**
     * A 4xx to a valid request is a wrong answer. A 5xx or no response is an error, which {@code ResponseStats} counts.
     */
    private synchronized void addSample(
            String kind,
            String path,
            TimedResponse response,
            double toleranceM,
            Function<AnswerOracle, Optional<String>> checker) {
        if (response.status() > 0 && response.status() < 500) {
            samples.add(new ResponseSample(
                    settled ? kind + "_settled" : kind,
                    path,
                    response,
                    clock.instant(),
                    settled ? Duration.ZERO : MAX_STALENESS,
                    toleranceM,
                    response.isOk() ? checker : oracle -> Optional.of("was a " + response.status())));
        }
    }

    /**
     * The minute may have changed while the request was in flight, so the answer may be right for either end of it. The
     * request was built a moment before it was due.
     */
    private Optional<String> check(ResponseSample sample) {
        Instant builtAt =
                sample.received.minusNanos(sample.response.latencyNanos()).minusMillis(100);
        return check(sample, sample.received).flatMap(error -> check(sample, builtAt));
    }

    private Optional<String> check(ResponseSample sample, Instant at) {
        long certainBy = sample.response.dueNanos() - sample.maxStaleness.toNanos();
        try {
            return sample.checker.apply(new AnswerOracle(
                    world,
                    at,
                    place -> ratings.possible(place, certainBy, sample.response.doneNanos()),
                    sample.toleranceM));
        } catch (JacksonException e) {
            return Optional.of("cannot be read: " + e.getOriginalMessage());
        }
    }
}
