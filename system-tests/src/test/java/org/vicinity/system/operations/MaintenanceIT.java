package org.vicinity.system.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.kafka.core.KafkaOperations;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.BusinessChanged;
import org.vicinity.events.EventJson;
import org.vicinity.events.EventTopic;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Role;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.maintenance.AuditFindings;
import org.vicinity.maintenance.Reconciler;
import org.vicinity.maintenance.Reindexer;
import org.vicinity.maintenance.reshard.BucketTables;
import org.vicinity.pagecache.PageKind;
import org.vicinity.places.GeoPoint;
import org.vicinity.store.operation.OperationRun;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.FaultInjection;
import org.vicinity.system.site.MetricsScraper;
import org.vicinity.system.site.PhotoUploads;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;
import tools.jackson.databind.JsonNode;

/**
 * Runs nearly last, so that the operations meet the data of all the other tests. {@code vicinity drill} runs them under
 * load.
 */
@Isolated
@Order(Integer.MAX_VALUE - 3)
@Execution(ExecutionMode.SAME_THREAD)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MaintenanceIT {
    private static final OperationRun.ProgressListener UNWATCHED = (step, share) -> {};

    private final TestFleet fleet = TestFleet.get();
    private final ShardRouter router = fleet.connection().databases();
    private final GeoPoint spot = TestLocations.fresh();
    private final String place = fleet.add("Kept Up", spot);

    @Test
    @Order(1)
    void reconcileFindsAndRepairsEachKindOfDriftAndTakesLagForNone() throws IOException {
        Reconciler reconciler = fleet.connection().get(Reconciler.class);
        String uncounted = fleet.add("Uncounted", TestLocations.north(spot, 100));
        String unindexed = fleet.add("Unindexed", TestLocations.north(spot, 200));
        TestUser ana = fleet.signUp("Ana");
        ana.writeReview(place, 5, "Listed");
        fleet.rate(uncounted, List.of(2, 4));
        fleet.awaitProjections();
        reconciler.run(true, UNWATCHED);

        fleet.onShardOf(place, "UPDATE business_stats SET stars_1 = 7 WHERE business_id = ?");
        fleet.onShardOf(
                uncounted,
                "WITH gone AS (DELETE FROM counted_review WHERE business_id = ? RETURNING business_id) DELETE FROM business_stats WHERE business_id IN (TABLE gone)");
        fleet.onShardOf(ana.id(), "UPDATE user_review SET review_id = user_id WHERE user_id = ?");
        fleet.onShardOf(unindexed, "UPDATE business SET name = 'Renamed', version = 0 WHERE id = ?");
        AuditFindings found = reconciler.run(false, UNWATCHED);
        assertThat(found.examples().stream().map(it -> it.projection() + " " + it.id()))
                .containsExactlyInAnyOrder(
                        "ratings " + place,
                        "ratings " + uncounted,
                        "user_reviews " + ana.id(),
                        "search_index " + place,
                        "search_index " + uncounted,
                        "search_index " + unindexed);

        assertThat(CommandResult.run("reconcile", "--json")
                        .succeeded()
                        .json()
                        .get("drift")
                        .asInt())
                .isEqualTo(4);

        fleet.awaitRating(place, 5, 1);
        fleet.awaitRating(uncounted, 6, 2);
        assertThat(fleet.visitor().search(TestLocations.near(spot) + "&q=renamed"))
                .hasSize(1);
        assertThat(ApiResponse.each(ana.api().get("/v1/me/reviews").ok().get("reviews"), "text"))
                .containsExactly("Listed");
        TestFleet.soon().until(() -> MetricsScraper.gauge("vicinity_reconcile_drift") == 4);
    }

    @Test
    @Order(2)
    void aDeadConsumersLagShowsFromOutsideAndIsNoDrift() {
        AtomicReference<CompletableFuture<AuditFindings>> findings = new AtomicReference<>();

        FaultInjection.whileFrozen(List.of("rating-aggregator"), () -> {
            fleet.newUserClient().review(place, 3, "Waiting").ok();
            findings.set(CompletableFuture.supplyAsync(
                    () -> fleet.connection().get(Reconciler.class).run(false, UNWATCHED),
                    task -> new Thread(task).start()));
            TestFleet.soon()
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> MetricsScraper.gauge("vicinity_projection_lag_seconds", "search_index") > 5);
            assertThat(MetricsScraper.gauge("vicinity_projection_lag_events", "ratings"))
                    .isPositive();
            assertThat(MetricsScraper.gauge("vicinity_projection_lag_seconds", "notifications"))
                    .isLessThan(5);
        });

        assertThat(findings.get().join().drift()).isZero();
        assertThat(findings.get().join().lagging()).isPositive();
    }

    @Test
    @Order(3)
    void replaySendsADeadLetterToItsProjectionAloneAndAHopelessOneComesBack() {
        fleet.awaitProjections();
        CommandResult.run("replay", "--discard").succeeded();
        fleet.onShardOf(place, "UPDATE business SET name = 'Replayed', version = version + 1 WHERE id = ?");
        String topic = EventTopic.BUSINESSES.nameFor(
                router.shardOf(new BusinessId(place)).name());
        for (String event :
                List.of(EventJson.write(new BusinessChanged(new BusinessId(place), 2, Instant.now())), "{garbage")) {
            var deadLetter = new ProducerRecord<>(EventTopic.DEAD_LETTERS, place, event);
            Map.of("topic", topic, "projection", "search_index", "cause", "A test")
                    .forEach((name, value) -> deadLetter.headers().add(name, value.getBytes(UTF_8)));
            @SuppressWarnings("unchecked")
            KafkaOperations<String, String> kafka = fleet.connection().get(KafkaOperations.class);
            kafka.send(deadLetter).join();
        }

        JsonNode result = CommandResult.run("replay", "--json").succeeded().json();

        assertThat(List.of(result.get("replayed").asInt(), result.get("waiting").asInt()))
                .containsExactly(2, 1);
        TestFleet.soon()
                .until(() -> fleet.visitor()
                                .search(TestLocations.near(spot) + "&q=replayed")
                                .size()
                        == 1);
        assertThat(CommandResult.run("replay", "--list").succeeded().out())
                .contains("search_index", "not an event", "waiting: 1");
    }

    @Test
    @Order(4)
    void reindexRanksByNewMeansAndItsRollbackHasWhatChangedMeanwhile() {
        Reindexer reindex = fleet.connection().get(Reindexer.class);
        String poor = fleet.add("Poorly Rated", TestLocations.fresh(), "categories", List.of("locksmith"));
        fleet.rate(poor, Collections.nCopies(120, 1));
        fleet.add("Unrated Locksmith", spot, "categories", List.of("locksmith"));
        String middling = fleet.add("Middling", TestLocations.north(spot, 10), "categories", List.of("tattoo"));
        fleet.rate(middling, List.of(2));
        fleet.awaitProjections();
        Supplier<List<String>> order = () -> ApiResponse.each(
                fleet.visitor().search(TestLocations.near(spot) + "&category=locksmith,tattoo&sort=rating"), "name");
        assertThat(order.get()).containsExactly("Unrated Locksmith", "Middling");

        assertThatThrownBy(() -> reindex.run((step, share) ->
                        assertThat(step.startsWith("Verifying") && share > 0.9).isFalse()))
                .isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> reindex.rollBack(UNWATCHED)).hasMessageContaining("did not finish");
        IndexGenerations generations = fleet.connection().get(IndexGenerations.class);
        generations.drop(generations.standby().orElseThrow());
        assertThat(CommandResult.run("reindex", "--json")
                        .succeeded()
                        .json()
                        .get("live")
                        .asString())
                .isEqualTo("vicinity-places-2");
        assertThat(order.get()).containsExactly("Middling", "Unrated Locksmith");

        fleet.as(Role.MODERATOR)
                .patch("/v1/businesses/" + middling, Map.of("name", "Changed"))
                .ok();
        fleet.awaitProjections();
        assertThat(reindex.rollBack(UNWATCHED).repaired()).isZero();
        assertThat(order.get()).containsExactly("Unrated Locksmith", "Changed");
        assertThat(reindex.dropStandby().live()).isEqualTo("vicinity-places-1");
        assertThatThrownBy(() -> reindex.rollBack(UNWATCHED)).hasMessageContaining("no index to go back to");
    }

    @Test
    @Order(5)
    void theWarmerKeepsAReviewedPageFreshForHoursAndAChangeStillDropsIt() {
        fleet.rate(place, List.of(5));
        fleet.awaitProjections();

        TestFleet.soon()
                .until(() ->
                        CommandResult.run("jobs", "run", "warm-pages").out().contains("succeeded  Warmed"));

        for (PageKind kind : PageKind.values()) {
            String entry = fleet.connection()
                    .get(StringRedisTemplate.class)
                    .opsForValue()
                    .get(kind.key(new BusinessId(place)));
            assertThat(Instant.ofEpochMilli(Long.parseLong(entry.split(" ")[1])))
                    .isAfter(Instant.now().plus(Duration.ofHours(2)));
        }
        fleet.newUserClient().review(place, 1, "After the warming").ok();
        fleet.awaitRating(place, 6, 2);
    }

    @Test
    @Order(6)
    void reshardingMovesEveryRowOnceAndTheServicesFindTheNewShard() {
        fleet.awaitProjections();
        FaultInjection.whileFrozen(
                List.of(
                        "moderation-service",
                        "review-service",
                        "account-service",
                        "business-service",
                        "insights-service"),
                () -> {
                    Map<String, List<String>> before = rowsOfAllShards();

                    JsonNode result = CommandResult.run("reshard", "--add", "--json")
                            .succeeded()
                            .json();

                    assertThat(result.get("buckets").valueStream().map(JsonNode::asInt))
                            .containsExactlyInAnyOrder(341, 341, 342);
                    assertThat(result.get("moved").asInt()).isEqualTo(341);
                    assertThat(rowsOfAllShards()).isEqualTo(before);
                });

        router.refresh();
        String added = fleet.addOn(2, "On the New Shard", spot);
        fleet.newUserClient().review(added, 4, "Found it").ok();
        fleet.awaitRating(added, 4, 1);
        assertThat(fleet.connection()
                        .get(Reconciler.class)
                        .run(false, UNWATCHED)
                        .drift())
                .isZero();
    }

    @Test
    @Order(7)
    void aBackupIsRestoredOnlyOverAnEmptyFleetUnlessToldOtherwise(@TempDir Path folder) throws IOException {
        Path backup = folder.resolve("a backup");
        TestApiClient ana = fleet.newUserClient();
        String photo = PhotoUploads.uploadAny(ana, place);
        ana.put(
                        "/v1/businesses/" + place + "/reviews/me",
                        Map.of("stars", 5, "text", "Saved", "photo_ids", List.of(photo)))
                .ok();
        fleet.awaitRating(place, 5, 1);
        JsonNode page = fleet.visitor().page(place);

        Path legalNotice =
                Files.writeString(LocalFleet.fromEnvironment().dataDir().resolve("site/pages/legal.md"), "# Legal");

        CommandResult.run("backup", backup).succeeded();
        Files.delete(legalNotice);
        String later = PhotoUploads.uploadAny(ana, place);
        ana.delete("/v1/businesses/" + place + "/reviews/me").expect(204);
        fleet.awaitRating(place, 0, 0);

        assertThat(CommandResult.run("restore", backup).err()).contains("This fleet has data", "--replace");
        CommandResult.run("restore", backup, "--replace").succeeded();

        fleet.awaitRating(place, 5, 1);
        assertThat(fleet.visitor().page(place)).isEqualTo(page);
        assertThat(PhotoUploads.fetch(page.at("/photos/0/thumb_url").asString()).statusCode())
                .isEqualTo(200);
        assertThat(PhotoUploads.objectsWith(later)).noneMatch(Files::isRegularFile);
        assertThat(fleet.visitor().get("/pages/legal").body()).contains("<h1>Legal</h1>");
        Files.delete(legalNotice);
    }

    /** An idempotency record may be on two shards, since it stays where it was and a merge copies it. */
    private Map<String, List<String>> rowsOfAllShards() {
        router.refresh();
        Map<String, List<String>> rows = new HashMap<>();
        for (String table : BucketTables.movingTables()) {
            boolean answers = table.equals("idempotency_record");
            String query = answers
                    ? "SELECT concat(scope, key, answer) FROM idempotency_record WHERE bucket_of(subject_id) IN (SELECT bucket FROM owned_bucket)"
                    : "SELECT md5(t::text) FROM " + table + " t";
            rows.put(
                    table,
                    router.shards().stream()
                            .flatMap(shard ->
                                    shard
                                            .read(sql -> sql.sql(query)
                                                    .query((row, n) -> row.getString(1))
                                                    .list())
                                            .stream())
                            .sorted()
                            .collect(Collectors.collectingAndThen(
                                    Collectors.toList(),
                                    all -> answers ? all.stream().distinct().toList() : all)));
        }
        return rows;
    }
}
