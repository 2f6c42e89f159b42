package org.vicinity.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;

/** Tests the web app over plain HTTP, without a browser: its headers, cookies, forms and rate limits. */
class PagesIT {
    private static final TestFleet FLEET = TestFleet.get();
    private final TestApiClient browser = FLEET.visitor()
            .with("Content-Type", "application/x-www-form-urlencoded")
            .with("Cookie", "vicinity-csrf=mine");

    @Test
    void pagesAllowOnlyTheirOwnScriptsAndNoOtherSiteMayReadThem() {
        ApiResponse page = browser.with("Origin", "https://other.example.org").get("/signin");

        assertThat(page.status()).isEqualTo(200);
        assertThat(page.header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';", "style-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
        assertThat(page.header("Referrer-Policy")).isEqualTo("strict-origin");
        assertThat(page.header("Cross-Origin-Opener-Policy")).isEqualTo("same-origin");
        assertThat(page.header("Access-Control-Allow-Origin")).isNull();
    }

    @Test
    void onlyAPageWithAFormSetsTheCsrfCookieAndOnlyOnce() {
        assertThat(FLEET.visitor().get("/signin").headers().allValues("Set-Cookie"))
                .singleElement()
                .asString()
                .startsWith("vicinity-csrf=")
                .contains("HttpOnly", "SameSite=Lax", "Path=/")
                .doesNotContain("Max-Age", "Expires");
        assertThat(browser.get("/signin").header("Set-Cookie")).isNull();
        assertThat(FLEET.visitor().get("/robots.txt").header("Set-Cookie")).isNull();
        assertThat(FLEET.visitor().get("/nowhere").header("Set-Cookie")).isNull();
    }

    @Test
    void anotherSitesFormGetsTheErrorPageAndCannotReplaceTheCsrfCookie() {
        ApiResponse refused = browser.with("Cookie", "none=none")
                .with("Sec-Fetch-Site", "cross-site")
                .post("/signout", "csrf=theirs");

        assertThat(refused.status()).isEqualTo(403);
        assertThat(refused.body()).contains("That is not allowed", "came from another site");
        assertThat(refused.header("Content-Security-Policy")).contains("default-src 'none'");
        assertThat(refused.header("Set-Cookie")).isNull();
    }

    @Test
    void anHtmxFormWhoseCookiesAreGoneIsToldThatItIsSignedOut() {
        ApiResponse refused =
                browser.with("Cookie", "none=none").with("HX-Request", "true").post("/me/name", "csrf=mine&name=Ana");

        assertThat(refused.status()).isEqualTo(401);
        assertThat(refused.header("Vicinity-Signed-Out")).isEqualTo("true");
        assertThat(refused.header("Set-Cookie")).isNull();
    }

    @Test
    void aFormThatCannotBeParsedGetsAPageThatSaysSo() {
        ApiResponse refused = browser.post("/signin", "csrf=mine&email=caf%E9");

        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.body()).contains("not valid UTF-8");
    }

    @Test
    void signingInTakesOnlyThisSitesFormAndLeadsOnlyToThisSite() {
        String form = "email=" + TestApiClient.urlEncode(FLEET.signUp("Ana").email()) + "&password="
                + TestApiClient.urlEncode(TestUser.PASSWORD);

        assertThat(List.of(
                        browser.post("/signin", form),
                        browser.post("/signin", form + "&csrf=other"),
                        browser.with("Cookie", "none=none").post("/signin", form + "&csrf="),
                        browser.with("Sec-Fetch-Site", "same-site").post("/signin", form + "&csrf=mine")))
                .extracting(ApiResponse::status)
                .containsOnly(403);
        ApiResponse signedIn = browser.post("/signin", form + "&csrf=mine&next=//other.example.org");
        assertThat(signedIn.header("Location")).isEqualTo("/");
        assertThat(signedIn.headers().allValues("Set-Cookie"))
                .hasSize(2)
                .allSatisfy(cookie -> assertThat(cookie).contains("HttpOnly", "SameSite=Lax"));
    }

    @Test
    void aRefusedReviewComesBackWithAllThatWasTyped() {
        String place = FLEET.add("Draft House", TestLocations.fresh());

        ApiResponse refused = browser.post("/biz/" + place + "/review", "csrf=mine&stars=3&text=A+long+story");

        assertThat(refused.status()).isEqualTo(401);
        assertThat(refused.body()).contains("Sign in first", ">A long story</textarea>");
    }

    @Test
    void aFormFromAnEndedSessionCanBeSentAgainButNotOneFromAnotherSite() {
        String reply = "/reviews/00000000000000000000/reply";

        assertThat(browser.post(reply, "csrf=mine&text=A+long+answer").body())
                .contains("signed out", "value=\"A long answer\"");
        assertThat(browser.post(reply, "csrf=other&text=A+long+answer").body()).doesNotContain("A long answer");
    }

    @Test
    void aStaleLinkFromAMailIsCalledALink() {
        assertThat(List.of("/verify", "/reset"))
                .allSatisfy(page -> assertThat(browser.post(page, "csrf=mine&token=stale&password=long+enough+now")
                                .body())
                        .contains("This link has expired"));
    }

    @Test
    void limitsCountEachVisitorAndNotTheWebApp() {
        TestApiClient hasty = browser.with("X-Forwarded-For", "198.51.100.71");
        String form = "csrf=mine&token=wrong";
        assertThat(Stream.generate(() ->
                                hasty.with("Content-Type", "application/json").post("/v1/password-resets", "{}"))
                        .limit(2000))
                .anyMatch(answer -> answer.status() == 429);

        assertThat(Stream.generate(() -> hasty.with("Vicinity-Visit", "forged false true AAAA")
                                .post("/verify", form))
                        .limit(40))
                .anyMatch(answer -> answer.status() == 429);
        assertThat(browser.with("X-Forwarded-For", "198.51.100.72")
                        .post("/verify", form)
                        .status())
                .isIn(400, 401);
    }

    @Test
    void theSitemapLeadsToEveryBusiness() {
        String place = FLEET.add("Mapped", TestLocations.fresh());

        assertThat(browser.get("/robots.txt").body()).contains(browser.address() + "/sitemap.xml");
        assertThat(browser.get("/sitemap.xml").body())
                .contains("<loc>" + browser.address() + "/sitemap-places.xml</loc>");
        assertThat(browser.get("/sitemap-places.xml").body())
                .contains("<loc>" + browser.address() + "/biz/" + place + "</loc>");
    }

    @ParameterizedTest
    @CsvSource({
        "/nowhere, 404, There is nothing here",
        "/error, 404, There is nothing here",
        "/search?q=caf%E9, 400, not valid UTF-8",
        "/biz/00000000000000000000, 404, There is nothing here",
        "/search?lat=north&lng=1, 400, This search did not work",
        "/search?near=Xqzzyville, 200, No place of that name",
        "/search?lat=-80&lng=0, 200, Nothing matches here"
    })
    void whatCannotBeShownGetsAPageThatSaysWhy(String path, int status, String words) {
        ApiResponse page = browser.get(path);

        assertThat(page.status()).isEqualTo(status);
        assertThat(page.body()).contains(words);
    }
}
