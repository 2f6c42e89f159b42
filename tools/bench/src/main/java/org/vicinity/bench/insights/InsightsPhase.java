package org.vicinity.bench.insights;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.check.AnswerSamples;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats.Figures;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.identity.Caller;
import org.vicinity.identity.Role;
import org.vicinity.identity.UserId;
import org.vicinity.tokens.TokenIssuer;
import tools.jackson.databind.JsonNode;

/**
 * Ingests a stream of actions while insights-service is killed, corrupts and rebuilds the daily figures, and load-tests
 * the dashboard. After each step it compares the figures with the stream's own counts.
 *
 * @param kill sends insights-service a SIGKILL, after which the launcher restarts it
 */
public record InsightsPhase(
        FleetServers servers,
        URI gateway,
        CommandRunner commands,
        Runnable kill,
        Clock clock,
        Consumer<String> progress) {
    private static final int MIN_INGEST_PER_SECOND = 20_000;
    private static final int DASHBOARDS_PER_SECOND = 1000;
    private static final int MAX_DASHBOARD_P99_MS = 100;
    private static final int CONNECTIONS = 256;
    private static final int MAX_EXAMPLES = 5;

    /** Runs the {@code vicinity} command, which must succeed, and returns its JSON output. */
    public interface CommandRunner {
        JsonNode run(List<String> arguments);
    }

    /** @param measurement how long the dashboard is measured; zero to skip it */
    public record RunSize(int actions, int places, Duration warmUp, Duration measurement) {
        public static final RunSize FULL = new RunSize(1_000_000, 999, Duration.ofSeconds(40), Duration.ofSeconds(15));
        public static final RunSize QUICK = new RunSize(200_000, 300, Duration.ofSeconds(20), Duration.ofSeconds(5));
    }

    public record Result(
            int places,
            IngestResult ingest,
            int rebuiltDays,
            double rebuildSeconds,
            @Nullable Figures dashboard,
            AnswerSamples.Verdicts answers) {
        public boolean held() {
            return answers.wrongAnswers() == 0
                    && ingest.perSecond() >= MIN_INGEST_PER_SECOND
                    && dashboard != null
                    && dashboard.errors().isEmpty()
                    && dashboard.p99Ms() < MAX_DASHBOARD_P99_MS;
        }
    }

    public Result run(RunSize size) throws InterruptedException {
        progress.accept("importing " + size.places() + " generated places for insights");
        InsightsPlaces places = InsightsPlaces.add(size.places(), servers, commands);
        VisitorActionGenerator actions = new VisitorActionGenerator();
        progress.accept("counting " + size.actions() + " generated actions, and killing insights-service on the way");
        IngestResult ingest = IngestResult.measure(
                size.actions(), actions, places, clock.instant().minus(Duration.ofDays(1)), servers, kill);
        Map<VisitorActionGenerator.BusinessDay, List<Long>> expected = actions.expectedCounts();
        Map<String, Map<VisitorActionGenerator.BusinessDay, List<Long>>> found =
                new TreeMap<>(Map.of("daily_figures", places.readFigures(servers)));

        progress.accept("damaging the figures, and rebuilding them");
        TreeSet<String> days = expected.keySet().stream()
                .map(VisitorActionGenerator.BusinessDay::day)
                .collect(Collectors.toCollection(TreeSet::new));
        servers.runOnShards(
                "DELETE FROM daily_figure WHERE views % 2 = 0 AND business_id IN " + places.sqlIdList(),
                "UPDATE daily_figure SET views = views + 7, calls = 0 WHERE business_id IN " + places.sqlIdList());
        long start = System.nanoTime();
        commands.run(List.of("rebuild", days.first(), days.last(), "--json"));
        double rebuildSeconds = (System.nanoTime() - start) / 1e9;
        found.put("rebuilt_figures", places.readFigures(servers));

        progress.accept("reading dashboards");
        Figures dashboard = null;
        try (LoadClient client = new LoadClient(gateway, CONNECTIONS)) {
            Map<InsightsPlaces.Place, LoadRequest> requests = dashboardRequests(places);
            if (!size.measurement().isZero()) {
                dashboard = measureDashboard(client, places, requests, size);
            }
            found.put("dashboards", readDashboards(client, requests));
        }
        return new Result(size.places(), ingest, days.size(), rebuildSeconds, dashboard, compare(expected, found));
    }

    /** For each place, its owner's request for the last 30 days. */
    private Map<InsightsPlaces.Place, LoadRequest> dashboardRequests(InsightsPlaces places) {
        TokenIssuer issuer = new TokenIssuer(servers.auth(), clock);
        Map<UserId, String> tokens = new HashMap<>();
        return places.places().stream()
                .collect(Collectors.toMap(
                        place -> place,
                        place -> LoadRequest.get(
                                "dashboard",
                                "/v1/businesses/" + place.id() + "/insights",
                                "Authorization: Bearer "
                                        + tokens.computeIfAbsent(
                                                place.owner(),
                                                owner -> issuer.issue(
                                                        new Caller(owner, "Owner", Set.of(Role.USER), null),
                                                        Duration.ofHours(1)))
                                        + "\r\n")));
    }

    private static Figures measureDashboard(
            LoadClient client, InsightsPlaces places, Map<InsightsPlaces.Place, LoadRequest> requests, RunSize size) {
        SplittableRandom random = new SplittableRandom(size.places());
        Supplier<LoadRequest> any = () ->
                Objects.requireNonNull(requests.get(places.pickPopular(random.nextInt(InsightsPlaces.TOWNS), random)));
        LoadGenerator.runClosedLoop(client, any, 8, size.warmUp());
        return LoadGenerator.runOpenLoop(client, any, DASHBOARDS_PER_SECOND, Duration.ofSeconds(1), size.measurement())
                .values()
                .iterator()
                .next()
                .figures();
    }

    private static Map<VisitorActionGenerator.BusinessDay, List<Long>> readDashboards(
            LoadClient client, Map<InsightsPlaces.Place, LoadRequest> requests) {
        Map<VisitorActionGenerator.BusinessDay, List<Long>> shown = new HashMap<>();
        requests.forEach((place, request) -> {
            TimedResponse response = client.sendAndWait(request);
            if (response.isOk()) {
                for (JsonNode day : response.json().path("days")) {
                    List<Long> counts = Stream.of("views", "calls", "directions", "website_clicks")
                            .map(kind -> day.path(kind).asLong())
                            .toList();
                    if (counts.stream().anyMatch(count -> count != 0)) {
                        shown.put(
                                new VisitorActionGenerator.BusinessDay(
                                        place.id().value(), day.path("date").asString()),
                                counts);
                    }
                }
            }
        });
        return shown;
    }

    /** Each place's figures for one day count as one answer. */
    private static AnswerSamples.Verdicts compare(
            Map<VisitorActionGenerator.BusinessDay, List<Long>> expected,
            Map<String, Map<VisitorActionGenerator.BusinessDay, List<Long>>> found) {
        Map<String, Integer> checked = new TreeMap<>();
        Map<String, Integer> wrong = new TreeMap<>();
        List<String> examples = new ArrayList<>();
        found.forEach((kind, figures) -> Stream.concat(expected.keySet().stream(), figures.keySet().stream())
                .distinct()
                .forEach(key -> {
                    checked.merge(kind, 1, Integer::sum);
                    if (!Objects.equals(expected.get(key), figures.get(key))
                            && wrong.merge(kind, 1, Integer::sum) <= MAX_EXAMPLES) {
                        examples.add(kind + " of " + key.business() + " on " + key.day() + ": " + figures.get(key)
                                + ", but a direct count gives " + expected.get(key));
                    }
                }));
        return new AnswerSamples.Verdicts(checked, wrong, examples);
    }
}
