package org.vicinity.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;

/** Tests the site's folder on a running fleet. Isolated, since its files show on every page. */
@Isolated
class SiteFolderBrowserIT extends BrowserJourneys {
    private static final String SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 90 30'>\n%s</svg>";
    private static final List<String> FILES =
            List.of("logo.svg", "pages/terms.md", "pages/privacy.md", "pages/privacy.de.md", "pages/plan.svg");

    private final Path data = LocalFleet.fromEnvironment().dataDir();
    private final TestApiClient visitor = FLEET.visitor();

    @AfterEach
    void emptyTheFolder() throws IOException {
        for (String name : FILES) {
            Files.deleteIfExists(data.resolve("site").resolve(name));
        }
        TestFleet.soon()
                .untilAsserted(() -> assertThat(visitor.get("/signup").body()).doesNotContain("/pages/", "logo.svg"));
    }

    @Test
    void aVisitorSeesTheLogoAndReadsThePagesInTheirLanguage() throws IOException {
        write("logo.svg", SVG.formatted("<style>rect { fill: #c00 }</style><rect width='90' height='30'/>"));
        write("pages/plan.svg", SVG.formatted("<circle r='9'/>"));
        write("pages/terms.md", "# House rules");
        write("pages/privacy.md", "# Your data");
        write(
                "pages/privacy.de.md",
                "# Datenschutz\n\n- Wenig\n\n![Plan](plan.svg)\n\n| Was | Wie lange |\n|-|-|\n| a | b |");
        TestFleet.soon()
                .untilAsserted(() -> assertThat(visitor.with("Accept-Language", "de")
                                .get("/signup")
                                .body())
                        .contains("logo.svg", "House rules", "Datenschutz"));

        try (BrowserTab tab = chromium.open(
                new Browser.NewContextOptions().setViewportSize(390, 844).setLocale("de-DE"))) {
            tab.visit("/signup").assertCount("form a[href='/pages/terms'], form a[href='/pages/privacy']", 2);
            tab.assertAccessible();
            tab.visit("/search").follow("Datenschutz");
            tab.assertShows("article[lang=de] h1", "Datenschutz");
            assertThat(tab.page.evaluate(
                            "Promise.all([...document.images].map(image => image.decode())).then(all => all.length)"))
                    .isEqualTo(2);
            tab.assertAccessible();
        }
    }

    @Test
    void aBrokenFileIsNamedToTheOperatorAndVisitorsKeepTheLastGoodOne() throws IOException {
        write("logo.svg", SVG.formatted("<circle r='9'/>"));
        write("pages/terms.md", "# House rules\n\nBe kind.");
        TestFleet.soon()
                .untilAsserted(
                        () -> assertThat(visitor.get("/pages/terms").body()).contains("logo.svg", "Be kind."));

        write("logo.svg", SVG.formatted("<script>alert(1)</script>"));
        write("pages/terms.md", "# House rules\n\n" + BrowserTab.MARKUP);

        String[] problems = {"site/logo.svg, line 2", "site/pages/terms.md, line 3"};
        TestApiClient admin = visitor.with(
                "Cookie",
                "vicinity-access="
                        + CommandResult.run("token", "admin").succeeded().out().strip());
        TestFleet.soon()
                .untilAsserted(() -> assertThat(admin.get("/admin/health").body())
                        .contains(problems)
                        .doesNotContain("<script> is"));
        assertThat(CommandResult.run("status").out()).contains(problems);
        assertThat(data.resolve("logs/web-app.log")).content().contains(problems);
        assertThat(visitor.get("/pages/terms").body()).contains("Be kind.").doesNotContain("onerror");
        assertThat(visitor.get("/site/logo.svg").body()).contains("<circle");
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(data.resolve("site").resolve(name), text);
    }
}
