package org.vicinity.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.Role;
import org.vicinity.launcher.FleetService;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.MetricsScraper;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TraceCollector;
import tools.jackson.databind.JsonNode;

class ObservabilityIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient admin = fleet.as(Role.ADMIN);
    private final GeoPoint spot = TestLocations.fresh();
    private final String place = fleet.add("Observed", spot);

    @Test
    void oneTraceFollowsAReviewFromTheGatewayThroughBothOutboxesToTheIndex() {
        String trace = fleet.newUserClient().review(place, 5, "Traced soup").header("Trace-Id");

        TestFleet.soon().untilAsserted(() -> {
            List<TraceCollector.ReceivedSpan> spans = fleet.collector().spansOf(trace);
            Map<String, TraceCollector.ReceivedSpan> byId =
                    spans.stream().collect(Collectors.toMap(TraceCollector.ReceivedSpan::id, span -> span));
            assertThat(spans.stream()
                            .filter(span -> span.service().equals("indexer"))
                            .map(last -> Stream.iterate(last, Objects::nonNull, span -> byId.get(span.parent()))
                                    .map(TraceCollector.ReceivedSpan::service)
                                    .toList()))
                    .contains(List.of(
                            "indexer",
                            "outbox-relay",
                            "rating-aggregator",
                            "outbox-relay",
                            "review-service",
                            "api-gateway"));
            assertThat(spans)
                    .extracting(TraceCollector.ReceivedSpan::name)
                    .contains("PUT /v1/businesses/{id}/reviews/me", "apply to page_cache");
            assertThat(spans)
                    .noneMatch(
                            span -> span.text().contains("soup") || span.text().contains(place));
        });
    }

    @Test
    void aReadJoinsItsCallersTraceAndItsSpansHoldNoPosition() {
        String trace = UUID.randomUUID().toString().replace("-", "");

        ApiResponse response = fleet.visitor()
                .with("traceparent", "00-" + trace + "-00f067aa0ba902b7-01")
                .get("/v1/search?lat=12.3456&lng=65.4321");

        assertThat(response.header("Trace-Id")).isEqualTo(trace);
        TestFleet.soon()
                .untilAsserted(() -> assertThat(fleet.collector().spansOf(trace))
                        .noneMatch(span -> span.text().contains("12.3456"))
                        .extracting(TraceCollector.ReceivedSpan::service)
                        .containsExactlyInAnyOrder("api-gateway", "search-service"));
    }

    @Test
    void theGatewayCountsLatencyAndCacheHitsAndTheAdminsGraphsHaveThemToo() {
        DoubleSupplier pages = () -> MetricsScraper.value(
                FleetService.API_GATEWAY, "vicinity_requests_seconds_count", "route=\"business\"", "kind=\"read\"");
        DoubleSupplier hits = () -> MetricsScraper.value(
                FleetService.API_GATEWAY, "vicinity_cache_answers_total", "route=\"business\"", "result=\"hit\"");
        double pagesBefore = pages.getAsDouble();
        double hitsBefore = hits.getAsDouble();

        long hit = IntStream.range(0, 10)
                .filter(i -> fleet.visitor()
                        .get("/v1/businesses/" + place)
                        .header("Cache-Status")
                        .endsWith("hit"))
                .count();

        assertThat(pages.getAsDouble()).isGreaterThanOrEqualTo(pagesBefore + 10);
        assertThat(hits.getAsDouble()).isGreaterThanOrEqualTo(hitsBefore + hit);
        TestFleet.soon().pollInterval(Duration.ofSeconds(1)).untilAsserted(() -> {
            fleet.visitor().page(place);
            JsonNode health = admin.get("/v1/admin/health").ok();
            assertThat(health.get("times")).hasSize(240);
            assertThat(health.get("series")
                            .valueStream()
                            .filter(series -> series.get("latest").asDouble(0) > 0)
                            .map(series -> series.get("figure").asString() + " "
                                    + series.get("of").asString()))
                    .contains(
                            "latency_p99_seconds business",
                            "cache_hit_ratio business",
                            "server_up kafka",
                            "server_up shard-1");
        });
        admin.get("/v1/admin/health?hours=49").assertRefused(400, "hours");
        fleet.visitor().get("/actuator/prometheus").assertRefused(404);
    }

    @Test
    void aJobRunsWhenAskedAndKeepsItsHistory() {
        fleet.connection()
                .databases()
                .global()
                .change(sql -> sql.sql("INSERT INTO attempt VALUES (?, 'x', now() - interval '1 minute')")
                        .param(place)
                        .update());

        TestFleet.soon()
                .until(() -> admin.post("/v1/admin/jobs/clean-up/runs", null).status() == 202);

        TestFleet.soon()
                .untilAsserted(() -> assertThat(job("clean-up").get("runs").valueStream())
                        .anyMatch(run -> run.get("outcome").asString().equals("succeeded")
                                && run.get("summary").asString().contains("attempts")));
        assertThat(ApiResponse.each(admin.get("/v1/admin/jobs").ok().get("jobs"), "name"))
                .containsExactly(
                        "backup",
                        "clean-up",
                        "expire-reviews",
                        "find-closures",
                        "purge-index",
                        "reconcile",
                        "warm-pages");
        assertThat(Instant.parse(job("reconcile").get("next_run").asString())
                        .atOffset(ZoneOffset.UTC)
                        .getHour())
                .isEqualTo(3);
        admin.post("/v1/admin/jobs/cleanup/runs", null).assertRefused(404, "clean-up");
    }

    private JsonNode job(String name) {
        return admin.get("/v1/admin/jobs")
                .ok()
                .get("jobs")
                .valueStream()
                .filter(job -> job.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
