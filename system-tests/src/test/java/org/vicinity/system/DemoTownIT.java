package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestUser;
import tools.jackson.databind.JsonNode;

@Isolated
class DemoTownIT {
    private static final String TOWN = "/v1/search?lat=37.77&lng=-122.42&radius_m=20000&limit=100";

    private static final String LANDMARK = "/v1/search?location=Kettle+Clock+Tower";

    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient visitor = fleet.visitor();

    @Test
    void theFirstStartLoadsAGeneratedTownThatOneCommandRemoves() {
        List<JsonNode> town = visitor.all(TOWN, "results");
        assertThat(town).hasSize(2000);
        assertThat(town.stream()
                        .mapToInt(place -> place.get("review_count").asInt())
                        .sum())
                .isBetween(19_000, 21_000);
        String best = town.get(0).get("business_id").asString();
        JsonNode review =
                visitor.get("/v1/businesses/" + best + "/reviews").ok().at("/reviews/0");
        assertThat(visitor.page(best).get("generated").asBoolean()).isTrue();
        assertThat(review.get("generated").asBoolean()).isTrue();
        for (String example :
                List.of("coffee+with+wifi", "cheap+vegan+ramen", "cardamom+latte", "aspirin", "dog+friendly+pub")) {
            JsonNode found =
                    visitor.get("/v1/search?location=Alder+Bay&q=" + example).ok();
            assertThat(found.get("results")).as(example).isNotEmpty();
            assertThat(found.at("/interpretation/ignored_words")).as(example).isEmpty();
        }
        assertThat(visitor.get(LANDMARK).ok().get("results")).isNotEmpty();
        String busy = assertGeneratedActivity();

        String real = fleet.add("A real place", new GeoPoint(37.77, -122.42));
        TestUser dora = fleet.signUp("Dora");
        String claim = dora.claim(best, "My name is on the lease");
        String realClaim = dora.claim(real, "And on this one");
        String edit = dora.api()
                .patch("/v1/businesses/" + best, Map.of("name", "Dora's"))
                .expect(202)
                .get("edit_id")
                .asString();
        fleet.moderator().awaitItem("claim", claim);
        fleet.moderator().awaitItem("edit", edit);

        CommandResult.run("demo", "remove").succeeded();

        assertThat(fleet.moderator().items("claim", claim)).isEmpty();
        assertThat(fleet.moderator().items("edit", edit)).isEmpty();
        assertThat(fleet.moderator().items("claim", realClaim)).hasSize(1);
        assertThat(each(dora.api().get("/v1/me/businesses").ok().get("claims"), "status"))
                .containsExactly("rejected", "pending_moderation");
        assertThat(each(
                        dora.api()
                                .get("/v1/businesses/" + best + "/edits/me")
                                .ok()
                                .get("edits"),
                        "status"))
                .containsExactly("rejected");
        assertThat(visitor.all(TOWN, "results"))
                .map(place -> place.get("business_id").asString())
                .containsExactly(real);
        TestFleet.soon().untilAsserted(() -> {
            visitor.get(LANDMARK).assertRefused(400);
            visitor.get("/v1/businesses/" + best).assertRefused(404);
            visitor.get("/v1/businesses/" + busy + "/also-viewed").assertRefused(404);
            visitor.get("/v1/businesses/" + best + "/reviews").assertRefused(404);
            visitor.get("/v1/reviews/" + review.get("id").asString()).assertRefused(404);
            assertThat(visitor.get("/v1/users/" + review.at("/user/id").asString() + "/reviews")
                            .ok()
                            .get("reviews"))
                    .isEmpty();
        });
    }

    /** Returns the busiest place. */
    private String assertGeneratedActivity() {
        assertThat(CommandResult.run("demo", "own", TestUser.newEmail()).err()).contains("Sign up first");
        TestUser nina = fleet.signUp("Nina");
        List<String> places = CommandResult.run("demo", "own", nina.email())
                .succeeded()
                .out()
                .lines()
                .map(line -> line.replaceFirst(".*/biz/(\\w+)/insights .*", "$1"))
                .toList();
        assertThat(places).hasSize(3).allSatisfy(place -> {
            String path = "/v1/businesses/" + place;
            JsonNode figures = nina.api().get(path + "/insights").ok();
            for (String total :
                    List.of("views", "search_appearances", "calls", "directions", "website_clicks", "check_ins")) {
                assertThat(figures.at("/totals/" + total).asInt()).as(total).isPositive();
            }
            assertThat(figures.at("/searches/0/views").asInt()).isPositive();
            assertThat(figures.at("/standing/rank_by_rating").asInt()).isPositive();
            assertThat(figures.get("missed_demand")).isNotEmpty();
            assertThat(visitor.get(path + "/also-viewed").ok().get("businesses"))
                    .hasSize(4);
            assertThat(visitor.get(path + "/highlights").ok().get("highlights")).isNotEmpty();
        });
        TestFleet.soon()
                .untilAsserted(() -> assertThat(each(
                                visitor.get("/v1/search/top?lat=37.77&lng=-122.42")
                                        .ok()
                                        .get("searches"),
                                "term"))
                        .contains("ramen", "bakery"));

        LocalDate yesterday = LocalDate.now(ZoneId.of("America/Los_Angeles")).minusDays(1);
        String past =
                "/v1/businesses/" + places.get(0) + "/insights?from=" + yesterday.minusDays(85) + "&to=" + yesterday;
        JsonNode days = nina.api().get(past).ok().get("days");
        assertThat(days).allMatch(day -> day.get("views").asInt() > 0);
        CommandResult.run("demo", "load").succeeded();
        fleet.lag().awaitCounted();
        assertThat(nina.api().get(past).ok().get("days"))
                .as("after loading again")
                .isEqualTo(days);
        return places.get(0);
    }
}
