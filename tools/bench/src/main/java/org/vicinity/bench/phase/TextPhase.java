package org.vicinity.bench.phase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.world.QueryGenerator;
import org.vicinity.bench.world.TextGenerator;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LocalFleet;

/**
 * Measures what a search's text costs.
 *
 * @param cpuMicros for each kind of request, the processor time of the gateway, the search service and Elasticsearch
 * @param readingMicros the mean time to read a sentence, before any search
 * @param hostileRatio the costliest hostile text over a sentence
 */
public record TextPhase(
        boolean held,
        double readingMicros,
        double hostileRatio,
        Map<String, Long> cpuMicros,
        Map<String, ResponseStats.Figures> kinds) {
    private static final double MAX_READING_MICROS = 200;
    private static final double MAX_HOSTILE_RATIO = 10;
    private static final int CONNECTIONS = 4;
    private static final int MAX_TEXT_LENGTH = 255;
    private static final Set<String> PROCESSES = Set.of("api-gateway", "search-service", "elasticsearch");
    private static final String READING_METRIC = "vicinity_search_reading_seconds";
    private static final String SENTENCE = "sentence";
    private static final String HOSTILE = "hostile_";

    /** The same nonsense, but short enough that search tries every way to read it. It has no limit. */
    private static final String UNANSWERABLE = "unanswerable_";

    private static final List<String> WISHES = List.of(
            "cheap pizza with outdoor seating",
            "where can I get a haircut",
            "best coffee shop open now",
            "aspirin near me",
            "Bäckerei in der Nähe",
            "vegetarian restaurant",
            "寿司が食べたい");

    /** Each is repeated up to the length limit. */
    private static final Map<String, Function<RandomGenerator, String>> HOSTILE_PARTS = Map.of(
            "words", random -> "q" + random.nextInt(1000) + " ",
            "parts", random -> WISHES.get(random.nextInt(2)) + " near " + TextGenerator.properName(random) + " ",
            "long_words",
                    random ->
                            TextGenerator.properName(random).repeat(2) + (random.nextBoolean() ? " bakery near " : ""),
            "characters", random -> Character.toString(random.nextInt('一', '龥')) + (random.nextInt(4) == 0 ? "の" : ""));

    public static TextPhase measure(BenchContext context, ProcessorTime processor, LocalFleet fleet) {
        RequestFactory requests = context.newRequestFactory();
        QueryGenerator queries = requests.queries();
        RandomGenerator random = requests.random();
        Map<String, Supplier<LoadRequest>> workloads = new TreeMap<>();
        workloads.put("text", () -> LoadRequest.get("text", queries.textPath(), ""));
        workloads.put(
                "text_uncached", () -> LoadRequest.get("text", queries.textPath(), "Cache-Control: no-cache\r\n"));
        workloads.put(
                SENTENCE,
                () -> LoadRequest.get(SENTENCE, queries.textPath(WISHES.get(random.nextInt(WISHES.size()))), ""));
        HOSTILE_PARTS.forEach((name, part) -> workloads.put(
                HOSTILE + name,
                () -> LoadRequest.get(name, queries.textPath(repeated(part, MAX_TEXT_LENGTH, random)), "")));
        for (String name : List.of("words", "parts")) {
            Function<RandomGenerator, String> part = Objects.requireNonNull(HOSTILE_PARTS.get(name));
            workloads.put(
                    UNANSWERABLE + name,
                    () -> LoadRequest.get(name, queries.textPath(repeated(part, random.nextInt(20, 100), random)), ""));
        }

        Duration warmUp = context.durations().fleetWarmUp();
        context.fillCellCache(requests::search, warmUp);
        workloads.forEach((name, each) -> context.warmUpJit(
                name, each, warmUp.dividedBy(name.startsWith(HOSTILE) || name.startsWith(UNANSWERABLE) ? 10 : 2)));
        Map<String, Long> cpuMicros = new TreeMap<>();
        Map<String, ResponseStats> stats = new TreeMap<>();
        workloads.forEach((name, each) -> {
            Duration before = used(processor);
            ResponseStats run = LoadGenerator.runClosedLoop(
                    context.gateway(), each, CONNECTIONS, context.durations().fixedRateRun());
            cpuMicros.put(
                    name,
                    used(processor).minus(before).toNanos()
                            / 1000
                            / Math.max(1, run.figures().served()));
            stats.put(name, run);
        });
        double readingMicros = measureReading(context, fleet, Objects.requireNonNull(workloads.get(SENTENCE)));
        double hostileRatio = HOSTILE_PARTS.keySet().stream()
                        .mapToDouble(name -> cpuMicros.getOrDefault(HOSTILE + name, 0L))
                        .max()
                        .orElseThrow()
                / cpuMicros.getOrDefault(SENTENCE, 1L);
        boolean held = readingMicros < MAX_READING_MICROS
                && hostileRatio <= MAX_HOSTILE_RATIO
                && stats.values().stream().allMatch(run -> run.errors() == 0);
        return new TextPhase(held, readingMicros, hostileRatio, cpuMicros, BenchContext.figures(stats));
    }

    /** On one connection, since the service's timer counts any wait for a processor too. */
    private static double measureReading(BenchContext context, LocalFleet fleet, Supplier<LoadRequest> sentences) {
        Map<String, String> settings = fleet.settings(FleetService.SEARCH_SERVICE);
        URI metrics = URI.create("http://127.0.0.1:" + settings.get("server.port") + "/actuator/prometheus");
        String before = read(metrics);
        LoadGenerator.runClosedLoop(
                context.gateway(), sentences, 1, context.durations().fixedRateRun());
        String after = read(metrics);
        return 1e6
                * (value(after, "_sum") - value(before, "_sum"))
                / (value(after, "_count") - value(before, "_count"));
    }

    private static String read(URI address) {
        try (InputStream in = address.toURL().openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double value(String metrics, String suffix) {
        return metrics.lines()
                .filter(line -> line.startsWith(READING_METRIC + suffix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    private static Duration used(ProcessorTime processor) {
        return processor.snapshot().entrySet().stream()
                .filter(each -> PROCESSES.contains(each.getKey()))
                .map(Map.Entry::getValue)
                .reduce(Duration.ZERO, Duration::plus);
    }

    private static String repeated(Function<RandomGenerator, String> part, int length, RandomGenerator random) {
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            text.append(part.apply(random));
        }
        return text.substring(0, length);
    }
}
