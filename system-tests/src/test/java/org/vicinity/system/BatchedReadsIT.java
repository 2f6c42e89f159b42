package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.batching.BatchProtocol;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdBuckets;
import org.vicinity.identity.Role;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.BackgroundSearchLoad;
import org.vicinity.system.site.FaultInjection;
import org.vicinity.system.site.MetricsScraper;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;

/** The gateway batches concurrent reads into one request to their service. Clients must not be able to tell. */
@Isolated
@Execution(ExecutionMode.SAME_THREAD)
class BatchedReadsIT {
    private static final int TIMES = 12;
    private static final List<String> HEADERS = List.of(
            "Cache-Control", "Vary", "ETag", "Content-Type", "Content-Length", "Location", "X-Content-Type-Options");

    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient visitor = fleet.visitor();
    private final GeoPoint spot = TestLocations.fresh();
    private final ExecutorService callers = Executors.newCachedThreadPool();

    private record Read(TestApiClient client, String path) {
        ApiResponse send() {
            return client.get(path);
        }
    }

    @AfterEach
    void stop() {
        callers.shutdownNow();
    }

    @Test
    void batchedPagesEqualUnbatchedOnes() {
        String first = pageOf(fleet.addOn(0, "Bündel 拉面", spot));
        String second = pageOf(fleet.addOn(1, "Beside it", TestLocations.fresh()));
        fleet.awaitProjections();
        String tag = visitor.get(first).header("ETag");

        assertSameWhenBatched(
                "business",
                List.of(
                        new Read(visitor, first),
                        new Read(visitor, second),
                        new Read(fleet.newUserClient(), first),
                        new Read(visitor.with("If-None-Match", tag), first),
                        new Read(visitor, first + "?at=yesterday"),
                        new Read(
                                visitor,
                                pageOf(BusinessId.newIn(IdBuckets.randomBucket())
                                        .value()))));
    }

    @Test
    void batchedSearchesEqualUnbatchedOnes() {
        fleet.add("Bundled noodles", spot);
        fleet.add("Bundled buns", spot, "categories", List.of("bakery"));
        fleet.awaitProjections();
        String search = "/v1/search?radius_m=500&" + TestLocations.near(spot);

        try (BackgroundSearchLoad load = new BackgroundSearchLoad()) {
            assertThat(load.awaitCached(search).ok().get("results")).hasSize(2);
            assertSameWhenBatched(
                    "search",
                    List.of(
                            new Read(visitor, search),
                            new Read(fleet.newUserClient(), search),
                            new Read(visitor, search + "&category=bakery"),
                            new Read(visitor, search + "&%71=noodles"),
                            new Read(visitor, search + "&%74otal=true"),
                            new Read(visitor, search + "&catgory=bakery"),
                            new Read(visitor, search + "&min_rating=9")));
        }
    }

    @Test
    void aSearchThatNeedsTheIndexLeavesItsBatch() {
        fleet.add("Far and wide", spot);
        fleet.awaitProjections();
        String vast =
                "bbox=" + (spot.lat() - 3) + "," + (spot.lng() - 3) + "," + (spot.lat() + 3) + "," + (spot.lng() + 3);
        String near = "radius_m=500&" + TestLocations.near(spot);

        try (BackgroundSearchLoad load = new BackgroundSearchLoad()) {
            load.awaitCached("/v1/search?" + near);
            assertThat(visitor.search(vast)).isNotEmpty();
            assertThat(post(
                            FleetService.SEARCH_SERVICE,
                            new BatchProtocol.Read("/v1/search", vast, false),
                            new BatchProtocol.Read("/v1/search", near, false)))
                    .extracting(Optional::isPresent)
                    .containsExactly(false, true);
        }
    }

