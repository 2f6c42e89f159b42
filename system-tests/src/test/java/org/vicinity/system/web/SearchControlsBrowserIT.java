package org.vicinity.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;

/** Each control of a search does what it shows, and keeps what the others have set. */
class SearchControlsBrowserIT extends BrowserJourneys {
    private static final GeoPoint TOWN = TestLocations.fresh();
    private static final String WORDS = "What are you looking for?";

    @BeforeAll
    static void buildATown() {
        for (int i = 0; i < 24; i++) {
            FLEET.add(
                    "Larkspur " + i,
                    TestLocations.north(TOWN, i < 21 ? 10 * i : 2000),
                    "categories",
                    i == 0 ? List.of("bakery", "ramen") : List.of(i == 1 ? "bakery" : i % 2 == 0 ? "ramen" : "pizza"),
                    "address",
                    Map.of("locality", "Chipperton"));
        }
        FLEET.awaitProjections();
        TestFleet.soon()
                .until(() -> FLEET.visitor()
                                .get("/v1/localities?q=Chipperton")
                                .ok()
                                .at("/localities/0/count")
                                .asInt(0)
                        == 24);
    }

    @Test
    void everyChipGivesTheCountThatItShows() {
        try (BrowserTab tab = chromium.desktop()) {
            int followed = 0;
            for (String search : List.of(
                    "near=Chipperton&category=bakery",
                    TestLocations.near(TOWN) + "&category=restaurant",
                    TestLocations.near(TOWN) + "&q=larkspar")) {
                Map<String, String> counts = tab.visit("/search?" + search).find(".chip:has(.muted)").all().stream()
                        .collect(Collectors.toMap(
                                chip -> chip.getAttribute("href"),
                                chip -> chip.locator(".muted").textContent()));
                counts.forEach((href, count) -> assertThat(
                                tab.visit(href).find("#tally").innerText())
                        .as(href)
                        .startsWith(count + " place"));
                followed += counts.size();
            }
            assertThat(followed).isGreaterThan(3);
        }
    }

    @Test
    void whatWasTypedOnTheHomePageGoesWithAChipOrATile() {
        try (BrowserTab tab = chromium.phone()) {
            Map.of("Open now", "open_now=true", "Baker", "category=bakery").forEach((link, parameter) -> {
                tab.visit("/").field(WORDS).fill("larkspur");
                tab.field("Where?").fill("Chipperton");
                tab.follow(link);
                tab.page.waitForURL("**/search?*");
                assertThat(tab.page.url()).contains("q=larkspur", "near=Chipperton", parameter);
            });
        }
    }

    @Test
    void controlsThatAreUsedBeforeAnAnswerComesAreAllKept() {
        try (BrowserTab tab = chromium.desktop()) {
            tab.visit("/search?near=Chipperton&category=restaurant")
                    .field(WORDS)
                    .fill("larkspur");

            clickAtOnce(tab, "#chip-open", "#chip-price-1", ".again", "#chip-price-2", "#order-rating");

            tab.page.waitForURL("**/search?*sort=rating*");
            assertThat(tab.page.url())
                    .contains("q=larkspur", "open_now=true", "price=1,2", "bbox=")
                    .doesNotContain("near=", "category=");

            tab.field(WORDS).fill("lark");
            tab.field("Where?").fill("Chipperton");
            clickAtOnce(tab, "#chip-price-1", ".finder .go");

            tab.page.waitForURL("**/search?*near=Chipperton*");
            assertThat(tab.page.url() + "&")
                    .contains("q=lark&", "open_now=true", "price=2&", "sort=rating")
                    .doesNotContain("bbox=");
        }
    }

    @Test
    void aFilterWhoseRequestFailedIsForgottenAndTheSameWordsKeepTheCategory() {
        try (BrowserTab tab = chromium.desktop()) {
            tab.visit("/search?near=Chipperton&category=restaurant");
            tab.page.route(address -> address.contains("open_now"), route -> route.abort());
            tab.find("body")
                    .evaluate(
                            "body => new Promise(failed => { body.addEventListener('htmx:sendError', () => failed()); body.querySelector('#chip-open').click(); })");
            clickAtOnce(tab, "#order-rating");
            tab.page.waitForURL("**/search?*sort=rating*");
            assertThat(tab.page.url()).contains("category=restaurant").doesNotContain("open_now");
        }
    }

    private static void clickAtOnce(BrowserTab tab, String... selectors) {
        Locator body = tab.find("body");
        body.evaluate("(body, all) => all.forEach(each => body.querySelector(each).click())", List.of(selectors));
    }
}
