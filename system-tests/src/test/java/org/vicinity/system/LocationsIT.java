package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;
import static org.vicinity.system.site.TestLocations.north;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.searchindex.LocationDocument;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.location.LocationRepository;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Tests the gazetteer with a map of one town, whose boundary runs 1 km from its centre. */
class LocationsIT {
    private static final TestFleet FLEET = TestFleet.get();
    private static final TestApiClient VISITOR = FLEET.visitor();
    private static final GeoPoint SPOT = TestLocations.fresh();

    private static String earlier = "";
    private static String outside = "";

    @TempDir
    private static Path folder;

    @BeforeAll
    static void importTheMap() throws IOException {
        earlier = FLEET.add("Early Bird", north(SPOT, 300));
        outside = FLEET.add("Beyond", north(SPOT, 1500));
        FLEET.add(
                "Tin Whistle",
                north(SPOT, -200),
                "address",
                Map.of("street", "4 Quarrytop Rd", "locality", "Wrenhollow", "postcode", "ZQ7 4XX"));
        Files.writeString(
                folder.resolve("map.osm"),
                "<osm>"
                        + node(1, -1000, -0.02, "") + node(2, -1000, 0.02, "") + node(3, 1000, 0.02, "")
                        + node(4, 1000, -0.02, "")
                        + node(5, 0, -0.005, "") + node(6, 0, 0.005, "")
                        + node(7, 20, 0, tag("amenity", "cafe") + tag("name", "Kerbside"))
                        + node(8, 500, 0, tag("place", "suburb") + tag("name", "Larkmoor"))
                        + node(9, 600, 0, tag("place", "square") + tag("name", "Larkmoor"))
                        + way(
                                1,
                                tag("boundary", "administrative")
                                        + tag("admin_level", "8")
                                        + tag("name", "Wrenhollow")
                                        + tag("name:de", "Zaunkönigsgrund"),
                                1,
                                2,
                                3,
                                4,
                                1)
                        + way(2, tag("highway", "residential") + tag("name", "Finchgate Street"), 5, 6)
                        + "</osm>");
        assertThat(importMap().get("created").asInt()).isEqualTo(1);
    }

    @Test
    void locationsOfTheMapAndOfAddressesAreSuggestedWithLabelsThatTellThemApart() {
        assertThat(labels("wrenh")).containsExactly("Wrenhollow");
        assertThat(labels("zaunkonigsg")).containsExactly("Wrenhollow");
        assertThat(labels("12 finchgate st")).containsExactly("Finchgate Street, Wrenhollow");
        assertThat(labels("finchgaet street, wrenhollow")).containsExactly("Finchgate Street, Wrenhollow");
        assertThat(labels("finchgate stret")).containsExactly("Finchgate Street, Wrenhollow");
        assertThat(labels("quarrytop road")).containsExactly("Quarrytop Rd, Wrenhollow");
        assertThat(labels("zq74")).containsExactly("ZQ7 4XX, Wrenhollow");
        assertThat(labels("larkmoo"))
                .containsExactly("Larkmoor, Wrenhollow (neighbourhood)", "Larkmoor, Wrenhollow (landmark)");
        assertThat(each(
                        VISITOR.get("/v1/autocomplete?q=wrenholl&lat=" + SPOT.lat() + "&lng=" + SPOT.lng())
                                .ok()
                                .get("locations"),
                        "kind"))
                .containsExactly("town");
    }

    @Test
    void placesInsideTheBoundaryGetTheTownWheneverTheyWereAddedAndASecondImportChangesNothing() {
        assertThat(townOf(earlier).asString()).isEqualTo("Wrenhollow");
        assertThat(townOf(FLEET.add("Latecomer", north(SPOT, 900))).asString()).isEqualTo("Wrenhollow");
        assertThat(townOf(outside).isNull()).isTrue();
        assertThat(importMap().get("unchanged").asInt()).isEqualTo(1);
    }

    @Test
    void aLostIndexOfLocationsIsBuiltAgain() {
        PlaceIndex index = FLEET.connection().get(PlaceIndex.class);
        index.call(es -> es.indices().delete(delete -> delete.index(servingIndexes())));

        TestFleet.soon().untilAsserted(() -> assertThat(labels("finchg")).hasSize(1));
    }

    @Test
    void anIndexOfLocationsServesUntilItsSuccessorIsFull() {
        LocationRepository locations = new LocationRepository(FLEET.connection().get(ShardRouter.class));
        GeoPoint far = TestLocations.fresh();
        locations.save(List.of(new GazetteerEntry(
                "shortlived",
                LocationKind.LANDMARK,
                "Shortlived Obelisk",
                List.of(),
                Address.NONE,
                10,
                far,
                GazetteerEntry.Extent.around(far, 50),
                50,
                null)));
        TestFleet.soon().untilAsserted(() -> assertThat(labels("shortlived ob")).hasSize(1));
        List<String> before = servingIndexes();
        PlaceIndex index = FLEET.connection().get(PlaceIndex.class);
        List<Integer> streetsFound = new CopyOnWriteArrayList<>();

        locations.delete(List.of("shortlived"));

        TestFleet.soon().pollInterval(Duration.ofMillis(10)).until(() -> {
            streetsFound.add(
                    index.get("/" + LocationDocument.ALIAS + "/_count?ignore_unavailable=true&q=bases:finchgate")
                            .get("count")
                            .asInt());
            return !index.get("/" + LocationDocument.ALIAS + "-*/_alias").has(before.get(0));
        });
        assertThat(streetsFound).containsOnly(1);
        assertThat(servingIndexes()).hasSize(1).isNotEqualTo(before);
        TestFleet.soon().untilAsserted(() -> assertThat(labels("shortlived ob")).isEmpty());
    }

    private static List<String> servingIndexes() {
        return List.copyOf(FLEET.connection()
                .get(PlaceIndex.class)
                .get("/_alias/" + LocationDocument.ALIAS)
                .propertyNames());
    }

    private static JsonNode importMap() {
        return CommandResult.run("import", folder.resolve("map.osm"), "--json")
                .succeeded()
                .json();
    }

    private static JsonNode townOf(String id) {
        return VISITOR.get("/v1/businesses/" + id).ok().at("/address/locality");
    }

    private static List<String> labels(String typed) {
        return each(
                VISITOR.get("/v1/locations?q=" + URLEncoder.encode(typed, StandardCharsets.UTF_8))
                        .ok()
                        .get("locations"),
                "label");
    }

    private static String node(int number, double northM, double eastDegrees, String tags) {
        return "<node id='" + id(number) + "' lat='" + north(SPOT, northM).lat() + "' lon='"
                + (SPOT.lng() + eastDegrees) + "'>" + tags + "</node>";
    }

    private static String way(int number, String tags, int... nodes) {
        return "<way id='" + id(number) + "'>"
                + IntStream.of(nodes)
                        .mapToObj(node -> "<nd ref='" + id(node) + "'/>")
                        .collect(Collectors.joining()) + tags + "</way>";
    }

    private static long id(int number) {
        return 77_000_000_000L + number;
    }

    private static String tag(String key, String value) {
        return "<tag k='" + key + "' v='" + value + "'/>";
    }
}