    @Test
    void aBatchShowsAnEditAtOnce() {
        String page = pageOf(fleet.add("Before", spot));
        BatchProtocol.Read read = new BatchProtocol.Read(page, "", false);
        TestFleet.soon()
                .until(() -> post(FleetService.BUSINESS_SERVICE, read)
                        .get(0)
                        .filter(reply -> reply.cacheStatus().equals("memory; hit"))
                        .isPresent());

        fleet.as(Role.MODERATOR).patch(page, Map.of("name", "After")).ok();

        BatchProtocol.Reply reply = TestFleet.soon()
                .until(() -> post(FleetService.BUSINESS_SERVICE, read).get(0), Optional::isPresent)
                .orElseThrow();
        assertThat(reply.body()).asString().contains("\"name\":\"After\"");
    }

    @Test
    void aFrozenShardHoldsUpNoOtherPageOfItsBatch() {
        BatchProtocol.Read frozen =
                new BatchProtocol.Read(pageOf(fleet.addOn(0, "On the frozen shard", spot)), "", false);
        BatchProtocol.Read other =
                new BatchProtocol.Read(pageOf(fleet.addOn(1, "On the other", TestLocations.fresh())), "", false);
        fleet.awaitProjections();

        FaultInjection.whileFrozen(
                List.of("postgres-shard-0"),
                () -> TestFleet.soon()
                        .untilAsserted(() -> assertThat(post(FleetService.BUSINESS_SERVICE, frozen, other))
                                .extracting(Optional::isPresent)
                                .containsExactly(false, true)));

        TestFleet.soon().until(() -> visitor.get(frozen.path()).status() == 200);
        FaultInjection.awaitRecovery();
    }

    @Test
    void noClientCanPostABatch() {
        assertThat(visitor.post(BatchProtocol.PATH, new byte[] {0}).status()).isIn(403, 404, 405);
    }

    /**
     * A single read is never batched, so this sends bursts of concurrent reads until the gateway has batched as many as
     * one burst holds.
     */
    private void assertSameWhenBatched(String route, List<Read> reads) {
        double before = batchedCount(route);
        List<ApiResponse> alone = reads.stream().map(Read::send).toList();
        assertThat(batchedCount(route)).isEqualTo(before);

        TestFleet.soon().until(() -> {
            List<CompletableFuture<ApiResponse>> answers = IntStream.range(0, TIMES * reads.size())
                    .mapToObj(i -> CompletableFuture.supplyAsync(reads.get(i % reads.size())::send, callers))
                    .toList();
            for (int i = 0; i < answers.size(); i++) {
                assertSameResponse(answers.get(i).join(), alone.get(i % reads.size()));
            }
            return batchedCount(route) >= before + answers.size();
        });
    }

    private static void assertSameResponse(ApiResponse together, ApiResponse alone) {
        assertThat(together.status()).isEqualTo(alone.status());
        assertThat(together.body()).isEqualTo(alone.body());
        assertThat(together.headers().map().keySet())
                .filteredOn(name -> !name.equals("trace-id"))
                .containsExactlyInAnyOrderElementsOf(alone.headers().map().keySet().stream()
                        .filter(name -> !name.equals("trace-id"))
                        .toList());
        HEADERS.forEach(name -> assertThat(together.headers().allValues(name))
                .as(name)
                .isEqualTo(alone.headers().allValues(name)));
    }

    private static double batchedCount(String route) {
        return MetricsScraper.value(FleetService.API_GATEWAY, "vicinity_bundled_total", "route=\"" + route + "\"");
    }

    /**
     * Posts a batch to the service, as the gateway does. It times out sooner than a single page read would on its
     * shard.
     */
    private static List<Optional<BatchProtocol.Reply>> post(FleetService service, BatchProtocol.Read... reads) {
        String port = LocalFleet.fromEnvironment().settings(service).get("server.port");
        try {
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            BatchProtocol.writeReads(List.of(reads), new DataOutputStream(body));
            HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + BatchProtocol.PATH))
                    .timeout(Duration.ofSeconds(3))
                    .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray()))
                    .build();
            byte[] answer = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(request, HttpResponse.BodyHandlers.ofByteArray())
                    .body();
            return BatchProtocol.readReplies(reads.length, new DataInputStream(new ByteArrayInputStream(answer)));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("The bundle got no answer", e);
        }
    }

    private static String pageOf(String business) {
        return "/v1/businesses/" + business;
    }
}
