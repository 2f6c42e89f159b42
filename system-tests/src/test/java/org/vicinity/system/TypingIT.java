package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.vicinity.system.site.ApiResponse.each;
import static org.vicinity.system.site.TestLocations.near;
import static org.vicinity.system.site.TestLocations.north;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.Role;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Tests text search, spelling correction and autocomplete in one small town. */
class TypingIT {
    private static final TestFleet FLEET = TestFleet.get();
    private static final TestApiClient VISITOR = FLEET.visitor();
    private static final GeoPoint SPOT = TestLocations.fresh();
    private static final GeoPoint OTHER_TOWN = TestLocations.fresh();
    private static final Map<String, String> ADDRESS =
            Map.of("street", "1 Quay", "locality", "Quillhaven", "region", "North");

    @BeforeAll
    static void buildTheTown() {
        add(
                "Blue Heron Roasters",
                100,
                "coffee",
                "opening_hours",
                "08:00-22:00",
                "attributes",
                List.of("wheelchair", "takeaway"));
        add("Blue Heron Roasters", 900, "coffee", "attributes", List.of("wheelchair"));
        add("Marlow", 200, "pizza", "opening_hours", "off");
        add("Harlow", 210, "sushi", "opening_hours", "24/7");
        add("The Lantern", 300, "hairdresser");
        add("Пятёрочка", 400, "pharmacy");
        add("月見坂コーヒースタンド", 500, "tea", "names", Map.of("en", "Moonview Stand"));
        add("Best Buy", 600, "shop");
        add("Buy Low", 610, "shop");
        FLEET.add("Stray", north(SPOT, 25_000), "address", ADDRESS);
        FLEET.add("Yonder", OTHER_TOWN, "address", Map.of("locality", "QUILLHAVEN", "region", "South"));
        FLEET.add("Yonder Too", OTHER_TOWN, "address", Map.of("locality", "QUILLHAVEN", "region", "South"));
        FLEET.awaitProjections();
    }

    @Test
    void aTextThatFindsNothingIsCorrected() {
        Map.of(
                        "vlue heron roasters", "Blue Heron Roasters",
                        "blue herno", "blue heron",
                        "bluexheron", "blue heron",
                        "teh lantern", "The Lantern",
                        "best piza near me", "best pizza near me",
                        "пятрочка", "Пятёрочка",
                        "月見坂コーヒスータンド", "月見坂コーヒースタンド",
                        "コーヒースンド", "コーヒースタンド",
                        "moonveiw", "moonview")
                .forEach((typed, meant) -> {
                    JsonNode page = search(typed, "");
                    assertThat(page.get("did_you_mean").asString()).as(typed).isEqualTo(meant);
                    assertThat(page.get("results"))
                            .isNotEmpty()
                            .isEqualTo(search(meant, "").get("results"));
                });
    }

    @Test
    void aTextThatNamesAPlaceIsNeverCorrectedEvenIfAFilterHidesIt() {
        assertThat(names("marlow", "")).containsExactly("Marlow");
        assertThat(search("marlow", "").get("did_you_mean").isNull()).isTrue();
        assertThat(names("marlow", "&open_now=true")).isEmpty();
        assertThat(search("zzzzzz", "").get("did_you_mean").isNull()).isTrue();
    }

    @Test
    void laterPagesKeepTheCorrection() {
        assertThat(VISITOR.pages("/v1/search?" + near(SPOT) + "&q=roastres&limit=1&total=true"))
                .hasSize(2)
                .allSatisfy(page -> {
                    assertThat(page.get("did_you_mean").asString()).isEqualTo("roasters");
                    assertThat(page.get("total").asInt()).isEqualTo(2);
                    assertThat(each(page.get("results"), "name")).containsExactly("Blue Heron Roasters");
                });
    }

    @Test
    void kindsOfPlaceAndNamesInOtherLanguagesAreFound() {
        Map.of(
                        "sushi near me", "Harlow",
                        "best pizza", "Marlow",
                        "hair salon", "The Lantern",
                        "pharmacy", "Пятёрочка",
                        "best buy", "Best Buy",
                        "moonview stand", "月見坂コーヒースタンド")
                .forEach((typed, name) -> assertThat(names(typed, "")).as(typed).containsExactly(name));
    }

