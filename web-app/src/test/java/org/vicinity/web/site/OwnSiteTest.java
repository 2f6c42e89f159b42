package org.vicinity.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.vicinity.web.WebApp;

/** Runs the web app under an operator's settings. Its API is down, which leaves the pages that need none. */
class OwnSiteTest {
    private static final String NAME = "muc.food </title></script><u>\"$1";
    private static final String ESCAPED_NAME = "muc.food &lt;/title&gt;&lt;/script&gt;&lt;u&gt;";
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\n%s</svg>";
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    /** Holds a port on which nothing listens. */
    private static final Socket NO_GATEWAY = new Socket();

    @TempDir
    private static Path site;

    private static ConfigurableApplicationContext app;

    @BeforeAll
    static void start() throws IOException {
        NO_GATEWAY.bind(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0));
        Files.writeString(Files.createDirectory(site.resolve("pages")).resolve("terms.md"), "# House rules");
        Files.writeString(site.resolve("pages/terms.de.md"), "# Hausregeln");
        app = SpringApplication.run(
                WebApp.class,
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--logging.level.root=error",
                "--vicinity.public-url=https://guide.example",
                "--vicinity.web.api=http://127.0.0.1:" + NO_GATEWAY.getLocalPort(),
                "--vicinity.site.folder=" + site,
                "--vicinity.site.name=" + NAME,
                "--vicinity.site.tagline=Eat <u>well",
                "--vicinity.site.color=#b3261e",
                "--vicinity.site.currency=EUR",
                "--vicinity.site.units=imperial",
                "--vicinity.site.home-categories=ramen,pizza");
    }

    @AfterAll
    static void stop() throws IOException {
        app.close();
        NO_GATEWAY.close();
    }

    @Test
    void everyPageHasTheNameAsTextAndLinksTheOperatorsPages() throws Exception {
        for (String path : new String[] {"/", "/signup", "/search", "/pages/terms", "/nowhere"}) {
            assertThat(get(path).body())
                    .as(path)
                    .contains(" · " + ESCAPED_NAME, "Eat &lt;u&gt;well", "href=\"/pages/terms\"", "House rules")
                    .doesNotContain("<u>", "Vicinity");
        }
        assertThat(get("/search").body()).contains("<p>" + ESCAPED_NAME, "€€€€", "data-imperial=\"true\"");
    }

    @Test
    void theHomePageHasTheChosenTilesALinkPreviewAndTheColour() throws Exception {
        String home = get("/").body();

        assertThat(home).contains("category=ramen", "category=pizza", "\"@type\":\"WebSite\"");
        assertThat(home).doesNotContain("category=bakery");
        assertThat(get(linkIn(home, "theme.css")).body()).contains("--brand: #b3261e;");
        assertThat(get(linkIn(home, "manifest.webmanifest")).body()).contains("muc.food");
        assertThat(home).contains("og:image\" content=\"https://guide.example/site/preview.png?v=");
        assertThat(get("/site/preview.png").headers().firstValue("Content-Type"))
                .contains("image/png");
    }

    @Test
    void aPageComesInTheBrowsersLanguageAndSignUpLinksOnlyThoseThatExist() throws Exception {
        HttpResponse<String> german = get("/pages/terms", "Accept-Language", "de-DE,de;q=0.9");

        assertThat(german.body()).contains("lang=\"de\" dir=\"auto\"><h1>Hausregeln</h1>");
        assertThat(String.join(",", german.headers().allValues("Vary"))).containsIgnoringCase("Accept-Language");
        assertThat(get("/signup").body()).contains("you agree to the").doesNotContain("privacy notice");
        for (String path : new String[] {"/pages/privacy", "/pages/terms.md", "/site/pages", "/site/logo.png"}) {
            assertThat(get(path).statusCode()).as(path).isEqualTo(404);
        }
    }

    @Test
    void aNewLogoShowsWithoutARestartAndABrokenOneLeavesItInPlace() throws Exception {
        write("logo.svg", SVG.formatted("<circle r='4'/>"));
        String address = linkIn(get("/").body(), "logo.svg");

        write("logo.svg", SVG.formatted("<script>alert(1)</script>"));

        HttpResponse<String> logo = get(address);
        assertThat(logo.body()).contains("<circle");
        assertThat(logo.headers().firstValue("Cache-Control").orElseThrow()).contains("immutable");
        assertThat(logo.headers().allValues("Content-Security-Policy"))
                .singleElement()
                .asString()
                .contains("default-src 'none'", "sandbox");
        assertThat(get("/site/logo.svg?v=other").headers().firstValue("Cache-Control"))
                .contains("no-cache");
        assertThat(get("/actuator/info").body()).contains("site/logo.svg, line 2: <script> is not allowed");
    }

    @Test
    void anImageBesideThePagesIsServedAndRevalidated() throws Exception {
        write("pages/plan.svg", SVG.formatted("<rect/>"));

        HttpResponse<String> image = get("/pages/plan.svg");

        assertThat(image.body()).contains("<rect/>");
        String version = image.headers().firstValue("ETag").orElseThrow();
        assertThat(get("/pages/plan.svg", "If-None-Match", version).statusCode())
                .isEqualTo(304);
    }

    private static void write(String name, String text) throws IOException {
        Files.writeString(site.resolve(name), text);
        app.getBean(SiteContent.class).refresh();
    }

    private static String linkIn(String html, String file) {
        return Pattern.compile("/site/" + file + "\\?v=\\w+")
                .matcher(html)
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private static HttpResponse<String> get(String path, String... headers) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                URI.create("http://127.0.0.1:" + app.getEnvironment().getProperty("local.server.port") + path));
        return HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }
}
