package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;
import static org.vicinity.system.site.TestLocations.near;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.identity.Role;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

class ListingJourneyIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient visitor = fleet.visitor();
    private final TestApiClient moderator = fleet.as(Role.MODERATOR);
    private final GeoPoint spot = TestLocations.fresh();

    @Test
    void anEditChangesTheNamedFieldsAndShowsAtOnce() {
        String id = fleet.add(
                "Old Name",
                spot,
                "price",
                2,
                "phone",
                "555 0100",
                "address",
                Map.of("street", "1 Quay", "locality", "Port"));
        visitor.page(id);

        moderator
                .patch(
                        "/v1/businesses/" + id,
                        "{\"name\":\"New Name\",\"phone\":null,\"address\":{\"street\":\"2 Quay\"}}")
                .ok();

        JsonNode page = visitor.page(id);
        assertThat(page.get("name").asString()).isEqualTo("New Name");
        assertThat(page.get("phone").isNull()).isTrue();
        assertThat(page.get("price").asInt()).isEqualTo(2);
        assertThat(page.at("/address/street").asString()).isEqualTo("2 Quay");
        assertThat(page.at("/address/locality").asString()).isEqualTo("Port");
        fleet.awaitProjections();
        assertThat(each(visitor.search(near(spot) + "&q=new+name"), "business_id"))
                .containsExactly(id);
        assertThat(each(visitor.search(near(spot) + "&q=old+name"), "name")).containsExactly("New Name");
    }

    @Test
    void aPlaceThatMovesAcrossTheWorldAndBackIsListedOnceAndTakesTheLocalClock() {
        String name = "Van " + UUID.randomUUID();
        String id = fleet.add(name, spot);
        String anywhere = "bbox=-90,-180,90,180&q=" + TestApiClient.urlEncode(name);
        fleet.awaitProjections();

        JsonNode moved = moderator
                .patch("/v1/businesses/" + id, Map.of("lat", 60.17, "lng", 24.94))
                .ok();
        fleet.awaitProjections();

        assertThat(moved.get("timezone").asString()).isEqualTo("Europe/Helsinki");
        assertThat(visitor.search(near(spot))).isEmpty();
        assertThat(each(visitor.search(anywhere), "lat")).containsExactly("60.17");

        moderator
                .patch("/v1/businesses/" + id, Map.of("lat", spot.lat(), "lng", spot.lng()))
                .ok();
        fleet.awaitProjections();

        assertThat(each(visitor.search(anywhere), "lat")).containsExactly(String.valueOf(spot.lat()));
    }

    @Test
    void aStatedHolidayRegionOutlivesACorrectionButNotAMoveToAnotherRegion() {
        Listing munich = new Listing(
                "Laden", new GeoPoint(48.9, 11.5), List.of(), Address.NONE, "24/7; PH off", null, null, null);
        String id = new ListingImport(fleet.connection().databases(), TestFleet.LOCALITIES, Clock.systemUTC())
                .write(List.of(new SourcedListing("region:1", munich, null)), new HolidayRegion("DE-BY"))
                .idsBySource()
                .get("region:1")
                .value();
        String epiphany = "/v1/businesses/" + id + "?at=2027-01-06T12:00:00Z";

        moderator
                .patch("/v1/businesses/" + id, Map.of("lat", 48.901, "address", Map.of("street", "Weg 1")))
                .ok();
        assertThat(visitor.get(epiphany).ok().get("is_open").asBoolean()).isFalse();
        moderator.patch("/v1/businesses/" + id, Map.of("lat", 50.1, "lng", 8.0)).ok();
        assertThat(visitor.get(epiphany).ok().get("is_open").asBoolean()).isTrue();
    }

    @Test
    void aRepeatedCreateMakesOneBusiness() {
        TestApiClient keyed = moderator.withIdempotencyKey(UUID.randomUUID().toString());
        Map<String, Object> listing =
                Map.of("name", "Once", "lat", spot.lat(), "lng", spot.lng(), "categories", List.of("coffee"));

        assertThat(keyed.post("/v1/businesses", listing).expect(201))
                .isEqualTo(keyed.post("/v1/businesses", listing).expect(201));

        fleet.awaitProjections();
        assertThat(visitor.search(near(spot))).hasSize(1);
    }

    @Test
    void onlyAModeratorsOrAdminsEditTakesEffectAtOnce() {
        String path = "/v1/businesses/" + fleet.add("Guarded", spot);

        visitor.patch(path, Map.of("price", 1)).assertRefused(401);
        fleet.signUp("Ana").api().patch(path, Map.of("price", 1)).expect(202);
        assertThat(visitor.get(path).ok().get("price").isNull()).isTrue();
        fleet.as(Role.ADMIN).patch(path, Map.of("price", 1)).ok();
    }

    @Test
    void aPublicPageMayBeSharedBrieflyAndAPersonalOneNever() {
        String path = "/v1/businesses/" + fleet.add("Cached", spot);
        ApiResponse first = visitor.get(path);

        assertThat(first.header("Cache-Control")).contains("public", "s-maxage=5");
        assertThat(visitor.with("If-None-Match", first.header("ETag")).get(path).status())
                .isEqualTo(304);
        assertThat(moderator.get(path + "/reviews").header("Cache-Control")).isEqualTo("private, no-store");
        moderator.patch(path, Map.of("price", 3)).ok();
        visitor.with("If-None-Match", first.header("ETag")).get(path).ok();
    }
}
