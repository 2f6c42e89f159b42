package org.vicinity.system.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.launcher.ProcessStatus;
import org.vicinity.system.site.Answer;
import org.vicinity.system.site.Api;
import org.vicinity.system.site.Command;
import org.vicinity.system.site.Mailbox;
import org.vicinity.system.site.Person;
import org.vicinity.system.site.Site;
import org.vicinity.system.site.Uploads;
import tools.jackson.databind.JsonNode;

/** One story, in order, about the unpacked package on one data directory, since a start is the costly part. */
@Isolated
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PackageIT {
    private static final Duration DEADLINE = Duration.ofMinutes(3);
    private static final String NEARBY = "lat=37.77&lng=-122.42";
    private static final int PORT = Site.freePort();
    private static final Api VISITOR = new Api(URI.create("http://127.0.0.1:" + PORT));

    @TempDir
    private static Path folder;

    private static String business;

    @BeforeAll
    static void unpack() throws IOException {
        Command.run("package").succeeded();
        try (Stream<Path> archives = Files.list(Command.ROOT.resolve("dist"))) {
            Path newest = archives.max(
                            Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow();
            Path home = Files.createDirectory(folder.resolve("un packed"));
            Command.of(
                            Map.of(),
                            List.of("tar", "-xzf", newest.toString(), "--strip-components=1", "-C", home.toString()))
                    .succeeded();
        }
    }

    @AfterAll
    static void stop() {
        vicinity("down");
    }

    @Test
    @Order(1)
    void itRunsByItselfAndTakesAnOutsideIssuerByOneSetting() {
        try (OutsideProvider provider = new OutsideProvider()) {
            vicinity("up", "--detach", "--empty", "--port", PORT, "--set", "vicinity.auth.issuer=" + provider.issuer())
                    .succeeded();
            assertThat(VISITOR.search(NEARBY)).isEmpty();
            Api user = VISITOR.bearing(provider.token("user"));
            Map<String, Object> listing =
                    Map.of("name", "Still Here", "lat", 37.77, "lng", -122.42, "categories", List.of("tea"));

            user.get("/v1/admin/queue").refused(403);
            business = VISITOR.bearing(provider.token("moderator"))
                    .post("/v1/businesses", listing)
                    .expect(201)
                    .get("id")
                    .asString();
            user.review(business, 4, "Signed in elsewhere").ok();

            assertThat(VISITOR.bearing(provider.token("user"))
                            .get("/v1/me/reviews")
                            .ok()
                            .at("/reviews/0/user/name")
                            .asString())
                    .isEqualTo("Outside user");
            assertThat(user.get("/v1/me").ok().get("name").asString()).isEqualTo("Outside user");
            awaitFound("rating", "4.0");
            VISITOR.bearing(provider.token("stranger")).get("/v1/me").refused(401, "aud");
            VISITOR.post("/v1/accounts", Map.of("email", "a@example.org", "password", "long enough", "name", "A"))
                    .refused(403, provider.issuer());
        }
    }

    @Test
    @Order(2)
    void forwardingHeadersCountForNothingByDefault() {
        assertThat(Stream.generate(
                                () -> VISITOR.post("/v1/password-resets", "{}").status())
                        .limit(1000))
                .anyMatch(status -> status == 429);
    }

    @Test
    @Order(3)
    void aProcessThatDiesIsStartedAgain() {
        List<Long> victims = fleet().processes().stream()
                .filter(process ->
                        Set.of("search-service", "postgres-shard-0", "s3").contains(process.name()))
                .map(ProcessStatus::pid)
                .toList();

        assertThat(victims).hasSize(3).allMatch(PackageIT::kill);

        await().atMost(DEADLINE)
                .untilAsserted(() -> assertThat(fleet().processes())
                        .allMatch(process -> process.state().equals("up") && !victims.contains(process.pid())));
        awaitFound("name", "Still Here");
    }

    @Test
    @Order(4)
    void afterTheLauncherIsKilledTheNextStartHasAllTheDataAndRebuildsALostIndex() {
        String token = vicinity("token", "user").succeeded().out();
        List<ProcessHandle> orphans = family(fleet());
        kill(fleet().launcherPid().orElseThrow());
        await().atMost(DEADLINE).until(() -> fleet().launcherPid().isEmpty());
        assertThat(fleet().processes()).allMatch(process -> process.state().equals("orphaned"));

        vicinity(
                        "up",
                        "--detach",
                        "--port",
                        PORT,
                        "--set",
                        "vicinity.limits.enabled=false",
                        "--set",
                        "vicinity.photos.base-url=https://cdn.example.org/")
                .succeeded();

        assertThat(orphans).noneMatch(PackageIT::runs);
        awaitFound("rating", "4.0");
        Map<String, String> settings = fleet().settings();
        String login = settings.get("vicinity.index.username") + ":" + settings.get("vicinity.index.password");
        new Api(URI.create(settings.get("vicinity.index.url")))
                .with("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
                .delete("/vicinity-places-1")
                .ok();
        awaitFound("rating", "4.0");
        VISITOR.bearing(token)
                .review(business, 5, "The token from before the kill still works")
                .ok();
        awaitFound("rating", "4.5");
    }

    @Test
    @Order(5)
    void withNoServerSetMailIsKeptInAFolderAndWithLimitsOffNothingIsHeld() throws IOException, MessagingException {
        Person ana = Person.signUp(VISITOR, "Ana");
        String photo = Uploads.uploadAny(ana.api(), business);

        JsonNode written = ana.api()
                .put(
                        "/v1/businesses/" + business + "/reviews/me",
                        Map.of("stars", 3, "text", "", "photo_ids", List.of(photo)))
                .ok();

        assertThat(written.get("status").asString()).isEqualTo("published");
        awaitFound("thumb_url", "https://cdn.example.org/v1/photos/" + photo + "/thumb.jpg");
        File mail = fleet().dataDir().resolve("mail").toFile();
        Site.soon().until(() -> mail.isDirectory() && mail.list().length == 1);
        MimeMessage letter =
                new MimeMessage(null, new ByteArrayInputStream(Files.readAllBytes(mail.listFiles()[0].toPath())));
        VISITOR.post(
                        "/v1/accounts/verification",
                        Map.of("token", Mailbox.tokenIn(letter.getContent().toString())))
                .expect(204);
        ana.api().delete("/v1/me").expect(202);
        Site.soon().until(() -> mail.list().length == 0);
    }

    @Test
    @Order(6)
    void downLeavesNothingRunning() {
        List<ProcessHandle> running = family(fleet());

        vicinity("down").succeeded();

        assertThat(running).noneMatch(PackageIT::runs);
        assertThat(vicinity("status").exit()).isNotZero();
    }

    private static void awaitFound(String field, String value) {
        Site.soon()
                .untilAsserted(() ->
                        assertThat(Answer.each(VISITOR.search(NEARBY), field)).containsExactly(value));
    }

    private static List<ProcessHandle> family(LocalFleet fleet) {
        List<ProcessHandle> family = ProcessHandle.of(fleet.launcherPid().orElseThrow())
                .orElseThrow()
                .descendants()
                .toList();
        assertThat(family).hasSizeGreaterThan(fleet.processes().size()).anyMatch(PackageIT::runs);
        return family;
    }

    private static boolean kill(long pid) {
        return ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    }

    /** Where nothing reaps orphans, an ended process stays as a zombie, which has no command. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private static LocalFleet fleet() {
        return LocalFleet.at(folder.resolve("my data"));
    }

    private static Command vicinity(Object... arguments) {
        return Command.runAt(
                folder.resolve("un packed"),
                Map.of("VICINITY_DATA", fleet().dataDir().toString(), "VICINITY_NO_BUILD", ""),
                arguments);
    }
}
