package org.vicinity.system.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FilenameFilter;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.identity.Role;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.CommandEnvironments;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.PhotoUploads;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestMailbox;
import org.vicinity.system.site.TestUser;
import org.vicinity.testsupport.TestDatabases;
import tools.jackson.databind.JsonNode;

/** The last test on the shared fleet: the launcher is killed, and the fleet comes back on the same data with other settings, and under a domain. */
@Isolated
@Order(Integer.MAX_VALUE - 1)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RestartIT {
    private static final String TOWN = "Quietwater";

    private final TestFleet testFleet = TestFleet.get();
    private final TestApiClient visitor = testFleet.visitor();
    private final LocalFleet fleet = LocalFleet.fromEnvironment();
    private final GeoPoint spot = TestLocations.fresh();
    private final String business = testFleet.add("Still Here", spot);
    private final TestUser newcomer = TestUser.signUp(visitor, "New");
    private final OutsideProvider provider = new OutsideProvider();
    private final int httpsPort = TestFleet.freePort();
    private final String site = "https://localhost:" + httpsPort;

    @TempDir
    private static Path upgraded;

    @BeforeAll
    void upgradeTheFirstRelease() throws IOException {
        try (TestDatabases old = TestDatabases.ofFirstRelease()) {
            CommandResult.runAt(CommandResult.ROOT, CommandEnvironments.withoutServices(old, upgraded), "migrate")
                    .succeeded();
        }
    }

    @AfterAll
    void stopProvider() {
        provider.close();
    }

    @Test
    @Order(1)
    void afterTheLauncherIsKilledTheNextStartClearsAwayItsOrphansAndHasAllTheData() {
        testFleet.rate(business, List.of(4));
        testFleet.mailbox().awaitToken(newcomer.email(), "Confirm");
        CommandResult.run(
                        "up",
                        "--save-only",
                        "--domain",
                        "localhost",
                        "--set=vicinity.https.port=" + httpsPort,
                        "--set=vicinity.http.port=" + TestFleet.freePort())
                .succeeded();
        List<ProcessHandle> orphans = processTree(fleet);
        kill(fleet.launcherPid().orElseThrow());
        TestFleet.soon().until(() -> fleet.launcherPid().isEmpty());
        assertThat(fleet.processes()).allMatch(process -> process.state().equals("orphaned"));

        testFleet.up(
                visitor.address().getPort(),
                Map.of(
                        "vicinity.auth.issuer",
                        provider.issuer(),
                        "vicinity.limits.enabled",
                        false,
                        "vicinity.site.name",
                        "Town Guide",
                        "vicinity.site.currency",
                        "EUR",
                        "vicinity.site.units",
                        "imperial",
                        "vicinity.site.town",
                        TOWN,
                        "vicinity.site.count-visits",
                        false,
                        "vicinity.photos.base-url",
                        "https://cdn.example.org/"));

        assertThat(orphans).noneMatch(RestartIT::isRunning);
        awaitFound("rating", "4.0");
    }

    @Test
    @Order(2)
    void anOutsideIssuerTakesThePlaceOfSignUpByOneSetting() {
        TestApiClient user = visitor.withToken(provider.token("user"));

        user.get("/v1/admin/queue").assertRefused(403);
        visitor.withToken(provider.token("moderator"))
                .patch("/v1/businesses/" + business, Map.of("price", 2))
                .ok();
        user.review(business, 5, "Signed in elsewhere").ok();

        assertThat(visitor.withToken(provider.token("user"))
                        .get("/v1/me/reviews")
                        .ok()
                        .at("/reviews/0/user/name")
                        .asString())
                .isEqualTo("Outside user");
        assertThat(user.get("/v1/me").ok().get("name").asString()).isEqualTo("Outside user");
        awaitFound("rating", "4.5");
        visitor.withToken(provider.token("stranger")).get("/v1/me").assertRefused(401, "aud");
        visitor.post("/v1/accounts", Map.of("email", "a@example.org", "password", "long enough", "name", "A"))
                .assertRefused(403, provider.issuer());
    }

    @Test
    @Order(3)
    void withLimitsOffNothingIsHeldAndAPhotoGoesUpOverHttpsAndHasTheCdnsAddress() throws Exception {
        JsonNode signed = PhotoUploads.sign(newcomer.api(), business);
        String photo = signed.get("photo_id").asString();
        String url = signed.get("signed_put_url").asString();
        assertThat(url).startsWith(site + "/");
        assertThat(new HttpsVisitor(fleet)
                        .putJpeg(url, PhotoUploads.jpeg(64, 48))
                        .statusCode())
                .isEqualTo(200);
        PhotoUploads.awaitProcessed(newcomer.api(), photo);

        JsonNode written = newcomer.api()
                .put(
                        "/v1/businesses/" + business + "/reviews/me",
                        Map.of("stars", 3, "text", "", "photo_ids", List.of(photo)))
                .ok();

        assertThat(written.get("status").asString()).isEqualTo("published");
        awaitFound("thumb_url", "https://cdn.example.org/v1/photos/" + photo + "/thumb.jpg");
    }

    @Test
    @Order(4)
    void withNoServerSetMailIsKeptInAFolderUntilItsAccountIsErased() throws IOException, MessagingException {
        File folder = fleet.dataDir().resolve("mail").toFile();
        FilenameFilter theirs = (parent, name) -> name.contains(newcomer.id());

        newcomer.api().post("/v1/me/verification", null).expect(202);

        TestFleet.soon()
                .until(() -> folder.isDirectory()
                        && folder.list(theirs).length == 1
                        && folder.listFiles(theirs)[0].length() > 0);
        MimeMessage mail = new MimeMessage(
                null, new ByteArrayInputStream(Files.readAllBytes(folder.listFiles(theirs)[0].toPath())));
        assertThat(mail.getContent().toString()).contains(site + "/verify?token=");
        visitor.post(
                        "/v1/accounts/verification",
                        Map.of("token", TestMailbox.tokenIn(mail.getContent().toString())))
                .expect(204);
        newcomer.api().delete("/v1/me").expect(202);
        TestFleet.soon().until(() -> folder.list(theirs).length == 0);
    }

    @Test
    @Order(5)
    void theSiteHasItsOwnNameTownCurrencyAndUnitsAndSetsNoCookie() {
        String inn = testFleet.add("Quiet Inn", TestLocations.fresh(), "price", 2, "address", Map.of("locality", TOWN));
        TestApiClient browser = visitor.with("User-Agent", "Mozilla/5.0");

        TestFleet.soon().untilAsserted(() -> {
            assertThat(browser.get("/").body()).contains("in " + TOWN, "Quiet Inn");
            assertThat(browser.get("/search").body()).contains("Quiet Inn", " ft from ");
        });
        ApiResponse page = browser.get("/biz/" + inn);
        assertThat(page.body())
                .contains("· Town Guide</title>", "<span>€€</span>")
                .doesNotContain("Vicinity", "data-clicks");
        assertThat(page.header("Set-Cookie")).isNull();
    }

    @Test
    @Order(6)
    void aLostIndexIsBuiltAgainFromPostgres() {
        Map<String, String> settings = fleet.settings();
        String login = settings.get("vicinity.index.username") + ":" + settings.get("vicinity.index.password");
        TestApiClient index = new TestApiClient(URI.create(settings.get("vicinity.index.url")))
                .with("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));

        index.delete("/" + String.join(",", index.get("/vicinity-places-*").ok().propertyNames()))
                .ok();

        awaitFound("rating", "4.5");
    }

    @Test
    @Order(7)
    void theDomainIsRememberedAndHasTheSitemapAndTheFeed() throws Exception {
        HttpsVisitor browser = new HttpsVisitor(fleet);

        assertThat(CommandResult.run("status", "--json").json().get("site").asString())
                .isEqualTo(site);
        assertThat(browser.get(site + "/sitemap.xml").body()).contains("<loc>" + site + "/");
        assertThat(browser.exchange(
                        "wss://localhost:" + httpsPort + "/v1/feed",
                        testFleet.as(Role.INTEGRATOR).headers().get("Authorization"),
                        "{\"topic\": \"reviews\", \"subscriber\": \"https\", \"batch_size\": 1, \"from\": \"now\"}"))
                .contains("batch_id");
    }

    @Test
    @Order(8)
    void signingUpOverHttpsGivesSecureCookies() throws Exception {
        restartWithoutTheIssuer(FleetService.ACCOUNT_SERVICE, FleetService.WEB_APP);
        HttpsVisitor browser = new HttpsVisitor(fleet);
        TestFleet.soon().until(() -> browser.get(site + "/signup").statusCode() == 200);

        HttpResponse<String> signedUp = browser.submit(
                site + "/signup",
                Map.of("name", "Secure Sam", "email", TestUser.newEmail(), "password", TestUser.PASSWORD));

        assertThat(signedUp.statusCode()).as(signedUp.body()).isEqualTo(303);
        assertThat(signedUp.headers().allValues("Set-Cookie"))
                .anyMatch(cookie -> cookie.startsWith("__Host-vicinity-access="))
                .allMatch(cookie -> cookie.startsWith("__Host-") && cookie.contains("; Secure"));
        assertThat(browser.get(site + "/me/account").body()).contains("Secure Sam");
    }

    @Test
    @Order(9)
    void theBackupThatAnUpgradeLeavesIsRestoredWhole() {

        CommandResult.run(
                        "restore",
                        "--replace",
                        upgraded.resolve("backups").toFile().listFiles()[0])
                .succeeded();

        assertThat(ApiResponse.each(visitor.search("lat=48.142&lng=11.58"), "name"))
                .containsExactly("Café Röstung");
        testFleet.awaitRating("01bbbbbbbbbbbbbbbbbb", 5, 1);
    }

    @Test
    @Order(10)
    void downLeavesNothingRunning() {
        List<ProcessHandle> running = processTree(fleet);

        CommandResult.run("down").succeeded();

        assertThat(running).noneMatch(RestartIT::isRunning);
        assertThat(CommandResult.run("status").exit()).isNotZero();
    }

    /** The issuer turns sign-up off. This takes a fraction of the time that another start of the whole fleet would. */
    private void restartWithoutTheIssuer(FleetService... services) throws IOException {
        List<Long> killed = new ArrayList<>();
        for (FleetService service : services) {
            Path settings = fleet.dataDir().resolve("run/" + service.processName() + ".properties");
            Files.writeString(
                    settings, Files.readString(settings).replaceFirst("(?m)^vicinity\\.auth\\.issuer=.*", ""));
            fleet.processes().stream()
                    .filter(process -> process.name().equals(service.processName()))
                    .forEach(process -> killed.add(process.pid()));
        }
        killed.forEach(RestartIT::kill);
        TestFleet.soon()
                .atMost(Duration.ofMinutes(3))
                .until(() -> fleet.processes().stream()
                        .allMatch(process -> process.state().equals("up") && !killed.contains(process.pid())));
    }

    private void awaitFound(String field, String value) {
        TestFleet.soon()
                .untilAsserted(() -> assertThat(ApiResponse.each(visitor.search(TestLocations.near(spot)), field))
                        .containsExactly(value));
    }

    private static List<ProcessHandle> processTree(LocalFleet fleet) {
        List<ProcessHandle> processTree = ProcessHandle.of(fleet.launcherPid().orElseThrow())
                .orElseThrow()
                .descendants()
                .toList();
        assertThat(processTree).hasSizeGreaterThan(fleet.processes().size()).anyMatch(RestartIT::isRunning);
        return processTree;
    }

    private static boolean kill(long pid) {
        return ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    }

    /** Where nothing reaps orphans, a process that has exited stays as a zombie, which has no command. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
