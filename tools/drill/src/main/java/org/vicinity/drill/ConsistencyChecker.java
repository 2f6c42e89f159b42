package org.vicinity.drill;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.seed.SqlConnection;
import org.vicinity.drill.WriteJournal.Kind;
import org.vicinity.drill.WriteJournal.Subject;
import org.vicinity.launcher.LaunchException;
import tools.jackson.databind.JsonNode;

/**
 * Compares the clients' journals with PostgreSQL and the dashboards, and the reviews in PostgreSQL with every
 * projection of them.
 */
record ConsistencyChecker(DrillFleet fleet, DrillPlaces drillPlaces) {
    /** A process caches a hot page, or a dashboard, for up to 5 s. */
    static final Duration CACHE_EXPIRY_WAIT = Duration.ofMillis(5500);

    private static final String LIKE_DRILL_TEXT = " LIKE '" + WriteJournal.TEXT_PREFIX + "%'";
    private static final String ALL_PLACES =
            "/v1/search?limit=100&sort=distance&radius_m=100000&lat=" + DrillPlaces.LAT + "&lng=" + DrillPlaces.LNG;

    /** A listed place's name and review totals, as recounted or as a projection shows them. */
    private record PlaceTotals(String name, int reviews, int stars) {
        static PlaceTotals parse(JsonNode shown) {
            int reviews = shown.get("review_count").asInt();
            return new PlaceTotals(shown.get("name").asString(), reviews, (int)
                    Math.round(shown.get("rating").asDouble(0) * reviews));
        }
    }

    /** Waits until no merge is running, every event has been applied, and no process has a stale page cached. */
    void awaitQuiescence() throws IOException, InterruptedException {
        try (SqlConnection global = fleet.global()) {
            DrillFleet.await(
                    "the merges",
                    Duration.ofMinutes(3),
                    () -> global.rows("SELECT 1 FROM business_merge WHERE status = 'running'")
                            .isEmpty());
        }
        long end = System.nanoTime() + Duration.ofMinutes(5).toNanos();
        while (fleet.run("status").get("lag").valueStream().anyMatch(events -> events.asLong() > 0)) {
            if (System.nanoTime() - end > 0) {
                throw new LaunchException("The projections have not caught up: "
                        + fleet.run("status").get("lag"));
            }
        }
        LoadGenerator.pause(CACHE_EXPIRY_WAIT);
    }

    List<DrillFinding> check(List<WriteJournal.Entry> journal, List<WriteJournal.Entry> activity) {
        try (DatabaseConnections databases = DatabaseConnections.of(fleet)) {
            List<DrillFinding> findings = new ArrayList<>(JournalCheck.compare(journal, readStored(databases)));
            checkPlaces(databases, findings);
            checkLists(databases, findings);
            findings.addAll(new DashboardFigureCheck(fleet, drillPlaces).check(activity));
            databases
                    .onShards(
                            "SELECT id FROM review r WHERE useful_count <> (SELECT count(*) FROM review_vote WHERE review_id = r.id)")
                    .forEach(row -> findings.add(new DrillFinding(
                            DrillFinding.Kind.DRIFT, "The votes of review " + row.get(0) + " are miscounted")));
            return findings;
        }
    }

    private JournalCheck.StoredState readStored(DatabaseConnections databases) {
        Map<Subject, String> current = new HashMap<>();
        Map<Subject, Map<String, Integer>> writeCounts = new HashMap<>();
        BiConsumer<Subject, String> addCurrent =
                (subject, value) -> current.merge(subject, value, (one, other) -> one + " and " + other);
        BiConsumer<Subject, String> addHistory = (subject, value) ->
                writeCounts.computeIfAbsent(subject, any -> new HashMap<>()).merge(value, 1, Integer::sum);
        Function<List<String>, Subject> review =
                row -> new Subject(Kind.REVIEW, row.get(0) + " " + drillPlaces.survivorOf(row.get(1)));
        databases
                .onShards(
                        "SELECT user_id, business_id, stars || ' ' || text FROM review r WHERE status = 'published' AND text"
                                + LIKE_DRILL_TEXT
                                + " AND EXISTS (SELECT FROM business WHERE id = r.business_id AND status = 'active')")
                .forEach(row -> addCurrent.accept(review.apply(row), row.get(2)));
        databases
                .onShards(
                        "SELECT user_id, business_id, h.stars || ' ' || h.text FROM review JOIN review_history h ON review_id = id WHERE h.status <> 'deleted' AND h.text"
                                + LIKE_DRILL_TEXT)
                .forEach(row -> addHistory.accept(review.apply(row), row.get(2)));
        databases
                .onShards("SELECT user_id || ' ' || review_id FROM review_vote")
                .forEach(row -> addCurrent.accept(new Subject(Kind.VOTE, row.get(0)), "useful"));
        Function<List<String>, Subject> listing = row -> drillPlaces.single().contains(row.get(0))
                ? new Subject(Kind.RENAME, row.get(0))
                : new Subject(Kind.NEW_PLACE, row.get(1));
        databases
                .onShards("SELECT id, name FROM business WHERE name" + LIKE_DRILL_TEXT)
                .forEach(row -> addCurrent.accept(listing.apply(row), row.get(1)));
        databases
                .onShards("SELECT business_id, listing->>'name' FROM listing_history WHERE listing->>'name'"
                        + LIKE_DRILL_TEXT)
                .forEach(row -> addHistory.accept(listing.apply(row), row.get(1)));
        databases
                .onShards("SELECT id, canonical_id FROM business WHERE status = 'merged'")
                .forEach(row -> addCurrent.accept(new Subject(Kind.MERGE, row.get(0)), row.get(1)));
        databases
                .global()
                .rows("SELECT loser_id, survivor_id FROM business_merge")
                .forEach(row -> addHistory.accept(new Subject(Kind.MERGE, row.get(0)), row.get(1)));
        return new JournalCheck.StoredState(current, writeCounts);
    }

