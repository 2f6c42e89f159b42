package org.vicinity.system.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import co.elastic.clients.json.JsonData;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.maintenance.Reconciler;
import org.vicinity.maintenance.Reindexer;
import org.vicinity.places.GeoPoint;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.operation.OperationRun;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.FaultInjection;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Makes indexes look like an older release's, and leaves the fleet with the index that it had. */
@Isolated
@Order(Integer.MAX_VALUE - 4)
@Execution(ExecutionMode.SAME_THREAD)
class IndexUpgradeIT {
    private static final OperationRun.ProgressListener UNWATCHED = (step, share) -> {};

    private final TestFleet fleet = TestFleet.get();
    private final ShardRouter router = fleet.connection().databases();
    private final GeoPoint spot = TestLocations.fresh();
    private final String place = fleet.add("Still Found", spot);

    @Test
    void anIndexThatLacksAFieldGoesOnTakingWrites() throws IOException {
        PlaceIndex index = fleet.connection().get(PlaceIndex.class);
        String old = PlaceIndex.ALIAS + "-99";
        String mapping;
        try (InputStream in = PlaceIndex.class.getResourceAsStream("mapping.json")) {
            mapping = new String(in.readAllBytes(), UTF_8).replaceFirst(".*\"schedule\".*", "");
        }
        index.call(es -> es.indices()
                .create(create -> create.index(old).mappings(it -> it.withJson(new StringReader(mapping)))));
        try {
            fleet.add("Always Open", spot, "opening_hours", "24/7");

            TestFleet.soon()
                    .until(() -> index.get("/" + old + "/_count?q=schedule:*")
                                    .get("count")
                                    .asInt()
                            > 0);
        } finally {
            index.call(es -> es.indices().delete(delete -> delete.index(old)));
        }
    }

    @Test
    void anOlderReleasesIndexIsRebuiltUnaskedAndARollbackToItStands() {
        Reindexer reindex = fleet.connection().get(Reindexer.class);
        IndexGenerations generations = fleet.connection().get(IndexGenerations.class);
        IndexGenerations.Index old = generations.live();
        assertThat(reindex.upgradeNotices()).isEmpty();
        fleet.awaitProjections();

        FaultInjection.whileFrozen(List.of("operations-service"), () -> {
            putMetadata(old, Map.of("generation", JsonData.of(old.generation())));
            assertThat(fleet.connection()
                            .get(Reconciler.class)
                            .run(false, UNWATCHED)
                            .checked())
                    .containsKey("ratings")
                    .doesNotContainKey("search_index");
            assertThatThrownBy(() ->
                            reindex.upgrade((step, share) -> assertThat(step).doesNotStartWith("Verifying")))
                    .isInstanceOf(AssertionError.class);
            assertThat(CommandResult.run("status").out()).contains("is being rebuilt", "Import your files again");
        });
        TestFleet.soon()
                .atMost(Duration.ofMinutes(2))
                .until(() ->
                        OperationRun.find(router, Reindexer.NAME).orElseThrow().finished());

        assertThat(generations.live().isOutdated()).isFalse();
        assertThat(generations.live().number()).isEqualTo(old.number() + 1);
        assertThat(generations.live().generation()).isEqualTo(old.generation());
        assertThat(ApiResponse.each(fleet.visitor().search(TestLocations.near(spot)), "business_id"))
                .containsExactly(place);
        String port = LocalFleet.fromEnvironment()
                .settings(FleetService.OPERATIONS_SERVICE)
                .get("server.port");
        JsonNode info = new TestApiClient(URI.create("http://127.0.0.1:" + port))
                .get("/actuator/info")
                .ok();
        assertThat(info.get("notices").toString())
                .contains("Import your files again")
                .doesNotContain("rebuilt");

        assertThat(reindex.rollBack(UNWATCHED).live()).isEqualTo(old.name());
        reindex.dropStandby();
        assertThat(reindex.upgrade(UNWATCHED)).isEmpty();
        assertThat(reindex.upgradeNotices().get(0)).contains("was kept");
        assertThat(generations.live().generation()).isEqualTo(old.generation());
        putMetadata(old, Map.of("generation", JsonData.of(old.generation()), "format", JsonData.of(old.format())));
    }

    private void putMetadata(IndexGenerations.Index target, Map<String, JsonData> metadata) {
        fleet.connection()
                .get(PlaceIndex.class)
                .call(es ->
                        es.indices().putMapping(put -> put.index(target.name()).meta(metadata)));
    }
}
