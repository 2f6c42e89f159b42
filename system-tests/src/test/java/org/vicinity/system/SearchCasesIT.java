package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;
import static org.vicinity.system.site.TestLocations.near;
import static org.vicinity.system.site.TestLocations.north;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

class SearchCasesIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient visitor = fleet.visitor();
    private final GeoPoint spot = TestLocations.fresh();

    @Test
    void aGivenRadiusIsAHardLimit() {
        fleet.add("Shut", north(spot, 222), "opening_hours", "off");
        fleet.add("Open", north(spot, 2200), "opening_hours", "24/7");
        fleet.add("Just inside", north(spot, 499.99));
        fleet.add("Just outside", north(spot, -500.01));
        fleet.awaitProjections();

        assertThat(visitor.search(near(spot) + "&radius_m=500&open_now=true")).isEmpty();
        assertThat(names("&radius_m=500&sort=distance")).containsExactly("Shut", "Just inside");
        assertThat(visitor.get("/v1/search?" + near(spot) + "&radius_m=500&total=true")
                        .ok()
                        .get("total")
                        .asInt())
                .isEqualTo(2);
        assertThat(names("&open_now=true")).containsExactly("Open");
    }

    @Test
    void withoutARadiusTheFirstPageWidensUntilItHasTwenty() {
        IntStream.range(0, 19).forEach(i -> fleet.add("Near " + i, north(spot, 10 * i)));
        fleet.add("Twentieth", north(spot, 8000));
        fleet.add("Beyond", north(spot, 12_000));
        fleet.awaitProjections();

        List<JsonNode> pages = visitor.pages("/v1/search?" + near(spot) + "&limit=8");

        assertThat(pages).allMatch(page -> page.get("radius_m").asInt() == 10_000);
        assertThat(pages.stream().flatMap(page -> each(page.get("results"), "name").stream()))
                .hasSize(20)
                .endsWith("Twentieth");
    }

    @Test
    void stallsOnOnePointArePagedOnceEachInTheSameOrder() {
        List<String> stalls =
                IntStream.range(0, 5).mapToObj(i -> fleet.add("Stall", spot)).toList();
        fleet.awaitProjections();
        String path = "/v1/search?" + near(north(spot, 40)) + "&radius_m=100&sort=distance&limit=2";

        assertThat(visitor.pages(path).stream().map(page -> page.get("results").size()))
                .containsExactly(2, 2, 1);
        assertThat(ids(path)).containsExactlyInAnyOrderElementsOf(stalls).isEqualTo(ids(path));
    }

    @Test
    void deepPagingEndsWithoutACursor(@TempDir Path folder) throws IOException {
        List<String> lines = new ArrayList<>(List.of("name,lat,lng"));
        IntStream.range(0, 1050)
                .forEach(i -> lines.add("Booth " + i + "," + north(spot, i / 3).lat() + "," + spot.lng()));
        CommandResult.run("import", Files.write(folder.resolve("booths.csv"), lines))
                .succeeded();

        for (String sort : List.of("relevance", "distance", "rating")) {
            String path = "/v1/search?" + near(spot) + "&radius_m=1000&limit=50&sort=" + sort;
            assertThat(visitor.pages(path)).hasSize(21);
            assertThat(ids(path)).hasSize(1050).doesNotHaveDuplicates();
        }
    }

    @Test
    void aCursorOpensOnlyItsOwnSearchUnaltered() {
        fleet.add("One", spot);
        fleet.add("Two", spot);
        fleet.awaitProjections();
        String search = "/v1/search?" + near(spot) + "&radius_m=100&limit=1";
        String cursor = visitor.get(search).ok().get("next_cursor").asString();

        for (String misuse : List.of(
                search + "&price=1", search + "&sort=distance", search + "&q=one", search.replace("=100", "=200"))) {
            visitor.get(misuse + "&cursor=" + cursor).assertRefused(400, "cursor");
        }
        for (String altered : List.of("A" + cursor.substring(1), cursor + "A", cursor.substring(1), "x")) {
            visitor.get(search + "&cursor=" + altered).assertRefused(400, "cursor");
        }
    }

    @Test
    void aWrappedMapAndABoxOverTheAntimeridianFindTheirPlaces() {
        String tokyo = fleet.add("Wrapped", new GeoPoint(35, 139));
        String west = fleet.add("West", new GeoPoint(-5, 179.999));
        String east = fleet.add("East", new GeoPoint(-5, -179.999));
        fleet.awaitProjections();

        assertThat(ids("/v1/search?bbox=34,-222,36,-220")).contains(tokyo);
        assertThat(ids("/v1/search?bbox=-6,179,-4,-179")).contains(west, east);
        assertThat(ids("/v1/search?lat=-5&lng=180&radius_m=200")).contains(west, east);
        assertThat(ids("/v1/search?bbox=-6,-179,-4,179")).doesNotContain(west, east);
    }

    @Test
    void aPlaceWithNoReviewsIsFoundButHasNoRatingToFilterBy() {
        fleet.add("New Bakery", spot, "categories", List.of("bakery"));
        fleet.awaitProjections();

        assertThat(visitor.search(near(spot)).at("/0/rating").isNull()).isTrue();
        assertThat(names("&category=shop")).containsExactly("New Bakery");
        assertThat(names("&min_rating=1")).isEmpty();
    }

    @Test
    void fourHundredGoodReviewsOutrankOnePerfectOne() {
        fleet.rate(fleet.add("One review", north(spot, 100)), List.of(5));
        fleet.rate(
                fleet.add("Four hundred", north(spot, -100)),
                IntStream.range(0, 400).mapToObj(i -> i < 240 ? 5 : 4).toList());
        fleet.awaitProjections();

        assertThat(names("")).containsExactly("Four hundred", "One review");
        assertThat(names("&sort=rating")).containsExactly("Four hundred", "One review");
        assertThat(each(visitor.search(near(spot)), "rating")).containsExactly("4.6", "5.0");
    }

    @Test
    void minRatingComparesWhatIsDisplayed() {
        fleet.rate(
                fleet.add("3.95", spot),
                IntStream.range(0, 20).mapToObj(i -> i < 1 ? 3 : 4).toList());
        fleet.rate(
                fleet.add("3.94", spot),
                IntStream.range(0, 17).mapToObj(i -> i < 1 ? 3 : 4).toList());
        fleet.awaitProjections();

        assertThat(names("&min_rating=4")).containsExactly("3.95");
    }

    @Test
    void inAVastBoxThePopularComeFirstWhereverTheyAre() {
        fleet.rate(fleet.add("Central", spot), List.of(5, 5));
        fleet.rate(fleet.add("Popular", north(spot, 30_000)), List.of(3, 3, 3));
        fleet.awaitProjections();

        assertThat(each(visitor.search(box(0.3)), "name")).containsExactly("Central", "Popular");
        assertThat(each(visitor.search(box(1)), "name")).containsExactly("Popular", "Central");
    }

    @Test
    void namesAreFoundAsPeopleTypeThem() {
        Map<String, List<String>> typings = Map.of(
                "Pellam’s Grill",
                List.of("pellams", "pellam's", "pellam´s", "PELLAM’S grill"),
                "Crêperie Ångström",
                List.of("creperie", "angstrom", "Crêperie"),
                "Müller Straße",
                List.of("muller strasse", "mueller"),
                "Łódź Øl",
                List.of("lodz ol"),
                "Sunflower",
                List.of("sun flower"),
                "Blue Bird",
                List.of("bluebird"),
                "青石桥拉面馆",
                List.of("拉面", "青石桥"),
                "月見坂うどん店",
                List.of("うどん", "ｳﾄﾞﾝ"),
                "Чайка",
                List.of("чайка", "chayka"),
                "H&M",
                List.of("h&m", "hm", "h and m"));
        typings.keySet().forEach(name -> fleet.add(name, spot));
        fleet.awaitProjections();

        typings.forEach((name, typed) -> typed.forEach(
                q -> assertThat(names("&q=" + TestApiClient.urlEncode(q))).as(q).containsExactly(name)));
        for (String q : List.of("*", "name:*", "\"", "青桥")) {
            assertThat(names("&q=" + TestApiClient.urlEncode(q))).as(q).isEmpty();
        }
    }

    @Test
    void aMisspeltNameWinsOverWhatTheErrorFindsByChance() {
        fleet.add("My Thornel", spot);
        fleet.add("Brilliant Hornelia", spot);
        fleet.add("Steiff", spot);
        fleet.add("Weberei", spot, "categories", List.of("fabric"));
        fleet.awaitProjections();

        assertThat(names("&radius_m=500&q=my+hornel")).startsWith("My Thornel");
        assertThat(each(visitor.with("Accept-Language", "de").search(near(spot) + "&q=steff"), "name"))
                .containsExactly("Steiff");
    }

    private String box(double halfDegrees) {
        return "bbox=" + (spot.lat() - halfDegrees) + "," + (spot.lng() - halfDegrees) + ","
                + (spot.lat() + halfDegrees) + "," + (spot.lng() + halfDegrees);
    }

    private List<String> names(String more) {
        return each(visitor.search(near(spot) + more), "name");
    }

    private List<String> ids(String path) {
        return visitor.all(path, "results").stream()
                .map(result -> result.get("business_id").asString())
                .toList();
    }
}