    @Test
    void aResultAgreesWithItsPage() {
        JsonNode results = VISITOR.search(near(SPOT) + "&attributes=wheelchair,takeaway&open_at=" + noon());
        assertThat(results).hasSize(1);
        JsonNode page = VISITOR.get(
                        "/v1/businesses/" + results.at("/0/business_id").asString() + "?at=" + noon())
                .ok();

        for (String field : List.of("address", "attributes", "next_change")) {
            assertThat(results.get(0).get(field)).isEqualTo(page.get(field)).isNotEqualTo(page.get("price"));
        }
    }

    @Test
    void autocompleteStartsAtTheFirstLetterOfAnyWordAndForgivesAnError() {
        for (String typed : List.of("r", "her", "blu ro", "blueh", "Blue Heron Roasters", "blue hreo", "vlue")) {
            JsonNode businesses = complete(typed).get("businesses");
            assertThat(each(businesses, "name"))
                    .as(typed)
                    .containsExactly("Blue Heron Roasters", "Blue Heron Roasters");
            assertThat(businesses.at("/0/distance_m").asDouble()).isCloseTo(100, within(1.0));
        }
        for (String typed : List.of("見", "こーひ", "moonv", "月見坂コヒー")) {
            assertThat(each(complete(typed).get("businesses"), "name"))
                    .as(typed)
                    .containsExactly("月見坂コーヒースタンド");
        }
        assertThat(each(complete("marl").get("businesses"), "name")).containsExactly("Marlow");
        assertThat(complete("blue he").get("terms").toString()).isEqualTo("[\"blue heron\"]");
        assertThat(each(complete("pharm").get("categories"), "id")).containsExactly("pharmacy");
        assertThat(each(complete("phramac").get("categories"), "id")).containsExactly("pharmacy");
        assertThat(each(complete("quillh").get("localities"), "region")).containsExactly("North", "South");
        assertThat(each(VISITOR.get("/v1/autocomplete?q=moonvie").ok().get("businesses"), "name"))
                .containsExactly("月見坂コーヒースタンド");
    }

    @Test
    void townsOfOneNameStayApartAndAStrayPlaceDoesNotStretchTheBox() {
        JsonNode towns = VISITOR.get("/v1/localities?q=quillhaven").ok().get("localities");

        assertThat(each(towns, "count")).containsExactly("10", "2");
        assertThat(towns.at("/0/bbox/0").asDouble())
                .isBetween(north(SPOT, -500).lat(), north(SPOT, 100).lat());
        assertThat(towns.at("/0/bbox/2").asDouble())
                .isBetween(north(SPOT, 900).lat(), north(SPOT, 1500).lat());
        assertThat(each(VISITOR.get("/v1/localities?q=quillhaven+so").ok().get("localities"), "region"))
                .containsExactly("South");
        assertThat(VISITOR.get("/v1/localities?q=qiullhaven").ok().get("localities"))
                .isEqualTo(towns);
        assertThat(each(towns, "is_named")).containsOnly("true");
        assertThat(VISITOR.get("/v1/localities").ok().get("localities")).isNotEmpty();
    }

    @Test
    void clustersSplitAsTheMapZoomsIn() {
        String path = "/v1/search/clusters?" + box(SPOT) + "&q=roastres&zoom=";

        assertThat(each(VISITOR.get(path + 2).ok().get("clusters"), "count")).containsExactly("2");
        assertThat(each(VISITOR.get(path + 20).ok().get("clusters"), "name"))
                .containsExactly("Blue Heron Roasters", "Blue Heron Roasters");
    }

