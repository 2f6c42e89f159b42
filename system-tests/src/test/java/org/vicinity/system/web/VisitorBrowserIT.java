package org.vicinity.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Geolocation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Searching and reading, with and without scripts. */
class VisitorBrowserIT extends BrowserJourneys {
    private static final GeoPoint TOWN = TestLocations.fresh();
    private static final String NAME = "Quillon " + BrowserTab.MARKUP;

    @BeforeAll
    static void buildATown() {
        Map<String, String> address = Map.of("street", "1 Weir Lane", "locality", "Webbingham");
        String quillon = FLEET.add(
                NAME,
                TOWN,
                "categories",
                List.of("ramen"),
                "price",
                2,
                "attributes",
                List.of("wifi"),
                "address",
                address,
                "opening_hours",
                "Mo-Su 00:00-11:00,11:01-23:00,23:01-24:00",
                "website",
                "https://example.org/\"><u>");
        FLEET.rate(quillon, List.of(5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 1));
        for (int i = 1; i <= 24; i++) {
            FLEET.add(
                    "Stall " + i,
                    TestLocations.north(TOWN, 400 * i),
                    "price",
                    1,
                    "address",
                    Map.of("locality", "Webbingham"));
        }
        TestFleet.soon()
                .until(() -> FLEET.visitor()
                                .search(TestLocations.near(TOWN) + "&radius_m=20000&limit=50")
                                .size()
                        == 25);
        TestFleet.soon()
                .until(() -> FLEET.visitor()
                                .search(TestLocations.near(TOWN) + "&min_rating=4")
                                .size()
                        == 1);
        TestFleet.soon()
                .until(() -> FLEET.visitor()
                                .get("/v1/localities?q=Webbingham")
                                .ok()
                                .at("/localities/0/count")
                                .asInt(0)
                        == 25);
    }

    @Test
    void aVisitorSearchesFiltersMovesTheMapAndGoesBack() {
        try (BrowserTab tab = chromium.desktop()) {
            tab.visit("/").assertAccessible();
            tab.field("Where?").pressSequentially("Webbing");
            tab.assertShows("[role=option]", "Webbingham");
            tab.page.keyboard().press("ArrowDown");
            tab.page.keyboard().press("Enter");
            tab.assertShows("#tally", "25 places");
            tab.assertAccessibleWhileLoading(".listing");
            tab.assertCount(".pin", 20);
            tab.assertAccessible();

            tab.follow("4+ stars");
            tab.assertCount(".cards .card", 1);
            assertThat(tab.page.url()).endsWith("/search?near=Webbingham&min_rating=4");
            assertThat(tab.find(".card .opening").innerText()).matches(".*(until|at) .*\\d\\d:\\d\\d");
            tab.find(".card a").focus();
            tab.assertCount(".pin.lit", 1);
            tab.find(".pin").press("Enter");
            tab.assertShows(".leaflet-popup", NAME);

            tab.press("Zoom out");
            tab.press("Search this area");
            tab.assertShows("h1", "in this area");
            assertThat(tab.page.url()).contains("min_rating=4&bbox=").doesNotContain("near=");
            tab.page.goBack();
            tab.assertShows("h1", "in Webbingham");
            tab.awaitReady().page.goBack();
            tab.assertCount(".cards .card", 20);

            tab.awaitReady().field("What are you looking for?").pressSequentially("quillon");
            tab.assertShows("[role=option]", NAME);
            tab.page.keyboard().press("ArrowDown");
            tab.page.keyboard().press("Enter");
            tab.assertShows("h1", NAME);
            tab.assertAccessible();
            tab.follow("More reviews");
            tab.assertCount(".review", 12);
        }
    }

    @Test
    void onAPhoneResultsComeFirstNoPinCoversAnotherAndTheFilterThatIsOnIsInView() {
        try (BrowserTab tab = chromium.phone()) {
            tab.visit("/search?near=Webbingham").assertInView(".cards .card:nth-child(3)");
            tab.press("Map");
            tab.assertInView(".leaflet-control-zoom");
            tab.assertCount(".pin", 20);
            List<BoundingBox> pins =
                    tab.find(".pin").all().stream().map(Locator::boundingBox).toList();
            assertThat(pins)
                    .allSatisfy(pin -> assertThat(pins)
                            .filteredOn(other -> Math.hypot(other.x - pin.x, other.y - pin.y) < pin.width - 2)
                            .containsExactly(pin));

            tab.visit("/search?near=Webbingham&price=4").assertInView(".chip[aria-current]");
        }
    }

    @Test
    void aQueryShowsHowItWasReadAndFindsItsTownOrTheVisitor() {
        try (BrowserTab tab = chromium.phone()) {
            tab.visit("/search?bbox=-80,0,-79,1&q=ramen+with+wifi+in+Webbingham");
            tab.assertShows("h1", "“ramen with wifi” in Webbingham");
            tab.assertShows(".card .distance", "from the centre");
            tab.assertShows("#origin", "the centre of Webbingham");
            tab.assertCount(".reading .chip", 3);
            tab.follow("Remove Ramen");
            tab.assertCount(".reading .chip", 2);
            tab.assertShows(".card .reason", "Wi-Fi");
            tab.press("Filters");
            tab.assertAccessible();
            tab.follow("Dogs allowed");
            tab.assertShows(".empty", "Nothing matches here");

            tab.visit("/search?q=ramen+near+me").assertShows("#position-needed", "Your position is not known");
            tab.page.context().setGeolocation(new Geolocation(TOWN.lat(), TOWN.lng()));
            tab.page.context().grantPermissions(List.of("geolocation"));
            tab.page.reload();
            tab.assertShows("h1", "“ramen” near you");
            tab.assertShows(".card .distance", "m from you");
        }
    }

    @Test
    void aRefusedSearchSaysWhyBesideAMapThatWorks() {
        try (BrowserTab tab = chromium.desktop()) {
            tab.visit("/search?lat=north&lng=1").assertShows(".empty", "must be a number");
            tab.assertShows(".leaflet-control-scale-line", " km");
            tab.assertCount(".you", 0);
        }
    }

    @Test
    void searchAndABusinessCanBeReadWithoutScripts() {
        try (BrowserTab tab = chromium.open(new Browser.NewContextOptions().setJavaScriptEnabled(false))) {
            tab.page.navigate("/search?near=Webbingham");
            tab.follow("More places");
            tab.assertCount(".card", 5);
            tab.field("What are you looking for?").fill("ramen");
            tab.page.keyboard().press("Enter");
            tab.assertCount(".card", 1);
            tab.follow("Quillon");
            tab.assertShows(".histogram li", "5 stars");
            tab.assertCount(".hours tr", 7);
            JsonNode data = JsonMapper.shared()
                    .readTree(tab.find("script[type='application/ld+json']").textContent());
            assertThat(data.get("name").asString()).isEqualTo(NAME);
            assertThat(data.at("/aggregateRating/reviewCount").asInt()).isEqualTo(12);
            assertThat(tab.find("meta[property='og:title']").getAttribute("content"))
                    .isEqualTo(NAME);
            String preview = tab.find("meta[property='og:image']").getAttribute("content");
            assertThat(preview).startsWith("http");
            assertThat(tab.page.request().get(preview).headers()).containsEntry("content-type", "image/png");
            assertThat(tab.find("a[rel~=ugc]").getAttribute("href")).isEqualTo("https://example.org/\"><u>");
            tab.follow("More reviews");
            tab.assertCount(".review", 2);
        }
    }
}
