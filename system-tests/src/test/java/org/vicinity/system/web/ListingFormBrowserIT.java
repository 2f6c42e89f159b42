package org.vicinity.system.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.vicinity.system.site.TestFleet.soon;

import com.microsoft.playwright.BrowserContext;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.Role;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;

/** Form input survives navigation, an expired session and other users' edits. */
class ListingFormBrowserIT extends BrowserJourneys {
    @Test
    void backShowsTheFormAsItWasLeft() {
        try (BrowserTab tab = chromium.phone()) {
            tab.signIn(FLEET.signUp("Ada"), "/add").field("Name").fill("Two Shifts");
            tab.field("Monday").selectOption("OPEN");
            tab.field("Monday opens").fill("09:00");
            tab.field("Monday closes").fill("12:00");
            tab.press("Add hours on Monday");
            tab.field("Monday opens (2)").fill("14:00");
            tab.field("Monday closes (2)").fill("18:00");

            tab.follow("For owners");
            tab.page.waitForURL("**/owner");
            tab.page.goBack();

            assertThat(tab.awaitReady().field("Name")).hasValue("Two Shifts");
            assertThat(tab.field("Monday closes (2)")).isVisible();
            assertThat(tab.field("Monday closes (2)")).hasValue("18:00");
            tab.assertAccessible();
        }
    }

    @Test
    void aPlaceThatIsBeingAddedIsKeptThroughASignIn() {
        TestUser ada = FLEET.signUp("Ada");
        try (BrowserTab tab = chromium.desktop()) {
            tab.signIn(ada, "/add?" + TestLocations.near(TestLocations.fresh()));
            tab.field("Main category").selectOption("ramen");
            endSession(tab);
            tab.field("Name").fill("Kept Noodles");
            tab.field("Phone").fill("555 0100");
            tab.assertShows(".note", "signed out");
            tab.press("Add the place");
            signInAgain(tab, ada);

            assertThat(tab.field("Phone")).hasValue("555 0100");
            tab.press("Add the place");
            tab.assertShows(".toast", "once a moderator has checked it");
            assertThat(tab.visit("/add").field("Name")).isEmpty();
        }
    }

    @Test
    void anyOtherFormIsKeptThroughASignInToo() {
        TestUser olga = FLEET.signUp("Olga");
        try (BrowserTab tab = chromium.desktop()) {
            tab.signIn(olga, "/biz/" + FLEET.add("Claimed", TestLocations.fresh()) + "/claim");
            tab.find("textarea").fill("My name is on the lease");
            tab.page.context().clearCookies();
            tab.press("Send the claim");
            signInAgain(tab, olga);

            assertThat(tab.find("textarea")).hasValue("My name is on the lease");
        }
    }

    @Test
    void aFormThatWasOpenedBeforeAnotherEditKeepsThatAndTheHoursThatItDidNotTouch() {
        String place =
                FLEET.add("Night Owl", TestLocations.fresh(), "opening_hours", "Tu-Sa 18:00+; Su \"on request\"");
        TestUser mo = FLEET.signUp("Mo");
        FLEET.as(Role.ADMIN)
                .put("/v1/admin/users/" + mo.id() + "/roles", Map.of("roles", List.of("moderator")))
                .ok();
        try (BrowserTab tab = chromium.phone()) {
            tab.signIn(mo, "/biz/" + place + "/edit");
            FLEET.as(Role.MODERATOR).patch("/v1/businesses/" + place, """
                    {"opening_hours": "Tu-Fr 18:00+; Sa 20:00+; Su \\"on request\\"",
                     "attributes": ["takeaway"], "address": {"street": "2 Quay"}}""").ok();

            tab.field("Monday").selectOption("ALWAYS");
            tab.field("Postcode").fill("200");
            tab.find("[name='attribute.wheelchair'][value=yes]").press("Space");
            tab.find(".more-answers summary").press("Enter");
            tab.find("[name='attribute.dogs'][value=no]").press("Space");
            tab.field("Description").fill("Late <b>plates</b>.");
            tab.field("Other names").fill("The Owl\nNachteule");
            tab.assertAccessible();
            tab.press("Save the changes");
            tab.assertShows(".contacts", "200");
            tab.assertShows(".overview", "Late <b>plates</b>.");
            tab.assertShows(".overview", "The Owl · Nachteule");
            tab.assertShows(".features .absent", "Dogs allowed: no");
            tab.assertAccessible();
        }

        soon().untilAsserted(() -> org.assertj.core.api.Assertions.assertThat(
                        FLEET.visitor().page(place).toString())
                .contains(
                        "Mo 00:00-24:00; Tu-Fr 18:00+; Sa 20:00+; Su \\\"on request",
                        "2 Quay",
                        "takeaway",
                        "wheelchair"));
    }

    private static void endSession(BrowserTab tab) {
        for (String cookie : List.of("vicinity-access", "vicinity-refresh")) {
            tab.page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName(cookie));
        }
    }

    private static void signInAgain(BrowserTab tab, TestUser user) {
        tab.find(".refusal a").press("Enter");
        tab.field("Email").fill(user.email());
        tab.field("Password").fill(TestUser.PASSWORD);
        tab.page.keyboard().press("Enter");
        tab.page.waitForURL(address -> !address.contains("/signin"));
        tab.awaitReady();
    }
}