    @Test
    void aPlaceClosedForGoodLeavesEveryListAndKeepsItsPage() {
        GeoPoint spot = TestLocations.fresh();
        String id = FLEET.add("Fleeting", spot, "address", Map.of("locality", "Ephemerton"));
        Map<String, String> lists = Map.of(
                "/v1/search?" + near(spot),
                "/results",
                "/v1/search?facets=category&" + near(spot),
                "/facets/category",
                "/v1/autocomplete?q=fleet&" + near(spot),
                "/businesses",
                "/v1/search/clusters?zoom=12&" + box(spot),
                "/clusters",
                "/v1/localities?q=ephemerton",
                "/localities");
        FLEET.awaitProjections();
        lists.forEach((path, list) ->
                assertThat(VISITOR.get(path).ok().at(list)).as(path).hasSize(1));

        FLEET.as(Role.MODERATOR)
                .patch("/v1/businesses/" + id, Map.of("closed", "permanently"))
                .ok();
        FLEET.awaitProjections();

        lists.forEach((path, list) ->
                assertThat(VISITOR.get(path).ok().at(list)).as(path).isEmpty());
        assertThat(VISITOR.get("/v1/search?total=true&" + near(spot))
                        .ok()
                        .get("total")
                        .asInt())
                .isZero();
        assertThat(VISITOR.page(id).get("status").asString()).isEqualTo("closed");
    }

    @Test
    void badInputIsRefusedAndOddTextIsOnlyText() {
        Map.of(
                        "/v1/search?lat=0&lng=0&attributes=wheelchiar",
                        "wheelchair",
                        "/v1/search?lat=0&lng=0&facets=price",
                        "category",
                        "/v1/search?lat=0&lng=0&total=1",
                        "total",
                        "/v1/search/clusters?zoom=3",
                        "bbox",
                        "/v1/search/clusters?bbox=0,0,1,1",
                        "zoom",
                        "/v1/search/clusters?bbox=0,0,1,1&zoom=25",
                        "zoom",
                        "/v1/autocomplete?q=a&lat=1",
                        "lng",
                        "/v1/autocomplete?q=" + "a".repeat(256),
                        "255",
                        "/v1/localities?q=a%00",
                        "NUL")
                .forEach((path, cause) -> VISITOR.get(path).assertRefused(400, cause));
        String manyWords = IntStream.range(0, 63).mapToObj(i -> "q" + (10 + i)).collect(Collectors.joining(" "));
        String manyCharacters = IntStream.range(0, 255)
                .mapToObj(i -> Character.toString('丁' + 37 * i))
                .collect(Collectors.joining());
        for (String odd : List.of(
                ".*(|[{",
                "´",
                "\u0301\u0301\u0301\u0301",
                "z".repeat(255),
                "\uFDFA".repeat(255),
                manyWords,
                manyCharacters,
                manyCharacters.substring(0, 64),
                manyCharacters.substring(0, 24))) {
            assertThat(names(odd, "")).as(odd).isEmpty();
            assertThat(complete(odd).get("businesses")).as(odd).isEmpty();
        }
    }

    private static void add(String name, double metresNorth, String category, Object... more) {
        Stream<Object> fields = Stream.of("categories", List.of(category), "address", ADDRESS);
        FLEET.add(
                name,
                north(SPOT, metresNorth),
                Stream.concat(fields, Stream.of(more)).toArray());
    }

    /** Roughly solar noon at the town's location. */
    private static Instant noon() {
        return Instant.parse("2026-06-01T12:00:00Z").minusSeconds(Math.round(SPOT.lng() * 240));
    }

    private static String box(GeoPoint at) {
        return "bbox=" + (at.lat() - 0.02) + "," + (at.lng() - 0.02) + "," + (at.lat() + 0.02) + ","
                + (at.lng() + 0.02);
    }

    private static JsonNode complete(String typed) {
        return VISITOR.get("/v1/autocomplete?" + near(SPOT) + "&q=" + TestApiClient.urlEncode(typed))
                .ok();
    }

    private static JsonNode search(String typed, String more) {
        return VISITOR.get("/v1/search?" + near(SPOT) + "&q=" + TestApiClient.urlEncode(typed) + more)
                .ok();
    }

    private static List<String> names(String typed, String more) {
        return each(search(typed, more).get("results"), "name");
    }
}
