package org.vicinity.system.insights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.insights.SearchFixtures.SEARCHER_COUNT;
import static org.vicinity.system.insights.SearchFixtures.appearances;
import static org.vicinity.system.insights.SearchFixtures.dashboard;
import static org.vicinity.system.insights.SearchFixtures.lines;
import static org.vicinity.system.insights.SearchFixtures.searchAsManyUsers;
import static org.vicinity.system.site.TestFleet.soon;
import static org.vicinity.system.site.TestLocations.near;
import static org.vicinity.system.site.TestLocations.north;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.Role;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Tests insights from real searches. All are made at the start, since they take some seconds to be counted. */
class SearchInsightsIT {
    private static final TestFleet FLEET = TestFleet.get();
    private static final TestApiClient VISITOR = FLEET.visitor();
    private static final GeoPoint TOWN = TestLocations.fresh();
    private static final GeoPoint SLEEPY = TestLocations.fresh();
    private static final GeoPoint TWINS = TestLocations.fresh();
    private static final GeoPoint RHYMES = TestLocations.fresh();
    private static final String HERON = FLEET.add("Blue Heron Roasters 5550134", TOWN, "categories", List.of("coffee"));
    private static final String NOODLES = FLEET.add(
            "Kamome Noodles",
            SLEEPY,
            "categories",
            List.of("ramen"),
            "price",
            2,
            "opening_hours",
            "11:00-22:00",
            "attributes",
            List.of("takeaway"));
    private static final String LOSER = FLEET.add("Twin Oaks", TWINS);
    private static final String SURVIVOR = FLEET.add("Twin Elms", TWINS);

    @BeforeAll
    static void search() {
        FLEET.add("Marlow", RHYMES);
        FLEET.add("Harlow", north(RHYMES, 800));
        FLEET.awaitProjections();
        assertThat(correction("barlow")).isEqualToIgnoringCase("marlow");

        String town = near(TOWN) + "&q=";
        searchAsManyUsers(town + "Blue+HERON");
        VISITOR.search(town + "blue+herno");
        searchAsManyUsers(town + "heron+5550134");
        searchAsManyUsers(town + "zzyzx+qqq");
        for (int i = 0; i < 30; i++) {
            SearchFixtures.searcher(1).search(town + "roasters");
        }
        VISITOR.search(near(TOWN));
        VISITOR.with("Vicinity-Unseen", "true").search(near(TOWN));
        for (String query : List.of("blue heron", " Blue  Heron", "roasters", "never searched")) {
            VISITOR.post(
                    "/v1/businesses/" + HERON + "/actions",
                    Map.of("kind", "view", "visit_id", UUID.randomUUID().toString(), "query", query));
        }
        searchWhileItIsClosed();
        for (int i = 0; i < SEARCHER_COUNT; i++) {
            // Several accounts at one IP address.
            FLEET.newUserClient().with("X-Forwarded-For", "198.51.100.99").search(near(TWINS) + "&q=oaks");
        }
        VISITOR.search(near(TWINS));
        searchAsManyUsers(near(RHYMES) + "&q=harlow");
    }

    private static void searchWhileItIsClosed() {
        ZoneId zone = ZoneId.of(VISITOR.page(NOODLES).get("timezone").asString());
        LocalDate tuesday = LocalDate.now(ZoneOffset.UTC).with(TemporalAdjusters.next(DayOfWeek.TUESDAY));
        String late = "&open_at=" + tuesday.atTime(23, 10).atZone(zone).toInstant();
        String here = near(north(SLEEPY, 300)) + "&radius_m=500";
        for (String matching : List.of(
                "",
                "&category=restaurant",
                "&category=coffee,ramen",
                "&price=1,2",
                "&attributes=takeaway",
                "&q=kamome",
                "&q=best+ramen")) {
            VISITOR.search(here + late + matching);
        }
        for (String other :
                List.of("&category=coffee", "&price=3", "&min_rating=4", "&attributes=wheelchair", "&q=kamome+pizza")) {
            VISITOR.search(here + late + other);
        }
        VISITOR.search(near(north(SLEEPY, 3000)) + "&radius_m=500" + late);
        VISITOR.search(near(north(SLEEPY, 9000)) + "&radius_m=50000" + late);
        VISITOR.search(near(north(SLEEPY, 3000)) + "&radius_m=4000&open_at="
                + tuesday.plusDays(4).atTime(10, 50).atZone(zone).toInstant());
        VISITOR.search(here + "&open_at=" + tuesday.atTime(12, 0).atZone(zone).toInstant());
    }

