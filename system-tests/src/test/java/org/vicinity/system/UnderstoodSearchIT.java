package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;
import static org.vicinity.system.site.TestLocations.near;
import static org.vicinity.system.site.TestLocations.north;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.identity.Role;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.BackgroundSearchLoad;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Tests how texts are read, in one small town. */
class UnderstoodSearchIT {
    private static final TestFleet FLEET = TestFleet.get();
    private static final TestApiClient VISITOR = FLEET.visitor();
    private static final GeoPoint SPOT = TestLocations.fresh();
    private static final GeoPoint ELSEWHERE = TestLocations.fresh();

    @BeforeAll
    static void buildTheTown() {
        for (String name : List.of(
                "Fort Halden Diner",
                "Ste. Odile",
                "Doctor Quill",
                "Seven Herons",
                "3 Bears",
                "Second Cup",
                "Falkenbuchhandlung",
                "Eckert Stadtmetzgerei",
                "Harrowmere Grill",
                "مخبز النـــور ٧",
                "龍華飯店")) {
            FLEET.add(name, north(SPOT, -900));
        }
        add("Munch", 10, "toys", null);
        add("Tin Lantern", 50, "bar", "4 Fenwick Road", "other_names", List.of("The Old Wick"), "brand", "Lumora");
        add("Copper Pot", 60, "bar", "6 Fenwick Road", "description", "A cellar. We brew our own perry.");
        add("Far Tap", 700, "bar", "1 Harbour Street");
        add("Quayside", 710, "cafe", "2 Harbour Street", "attributes", List.of("wifi"));
        add("Harbour Street Cafe", -600, "cafe", "9 Mill Lane");
        add("Open Sesame", 400, "bakery", null, "opening_hours", "off");
        add("Sesame House", 20, "bakery", null, "opening_hours", "24/7");
        add("Cheap Charlie's", 500, "burgers", null, "price", 4);
        add("Charlie's", 30, "burgers", null, "price", 1);
        add("Menya", 100, "ramen", null, "attributes", List.of("vegan"), "opening_hours", "24/7");
        add("Kotobuki", 110, "ramen", null, "attributes", List.of("vegan"), "opening_hours", "24/7", "price", 4);
        add("Vegan Corner", 120, "sushi", null, "absent_attributes", List.of("vegan"));
        add("Harlow", 130, "sushi", null);
        add("Greene's", 200, "pharmacy", null);
        add("Wurstwerk", 210, "butcher", null);
        FLEET.add(
                "Yonder Noodles",
                ELSEWHERE,
                "categories",
                List.of("ramen"),
                "address",
                Map.of("locality", "Brindlewick"));
        FLEET.awaitProjections();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ft halden              | Fort Halden Diner
            sainte odile           | Ste. Odile
            dr quill               | Doctor Quill
            7 herons               | Seven Herons
            three bears            | 3 Bears
            2nd cup                | Second Cup
            falken                 | Falkenbuchhandlung
            eckert metzgerei       | Eckert Stadtmetzgerei
            harrowmere gr          | Harrowmere Grill
            harrowm                | Harrowmere Grill
            old wick               | Tin Lantern
            lumora                 | Tin Lantern
            tin lantern fenwick    | Tin Lantern
            tin lantern oakhollow  | Tin Lantern
            where is tin lantern   | Tin Lantern
            نور                    | مخبز النـــور ٧
            النور 7                | مخبز النـــور ٧
            龙华饭店               | 龍華飯店
            Open Sesame            | Open Sesame
            Cheap Charlie's        | Cheap Charlie's
            Harbour Street Cafe    | Harbour Street Cafe
            aspirin                | Greene's
            coffee shop with wifi  | Quayside
            cafe on Harbour St     | Quayside
            """)
    void thePlaceThatWasMeantComesFirstWithNothingCorrectedOrIgnored(String typed, String name) {
        JsonNode page = search(typed);

        assertThat(names(page)).startsWith(name);
        assertThat(page.get("did_you_mean").isNull()).isTrue();
        assertThat(page.at("/interpretation/ignored_words")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"harrowm", "harrowmere+gr"})
    void anUnfinishedNameIsSuggested(String typed) {
        JsonNode suggested =
                VISITOR.get("/v1/autocomplete?" + near(SPOT) + "&q=" + typed).ok();

        assertThat(each(suggested.get("businesses"), "name")).startsWith("Harrowmere Grill");
    }

    @Test
    void anAnswerVariesByLanguageOnlyIfItHasWordsToRead() {
        for (String path : List.of(
                "/v1/search?" + near(SPOT) + "&q=ramen",
                "/v1/search?location=Oakhollow",
                "/v1/autocomplete?" + near(SPOT) + "&q=ram",
                clustersAround(SPOT) + "&q=ramen")) {
            assertThat(vary(path)).as(path).contains("Accept-Language", "Authorization");
        }
        assertThat(vary("/v1/search?" + near(SPOT))).doesNotContain("Accept-Language");
    }

    @Test
    void aFormerNameStaysFindable() {
        String id = FLEET.add("Pemberly Arms", north(SPOT, 800));
        FLEET.as(Role.MODERATOR)
                .patch("/v1/businesses/" + id, Map.of("name", "Juniper Loft"))
                .ok();
        FLEET.awaitProjections();

        assertThat(matched("pemberly arms")).isEqualTo("name: Pemberly Arms");
    }

    @Test
    void theAnswerSaysHowItWasReadAndWhyEachPlaceMatched() {
        JsonNode page = search("cheap vegan ramen near Fenwick Road open now");
        JsonNode read = page.get("interpretation");

        assertThat(names(page)).as("a place of unknown price stays").containsExactly("Menya");
        assertThat(Stream.of("words", "categories", "attributes", "price", "open_now")
                        .map(field -> read.get(field).toString()))
                .containsExactly("[]", "[\"ramen\"]", "[\"vegan\"]", "[1,2]", "true");
        assertThat(read.at("/location/name").asString()).isEqualTo("Fenwick Road");
        assertThat(names(search(read.at("/parts/0/query_without").asString())))
                .containsExactlyInAnyOrder("Menya", "Kotobuki");
        assertThat(Stream.of("aspirin", "wifi", "perry", "fenwick", "lumora").map(UnderstoodSearchIT::matched))
                .containsExactly(
                        "category: Pharmacies",
                        "attribute: Wi-Fi",
                        "description: We brew our own perry.",
                        "address: 4 Fenwick Road, Oakhollow",
                        "name: Lumora");
    }

    @Test
    void aKnownWordIsNeverCorrectedIntoAName() {
        assertThat(names(search("lunch"))).contains("Menya").doesNotContain("Munch");
        JsonNode nothingToEat = VISITOR.get("/v1/search?" + near(north(SPOT, 10)) + "&radius_m=5&q=lunch")
                .ok();
        assertThat(nothingToEat.get("results")).isEmpty();
        assertThat(nothingToEat.get("did_you_mean").isNull()).isTrue();
    }

    @Test
    void aReadingThatFindsNothingGivesWayAndSaysWhatItIgnored() {
        Map.of(
                        "xyzzy ramen",
                        "xyzzy",
                        "ramen with wifi",
                        "wifi",
                        "tin lantern pharmacy",
                        "pharmacy",
                        "vegan sushi",
                        "vegan")
                .forEach((typed, ignored) -> {
                    JsonNode page = search(typed);
                    assertThat(page.get("results")).as(typed).isNotEmpty();
                    assertThat(page.at("/interpretation/ignored_words").toString())
                            .as(typed)
                            .isEqualTo("[\"" + ignored + "\"]");
                });
    }

    @Test
    void aShortListByRelevanceEndsWithTheLesserAnswersHoweverNearTheyAre() {
        GeoPoint spot = TestLocations.fresh();
        FLEET.add("Farthest", north(spot, 5900), "categories", List.of("nails"));
        FLEET.add("Nearest", spot, "categories", List.of("beauty_salon"));
        FLEET.add("Next", north(spot, 900), "categories", List.of("beauty_salon"));
        FLEET.awaitProjections();
        String query = near(spot) + "&radius_m=6000&q=manicure";

        assertThat(VISITOR.all("/v1/search?" + query + "&limit=1", "results").stream()
                        .map(result -> result.get("name").asString()))
                .containsExactly("Farthest", "Nearest", "Next");
        assertThat(names(get(query + "&sort=distance"))).containsExactly("Farthest");
    }

    @Test
    void whatIsNotWantedIsLeftOut() {
        assertThat(names(search("bar not tin lantern"))).containsExactlyInAnyOrder("Copper Pot", "Far Tap");
        assertThat(names(search("restaurant not ramen or sushi")))
                .contains("Cheap Charlie's", "Charlie's")
                .doesNotContain("Menya", "Kotobuki", "Vegan Corner", "Harlow");
        assertThat(names(search("burgers not cheap"))).containsExactly("Cheap Charlie's");
    }

    @Test
    void nothingGivesWayToAFilterThatHidesTheMatches() {
        GeoPoint spot = TestLocations.fresh();
        FLEET.add(
                "Slice",
                spot,
                "categories",
                List.of("pizza"),
                "price",
                1,
                "address",
                Map.of("street", "1 Quarrel Road"));
        FLEET.add("Forno", north(spot, 150), "categories", List.of("pizza"), "price", 4);
        FLEET.awaitProjections();
        String query = near(spot) + "&radius_m=2000&q=pizza+on+Quarrel+Road";

        assertThat(names(get(query))).containsExactly("Slice");
        assertThat(names(get(query + "&price=4"))).isEmpty();
    }

    @Test
    void nonsenseFindsNothingAndVeganListsNoPlaceThatIsKnownNotToBe() {
        for (String nonsense : List.of("xyzzy", "cheap xyzzy", "xyzzy in Oakhollow", "best qwzrtp near me open now")) {
            assertThat(search(nonsense).get("results")).as(nonsense).isEmpty();
        }
        assertThat(names(search("vegan"))).containsExactly("Menya", "Kotobuki");
        assertThat(names(search("vegan sushi"))).containsExactly("Harlow");
    }

    @Test
    void aLocationInTheTextNarrowsTheParametersAndNeverWidensThem() {
        assertThat(names(search("bar in oakhollow"))).containsExactlyInAnyOrder("Tin Lantern", "Copper Pot", "Far Tap");
        assertThat(names(search("bars on Fenwick Rd"))).containsExactlyInAnyOrder("Tin Lantern", "Copper Pot");
        assertThat(names(get(near(SPOT) + "&radius_m=55&q=bar+in+oakhollow"))).containsExactly("Tin Lantern");
        assertThat(names(get(near(SPOT) + "&price=4&q=cheap+ramen"))).doesNotContain("Menya");

        JsonNode within = search("ramen in Brindlewick");
        assertThat(names(within)).containsExactly("Menya", "Kotobuki");
        assertThat(within.at("/interpretation/ignored_words").toString()).contains("Brindlewick");

        JsonNode moved = get(near(SPOT) + "&q=ramen+in+Brindlewick");
        assertThat(names(moved)).containsExactly("Yonder Noodles");
        assertThat(moved.at("/distance_from/name").asString()).isEqualTo("Brindlewick");
    }

    @Test
    void theLocationParameterTakesThePlaceOfAPoint() {
        assertThat(names(get("location=Brindlewick"))).containsExactly("Yonder Noodles");
        assertThat(names(get("location=Fenwick+Road,+Oakhollow&category=bar")))
                .containsExactlyInAnyOrder("Tin Lantern", "Copper Pot");
        VISITOR.get("/v1/search?location=Nowhereatallton").assertRefused(400, "Nowhereatallton");
        VISITOR.get("/v1/search?location=Oakhollow&" + near(SPOT)).assertRefused(400, "location");
    }

    @Test
    void aCursorKeepsItsReadingWhateverTheLanguageAndWhateverAppearsMeanwhile() {
        GeoPoint spot = TestLocations.fresh();
        IntStream.range(0, 3)
                .forEach(i -> FLEET.add("Stall " + i, north(spot, 10 * i), "categories", List.of("pizza")));
        FLEET.awaitProjections();
        String path = "/v1/search?" + near(spot) + "&radius_m=500&limit=1&q=pizza+with+wifi";
        JsonNode first = VISITOR.get(path).ok();
        FLEET.add("Connected", north(spot, 50), "categories", List.of("pizza"), "attributes", List.of("wifi"));
        FLEET.awaitProjections();

        ApiResponse second = VISITOR.with("Accept-Language", "fi")
                .get(path + "&cursor=" + first.get("next_cursor").asString());

        assertThat(names(second.ok())).containsExactly("Stall 1");
        assertThat(second.ok().get("interpretation")).isEqualTo(first.get("interpretation"));
        assertThat(names(VISITOR.get(path).ok())).containsExactly("Connected");
    }

    @Test
    void aCursorKeepsTheCentreOfATownThatANewAddressMoves() {
        GeoPoint spot = TestLocations.fresh();
        Map<String, String> address = Map.of("locality", "Driftmere");
        IntStream.range(0, 5).forEach(i -> FLEET.add("Hut " + i, north(spot, 37 * i * i), "address", address));
        FLEET.awaitProjections();
        String path = "/v1/search?location=Driftmere&category=restaurant&sort=distance&limit=";
        JsonNode whole = VISITOR.get(path + 5).ok();
        JsonNode first = VISITOR.get(path + 2).ok();
        FLEET.add("Newcomer", north(spot, 150), "address", address, "categories", List.of("pharmacy"));
        FLEET.awaitProjections();
        TestFleet.soon().until(() -> !VISITOR.get(path + 2).ok().get("results").equals(first.get("results")));

        JsonNode second = VISITOR.get(
                        path + 2 + "&cursor=" + first.get("next_cursor").asString())
                .ok();

        assertThat(second.get("results")).containsExactly(whole.at("/results/2"), whole.at("/results/3"));
    }

    @Test
    void clustersKeepAListsReadingWhereverTheMapMovesAndOtherwiseSayWhatTheyIgnored() {
        String text = "&q=cafe+with+wifi";
        String reading = "&reading=" + search("cafe with wifi").get("reading").asString();
        String withWifi = clustersAround(north(SPOT, 710));
        String withoutWifi = clustersAround(north(SPOT, -600));

        assertThat(each(VISITOR.get(withWifi + text + reading).ok().get("clusters"), "name"))
                .containsExactly("Quayside");
        JsonNode pinned = VISITOR.get(withoutWifi + text + reading).ok();
        assertThat(pinned.get("clusters")).isEmpty();
        assertThat(pinned.at("/interpretation/attributes").toString()).isEqualTo("[\"wifi\"]");

        JsonNode alone = VISITOR.get(withoutWifi + text).ok();
        assertThat(each(alone.get("clusters"), "name")).containsExactly("Harbour Street Cafe");
        assertThat(alone.at("/interpretation/ignored_words").toString()).isEqualTo("[\"wifi\"]");
        VISITOR.get(withoutWifi + "&q=cafe" + reading).assertRefused(400, "reading");
    }

    @Test
    void pagesTotalsAndTheCellCacheAgreeWithinALocation() {
        try (BackgroundSearchLoad load = new BackgroundSearchLoad()) {
            for (String query : List.of(
                    "location=Oakhollow",
                    near(SPOT) + "&q=bar+in+oakhollow",
                    near(SPOT) + "&radius_m=900&q=food+near+Fenwick+Road")) {
                for (String sort : List.of("relevance", "distance")) {
                    String path = "/v1/search?" + query + "&sort=" + sort;
                    TestApiClient uncached = VISITOR.with("Cache-Control", "no-cache");
                    List<JsonNode> paged = uncached.all(path + "&limit=2", "results");

                    assertThat(load.awaitCached(path + "&limit=100").ok().get("results"))
                            .as(path)
                            .hasSizeGreaterThan(2)
                            .containsExactlyElementsOf(paged);
                    assertThat(uncached.get(path + "&total=true")
                                    .ok()
                                    .get("total")
                                    .asInt())
                            .as(path)
                            .isEqualTo(paged.size());
                }
            }
        }
    }

    private static void add(String name, double metresNorth, String category, String street, Object... more) {
        Map<String, String> address =
                street == null ? Map.of("locality", "Oakhollow") : Map.of("street", street, "locality", "Oakhollow");
        FLEET.add(
                name,
                north(SPOT, metresNorth),
                Stream.concat(Stream.of("categories", List.of(category), "address", address), Stream.of(more))
                        .toArray());
    }

    /** About 50 m each way. */
    private static String clustersAround(GeoPoint at) {
        return String.format(
                Locale.ROOT,
                "/v1/search/clusters?zoom=18&bbox=%f,%f,%f,%f",
                at.lat() - 0.0005,
                at.lng() - 0.0005,
                at.lat() + 0.0005,
                at.lng() + 0.0005);
    }

    private static String vary(String path) {
        ApiResponse response = VISITOR.get(path);
        response.ok();
        return String.join(", ", response.headers().allValues("Vary"));
    }

    private static String matched(String typed) {
        JsonNode matched = search(typed).at("/results/0/matched");
        return matched.path("kind").asString() + ": " + matched.path("text").asString();
    }

    private static JsonNode search(String typed) {
        return get(near(SPOT) + "&radius_m=2000&q=" + TestApiClient.urlEncode(typed));
    }

    private static JsonNode get(String query) {
        return VISITOR.get("/v1/search?" + query).ok();
    }

    private static List<String> names(JsonNode page) {
        return each(page.get("results"), "name");
    }
}
