package org.vicinity.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Role;
import org.vicinity.system.site.Api;
import org.vicinity.system.site.Person;
import org.vicinity.system.site.Site;
import org.vicinity.system.site.Spots;
import org.vicinity.system.site.Uploads;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Each role's journey through the web app. They share one browser, which only one thread may drive. */
@Execution(ExecutionMode.SAME_THREAD)
class BrowserIT {
    private static final Site SITE = Site.get();
    private static final GeoPoint TOWN = Spots.fresh();
    private static final String NAME = "Quillon " + Tab.MARKUP;
    private static Chromium chromium;
    private static String quillon;

    @BeforeAll
    static void buildATown() {
        Map<String, String> address = Map.of("street", "1 Weir Lane", "locality", "Webbingham");
        quillon = SITE.add(
                NAME,
                TOWN,
                "categories",
                List.of("ramen"),
                "price",
                2,
                "address",
                address,
                "opening_hours",
                "Mo-Su 00:00-11:00,11:01-23:00,23:01-24:00",
                "website",
                "https://example.org/\"><u>");
        SITE.rate(quillon, List.of(5, 5, 5, 5, 5, 5, 5, 5, 4, 4, 4, 1));
        for (int i = 1; i <= 24; i++) {
            SITE.add("Stall " + i, Spots.north(TOWN, 400 * i), "price", 1, "address", Map.of("locality", "Webbingham"));
        }
        chromium = new Chromium();
        Site.soon()
                .until(() -> SITE.visitor()
                                .search(Spots.near(TOWN) + "&radius_m=20000&limit=50")
                                .size()
                        == 25);
        Site.soon()
                .until(() -> SITE.visitor()
                                .search(Spots.near(TOWN) + "&min_rating=4")
                                .size()
                        == 1);
        Site.soon()
                .until(() -> SITE.visitor()
                                .get("/v1/localities?q=Webbingham")
                                .ok()
                                .at("/localities/0/count")
                                .asInt(0)
                        == 25);
    }

    @AfterAll
    static void closeTheBrowser() {
        chromium.close();
    }

    @Test
    void aVisitorSearchesFiltersMovesTheMapAndGoesBack() {
        try (Tab tab = chromium.desktop()) {
            tab.visit("/").isAccessible();
            tab.field("Town").pressSequentially("Webbing");
            tab.shows("[role=option]", "Webbingham");
            tab.page.keyboard().press("ArrowDown");
            tab.page.keyboard().press("Enter");
            tab.shows("#tally", "25 places");
            tab.counts(".pin", 20);
            tab.isAccessible();

            tab.follow("4+ stars");
            tab.counts(".cards .card", 1);
            assertThat(tab.page.url()).endsWith("/search?near=Webbingham&min_rating=4");
            assertThat(tab.find(".card .opening").innerText()).matches(".*(until|at) .*\\d\\d:\\d\\d");
            tab.find(".card a").focus();
            tab.counts(".pin.lit", 1);
            tab.find(".pin").press("Enter");
            tab.shows(".leaflet-popup", NAME);

            tab.press("Zoom out");
            tab.press("Search this area");
            tab.shows("h1", "in this area");
            assertThat(tab.page.url()).contains("min_rating=4&bbox=").doesNotContain("near=");
            tab.page.goBack();
            tab.shows("h1", "in Webbingham");
            tab.ready().page.goBack();
            tab.counts(".cards .card", 20);

            tab.ready().field("What are you looking for?").pressSequentially("quill");
            tab.shows("[role=option]", NAME);
            tab.page.keyboard().press("ArrowDown");
            tab.page.keyboard().press("Enter");
            tab.shows("h1", NAME);
            tab.isAccessible();
            tab.follow("More reviews");
            tab.counts(".review", 12);
        }
    }

    @Test
    void searchAndABusinessCanBeReadWithoutScripts() {
        try (Tab tab = chromium.open(new Browser.NewContextOptions().setJavaScriptEnabled(false))) {
            tab.page.navigate("/search?near=Webbingham");
            tab.follow("More places");
            tab.counts(".card", 5);
            tab.field("What are you looking for?").fill("ramen");
            tab.page.keyboard().press("Enter");
            tab.counts(".card", 1);
            tab.follow("Quillon");
            tab.shows(".histogram li", "5 stars");
            tab.counts(".hours tr", 7);
            JsonNode data = JsonMapper.shared()
                    .readTree(tab.find("script[type='application/ld+json']").textContent());
            assertThat(data.get("name").asString()).isEqualTo(NAME);
            assertThat(data.at("/aggregateRating/reviewCount").asInt()).isEqualTo(12);
            assertThat(tab.find("meta[property='og:title']").getAttribute("content"))
                    .isEqualTo(NAME);
            assertThat(tab.find("a[rel~=ugc]").getAttribute("href")).isEqualTo("https://example.org/\"><u>");
            tab.follow("More reviews");
            tab.counts(".review", 2);
        }
    }