    @Test
    void aPlaceCountsEachAppearanceAndShowsOnlyTheTermsOfSeveralPeople() {
        soon().untilAsserted(() -> {
            JsonNode dashboard = dashboard(HERON, "");
            assertThat(appearances(dashboard)).isEqualTo(SEARCHER_COUNT + 1 + SEARCHER_COUNT + 30 + 1);
            assertThat(lines(dashboard.get("searches"), "term", "appearances", "views"))
                    .containsExactly("blue heron " + (SEARCHER_COUNT + 1) + " 2");
        });
    }

    @Test
    void theTopSearchesLeaveOutOnePersonsRepeatsPersonalTextAndWhatFoundNothing() {
        soon().until(() -> appearances(dashboard(HERON, "")) > 2 * SEARCHER_COUNT + 31);

        soon().untilAsserted(() -> assertThat(SearchFixtures.top(north(TOWN, 3000)))
                .containsExactly("blue heron " + (SEARCHER_COUNT + 1)));
        assertThat(SearchFixtures.top(north(TOWN, 30_000))).isEmpty();
    }

    @Test
    void topSearchesNeedAPlace() {
        VISITOR.get("/v1/search/top?lat=1").assertRefused(400, "lng");
        VISITOR.get("/v1/search/top?lat=91&lng=0").assertRefused(400, "lat");
    }

    @Test
    void topSearchesComeFirstAmongCompletionsNearbyAndNowhereElse() {
        soon().untilAsserted(() -> assertThat(SearchFixtures.completions(TOWN, "blu"))
                .startsWith("blue heron")
                .contains("blue"));
        assertThat(SearchFixtures.completions(TWINS, "blu")).doesNotContain("blue heron");
    }

    @Test
    void aTopSearchWinsOverANearerNameAsACorrection() {
        soon().untilAsserted(() -> assertThat(correction("barlow")).isEqualToIgnoringCase("harlow"));
    }

    @Test
    void missedDemandIsWhatThePlaceWouldHaveMatchedHadItBeenOpen() {
        soon().untilAsserted(() -> {
            JsonNode dashboard = dashboard(NOODLES, "");
            assertThat(appearances(dashboard)).isOne();
            assertThat(lines(dashboard.get("missed_demand"), "weekday", "hour", "searches"))
                    .containsExactly("tuesday 23 7", "saturday 10 1");
        });
        assertThat(dashboard(NOODLES, "?to=" + LocalDate.now(ZoneOffset.UTC).minusDays(2))
                        .get("missed_demand"))
                .isEmpty();
    }

    @Test
    void aSurvivorHasTheLosersAppearancesAndTermsUntilTheMergeIsUndone() {
        TestApiClient moderator = FLEET.as(Role.MODERATOR);
        String merge = "/v1/admin/merges/"
                + moderator
                        .post("/v1/admin/merges", Map.of("loser_id", LOSER, "survivor_id", SURVIVOR))
                        .expect(202)
                        .get("merge_id")
                        .asString();
        soon().until(() -> moderator.get(merge).ok().get("status").asString().equals("done"));
        soon().untilAsserted(() -> {
            JsonNode dashboard = dashboard(SURVIVOR, "");
            assertThat(appearances(dashboard)).isEqualTo(SEARCHER_COUNT + 2);
            assertThat(lines(dashboard.get("searches"), "term")).containsExactly("oaks");
        });

        moderator.delete(merge).expect(202);

        soon().untilAsserted(
                        () -> assertThat(appearances(dashboard(SURVIVOR, ""))).isOne());
    }

    private static String correction(String typed) {
        return VISITOR.with("Vicinity-Unseen", "true")
                .get("/v1/search?" + near(RHYMES) + "&q=" + typed)
                .ok()
                .get("did_you_mean")
                .asString();
    }
}
