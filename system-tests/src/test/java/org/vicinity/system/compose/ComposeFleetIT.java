package org.vicinity.system.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import org.springframework.util.FileSystemUtils;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.PhotoUploads;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestUser;

/** Tests an operator's first tasks under Compose. It runs last, and stops the shared fleet to make room for its own. */
@Isolated
@Order(Integer.MAX_VALUE)
@Execution(ExecutionMode.SAME_THREAD)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ComposeFleetIT {
    private static final Path PROJECT = CommandResult.ROOT.resolve("system-tests/target/compose");
    private static final String CLI = "docker compose run --rm -T cli ";
    private static final String SEARCH = "lat=48.14&lng=11.57&q=laterne";

    private final URI address = URI.create("http://127.0.0.1:" + TestFleet.freePort());
    private final TestApiClient visitor = new TestApiClient(address);
    private ComposeProject compose;
    private String place;
    private String thumb;

    @BeforeAll
    void up() throws IOException {
        boolean possible = ContainerSandbox.findJdk().isPresent()
                && CommandResult.of(
                                        Map.of(),
                                        List.of(
                                                "sh",
                                                "-c",
                                                "PATH=$PATH:/usr/sbin:/sbin; for each in bwrap socat dnsmasq ip curl; do command -v $each || exit; done; unshare -Urn true"))
                                .exit()
                        == 0;
        String needs =
                "It needs user namespaces, the images' JDK beside this one, bubblewrap, socat, dnsmasq, ip and curl";
        assertThat(possible || System.getenv("CI") == null).as(needs).isTrue();
        assumeTrue(possible, needs);
        CommandResult.run("down").succeeded();
        FileSystemUtils.deleteRecursively(PROJECT);
        Files.write(
                Files.createDirectories(PROJECT.resolve("deploy")).resolve("settings.env"),
                List.of(
                        "VICINITY_MAIL_FOLDER=/mail/chosen",
                        "VICINITY_BACKUPS_DAILY=false",
                        "VICINITY_SITE_NAME=Town Guide"));
        compose = new ComposeProject(
                PROJECT, Map.of("VICINITY_LISTEN", address.getAuthority(), "VICINITY_URL", address.toString()));
        compose.up();
    }

    @AfterAll
    void down() throws IOException {
        if (compose != null) {
            compose.close();
        }
    }

    @Test
    @Order(1)
    void aFileIsImportedFoundAndExportedWithNothingElseOnStandardOutput() throws IOException {
        Files.writeString(PROJECT.resolve("import/town.csv"), "name,lat,lng\nAlte Laterne,48.14,11.57\n");

        compose.shell(CLI + "import town.csv").succeeded();

        assertThat(ApiResponse.each(visitor.search(SEARCH), "name")).containsExactly("Alte Laterne");
        place = visitor.search(SEARCH).at("/0/business_id").asString();
        assertThat(visitor.get("/biz/" + place).body()).contains("Alte Laterne");
        assertThat(compose.shell(CLI + "export - --format geojson")
                        .succeeded()
                        .json()
                        .get("features"))
                .hasSize(1);
    }

    @Test
    @Order(2)
    void aReviewWithAPhotoNeedsOnlyTheSitesAddress() {
        TestApiClient user =
                visitor.withToken(compose.shell(CLI + "token user").succeeded().out());
        assertThat(PhotoUploads.sign(user, place).get("signed_put_url").asString())
                .startsWith(address + "/");

        user.put(
                        "/v1/businesses/" + place + "/reviews/me",
                        Map.of(
                                "stars",
                                5,
                                "text",
                                "Lovely dumplings",
                                "photo_ids",
                                List.of(PhotoUploads.uploadAny(user, place))))
                .ok();

        thumb = TestFleet.soon()
                .until(() -> visitor.search(SEARCH).at("/0/thumb_url").asString(""), url -> !url.isEmpty());
        assertThat(PhotoUploads.fetch(thumb).statusCode()).isEqualTo(200);
    }

    @Test
    @Order(3)
    void behindAProxyAStrangersWrongPasswordsLockNobodyElseOutAndTheSettingsFileWins() {
        TestUser ana = TestUser.signUp(visitor, "Ana");
        TestApiClient stranger = visitor.with("X-Forwarded-For", "192.0.2.1");
        Map<String, String> guess = Map.of("email", ana.email(), "password", "not her password");

        TestFleet.soon().until(() -> stranger.post("/v1/sessions", guess).status() == 429);

        ana.signInAgain();
        TestFleet.soon()
                .untilAsserted(() ->
                        assertThat(compose.volume("mail").resolve("chosen")).isNotEmptyDirectory());
    }

    @Test
    @Order(4)
    void recreatedContainersAreFoundAtTheirNewAddresses() {
        compose.recreate("search-service");
        compose.recreate("web-app");

        TestFleet.soon().untilAsserted(() -> {
            assertThat(visitor.search(SEARCH)).hasSize(1);
            assertThat(visitor.get("/biz/" + place).status()).isEqualTo(200);
        });
    }

    @Test
    @Order(5)
    void theManualsBackupAndRestoreBringBackTheReviewItsPhotoAndTheSitesPage() throws IOException {
        String manual = Files.readString(CommandResult.ROOT.resolve("docs/running/compose.md"))
                .replaceFirst("(?s).*\n## Backups\n(.*?)\n## .*", "$1");
        List<String> recipes = Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(manual)
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(recipes).hasSize(2);

        Path page = Files.writeString(
                Files.createDirectories(PROJECT.resolve("site/pages")).resolve("legal.md"), "# Impressum");
        TestFleet.soon().until(() -> visitor.get("/pages/legal").body().contains("Impressum · Town Guide"));

        compose.shell(recipes.get(0)).succeeded();
        assertThat(compose.volume("backups")).isEmptyDirectory();
        String day =
                compose.shell("ls vicinity-*.tar").succeeded().out().strip().replaceAll("^vicinity-|\\.tar$", "");
        visitor.withToken(compose.shell(CLI + "token user").succeeded().out())
                .delete("/v1/businesses/" + place + "/reviews/me")
                .expect(204);
        TestFleet.soon().until(() -> visitor.page(place).get("review_count").asInt() == 0);
        FileSystemUtils.deleteRecursively(compose.volume("s3").resolve("vicinity/photos"));
        Files.delete(page);
        assertThat(compose.shell(recipes.get(1).replace("DAY", day)).succeeded().out())
                .contains("read-only here");

        TestFleet.soon()
                .untilAsserted(
                        () -> assertThat(visitor.search(SEARCH).at("/0/rating").asDouble(0))
                                .isEqualTo(5));
        assertThat(PhotoUploads.fetch(thumb).statusCode()).isEqualTo(200);
        TestFleet.soon().until(() -> visitor.get("/pages/legal").status() == 200);
    }

    @Test
    @Order(6)
    void theDailyJobWritesToTheVolumeAndTheHealthPageSaysWhenThereIsNoRoom() throws IOException {
        compose.shell(CLI + "jobs run backup").succeeded();

        TestFleet.soon()
                .untilAsserted(() -> assertThat(compose.volume("backups"))
                        .isDirectoryRecursivelyContaining("glob:**/daily-*/manifest.json"));

        Files.writeString(
                PROJECT.resolve("deploy/settings.env"),
                "VICINITY_BACKUPS_RESERVEMB=999999999\n",
                StandardOpenOption.APPEND);
        compose.recreate("operations-service");
        assertThat(compose.shell(CLI + "jobs run backup").exit()).isEqualTo(1);

        TestApiClient admin = visitor.with(
                "Cookie",
                "vicinity-access="
                        + compose.shell(CLI + "token admin").succeeded().out().strip());
        TestFleet.soon()
                .untilAsserted(() -> assertThat(admin.get("/admin/health").body())
                        .contains("The daily backup failed", "There is no room for a backup"));
    }
}