    @Test
    void aNewcomerOnAPhoneSignsUpReviewsWithAPhotoAndLeaves() {
        GeoPoint spot = Spots.fresh();
        String place = SITE.add("Harbour Bakes", spot);
        String email = Person.newEmail();
        try (Tab tab = chromium.phone()) {
            tab.visit("/biz/" + place).follow("Write a review");
            tab.follow("Create an account");
            tab.shows("h1", "Join Vicinity");
            tab.isAccessible();
            tab.field("Name").fill("Noor");
            tab.field("Email").fill(email);
            tab.field("Password").fill(Person.PASSWORD);
            tab.press("Create the account");
            tab.shows("h1", "How was it?");

            tab.ready().field("4 stars: Good").press("Space");
            tab.field("Your review").fill("Warm rye " + Tab.MARKUP);
            tab.find("[type=file]").setInputFiles(new FilePayload("rye.jpg", "image/jpeg", Uploads.jpeg(640, 480)));
            tab.counts("[name=photo]:checked", 1);
            tab.page.route("**/review", Route::abort);
            tab.press("Post the review");
            tab.shows(".refusal", "could not be reached");
            tab.page.unrouteAll();
            tab.page.reload();
            tab.shows("#restored", "draft");
            tab.isAccessible();
            tab.press("Post the review");
            tab.shows(".review", "Warm rye " + Tab.MARKUP);
            tab.counts(".review [aria-label='4 out of 5 stars']", 1);
            tab.counts(".review .thumbs img", 1);
            assertThat(tab.page.evaluate("document.cookie + Object.keys(localStorage)"))
                    .isEqualTo("");

            tab.visit("/verify?token=" + Api.escaped(SITE.mailbox().awaitToken(email, "Confirm")))
                    .press("Confirm it");
            tab.shows(".toast", "confirmed");
            tab.page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("vicinity-access"));
            tab.visit("/me/account").shows(".badge", "Confirmed");
            assertThat(tab.page
                            .waitForDownload(() -> tab.press("Download my data"))
                            .path())
                    .content()
                    .contains("Warm rye", email);
            tab.field("I am sure").check();
            tab.press("Delete my account");
            tab.shows(".toast", "deleted");
            SITE.visitor()
                    .post("/v1/sessions", Map.of("email", email, "password", Person.PASSWORD))
                    .refused(401);
        }
    }

    @Test
    void anOwnerClaimsEditsAndAnswers() {
        String place = SITE.add("Tern Tea", Spots.fresh(), "opening_hours", "Mo-Fr 09:00-17:00; Dec 25 off");
        Person owner = SITE.signUp("Olga");
        String review = SITE.signUp("Ana").write(place, 2, "The tea was cold");
        try (Tab tab = chromium.desktop()) {
            tab.signIn(owner, "/biz/" + place).press("Useful");
            tab.shows("[aria-pressed=true]", "1");
            tab.follow("Claim this business");
            tab.field("How can we tell that it is yours?").fill("My name is on the lease");
            tab.press("Send the claim");
            tab.shows(".ledger", "Waiting for a check");
            SITE.moderator()
                    .decide(
                            "claim",
                            owner.api()
                                    .get("/v1/me/businesses")
                                    .ok()
                                    .at("/claims/0/id")
                                    .asString(),
                            "approve");

            tab.visit("/biz/" + place + "/edit").field("Saturday").selectOption("OPEN");
            tab.field("Saturday opens").fill("20:00");
            tab.press("Save the changes");
            tab.shows(".refusal", "Saturday needs both");
            tab.isAccessible();
            tab.field("Saturday closes").fill("02:00");
            tab.field("Phone").fill("555 0100");
            tab.press("Save the changes");
            tab.shows(".ledger li:has(.pending_moderation)", "555 0100");
            tab.shows(".ledger li:has(.approved)", "Mo-Fr 09:00-17:00; Sa 20:00-02:00; Dec 25 off");

            tab.follow("Answer reviews");
            tab.find("#review-" + review + " summary").press("Enter");
            tab.find("textarea").fill("Sorry " + Tab.MARKUP);
            tab.isAccessible();
            tab.press("Publish the reply");
            tab.shows(".empty", "up to date");
            tab.follow("All (1)");
            tab.shows(".reply", "Sorry " + Tab.MARKUP);
        }
    }

    @Test
    void aModeratorWorksTheQueueByKeysAndMergesAndUndoes() {
        GeoPoint spot = Spots.fresh();
        String place = SITE.add("Wendover Books", spot, "phone", "555 0101");
        String twin = SITE.add("Second Shelf", Spots.north(spot, 20));
        String edit = SITE.signUp("Fixer")
                .api()
                .patch("/v1/businesses/" + place, Map.of("phone", "555 0199"))
                .expect(202)
                .get("edit_id")
                .asString();
        Person moderator = SITE.signUp("Mo");
        SITE.as(Role.ADMIN)
                .put("/v1/admin/users/" + moderator.id() + "/roles", Map.of("roles", List.of("moderator")))
                .ok();
        try (Tab tab = chromium.desktop()) {
            tab.signIn(moderator, "/moderate?kind=edit&subject=" + edit);
            tab.shows("del", "555 0101");
            tab.shows("ins", "555 0199");
            tab.isAccessible();
            tab.page.keyboard().press("r");
            tab.page.keyboard().type("A wrong number\n");
            tab.shows(".done", "The edit is rejected");
            tab.ready().page.keyboard().press("u");
            tab.shows(".toast", "Undone");
            tab.shows("ins", "555 0199");
            tab.ready().page.keyboard().press("a");
            tab.shows(".done", "The edit is approved");

            tab.visit("/moderate/merge?loser=" + twin + "&survivor=" + place);
            tab.shows(".comparison", "Second Shelf");
            tab.press("Merge A into B");
            tab.shows(".ledger", "Wendover Books");
            Site.soon().until(() -> SITE.visitor().get("/biz/" + twin).status() == 301);
            assertThat(SITE.visitor().get("/biz/" + twin).header("Location")).isEqualTo("/biz/" + place);
            tab.find("li:has(a[href='/biz/" + place + "']) button").press("Enter");
            tab.shows(".toast", "Undone");
            Site.soon().until(() -> SITE.visitor().get("/biz/" + twin).status() == 200);
        }
    }

    @Test
    void theOtherPagesOpenAccessiblyAndSigningOutClosesThem() {
        Person person = SITE.signUp("Pia");
        SITE.as(Role.ADMIN)
                .put("/v1/admin/users/" + person.id() + "/roles", Map.of("roles", List.of("moderator")))
                .ok();
        String place = SITE.add("Plain Diner", Spots.fresh());
        String review = person.write(place, 3, "So-so");
        SITE.moderator().hide(review);
        person.awaitNotice("decision", review);
        String biz = "/biz/" + place;

        try (Tab tab = chromium.phone()) {
            tab.visit("/forgot").isAccessible();
            tab.signIn(person, "/me/reviews").shows("main", "So-so");
            for (String page : List.of(
                    "/me/notifications",
                    "/me/account",
                    "/add",
                    "/owner",
                    biz + "/claim",
                    biz + "/photos",
                    "/moderate/log")) {
                assertThat(tab.page.navigate(page).status()).as(page).isEqualTo(200);
                tab.isAccessible();
            }
            tab.find("form[action='/signout']").evaluate("form => form.submit()");
            tab.page.waitForURL(address -> !address.contains("/moderate"));
            tab.visit("/me/account").shows("h1", "Sign in");
        }
    }

    @Test
    void someoneAddsAPlaceWithThePinAndTheHoursEditor() {
        Person person = SITE.signUp("Ada");
        try (Tab tab = chromium.phone()) {
            tab.signIn(person, "/add?" + Spots.near(TOWN));
            tab.field("Main category").selectOption("ramen");
            tab.field("Name").fill(NAME);
            tab.find("[data-map]").press("Enter");
            tab.shows(".note a[href='/biz/" + quillon + "']", NAME);
            tab.field("Name").fill("Ada's Dumplings");
            tab.field("Monday").selectOption("ALWAYS");
            tab.press("Copy Monday");
            tab.press("Add the place");
            tab.shows(".toast", "once a moderator has checked it");
        }
        assertThat(SITE.moderator().api().all("/v1/admin/queue?limit=100&kind=business", "items"))
                .filteredOn(item -> item.get("user_id").asString().equals(person.id()))
                .singleElement()
                .satisfies(item ->
                        assertThat(item.at("/subject/opening_hours").asString()).isEqualTo("Mo-Su 00:00-24:00"));
    }
}