    private void checkPlaces(DatabaseConnections databases, List<DrillFinding> findings) {
        Map<String, List<PlaceTotals>> recounted = places(databases.onShards("""
                SELECT b.id, name, count(r.id), coalesce(sum(stars), 0) FROM business b
                LEFT JOIN review r ON business_id = b.id AND r.status = 'published' WHERE b.status = 'active' GROUP BY b.id"""));
        compare("the stats", recounted, findings, places(databases.onShards("""
                SELECT id, name, coalesce(stars_1 + stars_2 + stars_3 + stars_4 + stars_5, 0),
                       coalesce(stars_1 + 2 * stars_2 + 3 * stars_3 + 4 * stars_4 + 5 * stars_5, 0)
                FROM business LEFT JOIN business_stats ON business_id = id WHERE status = 'active'""")));
        for (boolean cached : List.of(false, true)) {
            compare(
                    cached ? "the cell cache" : "the index",
                    recounted,
                    findings,
                    fleet.searchAll(ALL_PLACES, cached).stream()
                            .collect(Collectors.groupingBy(
                                    found -> found.get("business_id").asString(),
                                    Collectors.mapping(PlaceTotals::parse, Collectors.toList()))));
        }
        Map<String, List<String>> newest = new HashMap<>();
        databases
                .onShards(
                        "SELECT business_id, id || ' ' || useful_count || ' ' || text FROM review WHERE status = 'published' ORDER BY created_at DESC, id DESC")
                .forEach(row -> newest.computeIfAbsent(row.get(0), any -> new ArrayList<>())
                        .add(row.get(1)));
        for (String id : Stream.concat(drillPlaces.reviewed().stream(), newest.keySet().stream())
                .distinct()
                .filter(recounted::containsKey)
                .toList()) {
            compare(
                    "the page",
                    Map.of(id, Objects.requireNonNull(recounted.get(id))),
                    findings,
                    Map.of(
                            id,
                            List.of(PlaceTotals.parse(fleet.get("/v1/businesses/" + id)
                                    .requireOk()
                                    .json()))));
            List<String> shown = fleet.get("/v1/businesses/" + id + "/reviews")
                    .requireOk()
                    .json()
                    .get("reviews")
                    .valueStream()
                    .map(review -> review.get("id").asString() + " " + review.get("useful_count") + " "
                            + review.get("text").asString())
                    .toList();
            compare(
                    "the first reviews",
                    Map.of(
                            id,
                            newest.getOrDefault(id, List.of()).stream()
                                    .limit(20)
                                    .toList()),
                    findings,
                    Map.of(id, shown));
        }
    }

    private void checkLists(DatabaseConnections databases, List<DrillFinding> findings) {
        Function<String, Map<String, List<String>>> byReview = query -> databases.onShards(query).stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0), Collectors.mapping(row -> row.get(1), Collectors.toList())));
        String columns = "concat_ws(' ', user_id, business_id, status, version)";
        compare(
                "its author's list",
                byReview.apply("SELECT id, " + columns + " FROM review"),
                findings,
                byReview.apply("SELECT review_id, " + columns + " FROM user_review"));
    }

    private static Map<String, List<PlaceTotals>> places(List<List<String>> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0),
                        Collectors.mapping(
                                row -> new PlaceTotals(
                                        row.get(1), Integer.parseInt(row.get(2)), Integer.parseInt(row.get(3))),
                                Collectors.toList())));
    }

    private static <T> void compare(
            String where, Map<String, T> stored, List<DrillFinding> findings, Map<String, T> shown) {
        Stream.concat(stored.keySet().stream(), shown.keySet().stream())
                .distinct()
                .filter(id -> !Objects.equals(stored.get(id), shown.get(id)))
                .forEach(id -> findings.add(new DrillFinding(
                        DrillFinding.Kind.DRIFT,
                        id + " is " + stored.get(id) + ", but in " + where + " " + shown.get(id))));
    }
}
