package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the real script, commands and launcher process, with {@link TinyPrograms} in place of the services and no
 * servers.
 */
class LauncherClientTest {
    private static final Duration DEADLINE = Duration.ofSeconds(90);
    private static final List<String> NO_SERVERS = Stream.of(
                    "vicinity.store.global",
                    "vicinity.store.shards",
                    "spring.data.redis.host",
                    "vicinity.index.url",
                    "spring.kafka.bootstrap-servers",
                    "vicinity.objects.endpoint")
            .map(address -> "--set=" + address + "=unused")
            .toList();

    @TempDir
    Path temp;

    private Shell shell;
    private Path vicinity;
    private Path data;
    private LocalFleet fleet;
    private final List<ProcessIdentity> seen = new ArrayList<>();

    @BeforeEach
    void unpack() throws IOException {
        vicinity = Shell.vicinityIn(temp.resolve("a package"));
        TinyPrograms.install(vicinity.getParent());
        data = temp.resolve("my data, [1]");
        fleet = LocalFleet.at(data);
        shell = new Shell(temp);
        shell.environment.put("VICINITY_DATA", data.toString());
    }

    @AfterEach
    void stop() throws Exception {
        DownCommand.stop(new DataDirectory(data));
        seen.forEach(ProcessIdentity::kill);
    }

    @Test
    void aDetachedFleetOutlivesARebuildRefusesASecondUpAndStopsOnDown() throws Exception {
        shell.environment.putAll(
                Map.of("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC", "SERVER_PORT", "1", "SPRING_PROFILES_ACTIVE", "x"));
        Shell.Run up = up("--detach", "--set", "note=a=b c").ended(0);

        assertThat(up.out()).contains(fleet.address() + "/docs", "curl '" + fleet.address() + "/v1/search?");
        assertThat(fleet.processes())
                .hasSize(FleetService.values().length)
                .allMatch(process -> process.state().equals("up"));
        assertThat(fleet.settings()).containsEntry("note", "a=b c");
        assertThat(log("indexer")).contains("PATH").doesNotContain("SERVER_PORT", "SPRING_", "JAVA_TOOL_OPTIONS");
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.filter(
                            file -> !file.equals(data) && !file.toString().matches(".*/programs/.*"))
                    .toList()) {
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                        .as("%s", file)
                        .endsWith("------");
            }
        }
        assertThat(up().ended(1).err()).singleElement().asString().contains("already running at " + fleet.address());

        Files.writeString(vicinity.resolveSibling("lib/indexer.jar"), "half built");
        ProcessStatus before = indexer();
        ProcessIdentity.of(before.pid()).kill();
        await().atMost(DEADLINE)
                .until(() -> indexer().state().equals("up") && indexer().pid() != before.pid());

        List<ProcessIdentity> running = running();
        assertThat(shell.start(vicinity, "down").ended(0).out()).contains("has stopped");
        assertThat(running).noneMatch(ProcessIdentity::isAlive);
        assertThat(shell.start(vicinity, "down").ended(0).out()).contains("No fleet runs");
        assertThatThrownBy(fleet::settings).isInstanceOf(LaunchException.class).hasMessageContaining("No fleet runs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void nothingOutlivesAnUpInTheForeground(String signal) throws Exception {
        Shell.Run up = up("--empty");
        await().atMost(DEADLINE).until(() -> up.out().contains("is ready"));
        List<ProcessIdentity> running = running();

        ProcessIdentity.of(up.process().pid()).signal(signal);
        up.status();

        if (signal.equals("KILL")) {
            await().atMost(DEADLINE).until(() -> running.stream().noneMatch(ProcessIdentity::isAlive));
        }
        assertThat(running).noneMatch(ProcessIdentity::isAlive);
    }

    @Test
    void upAfterTheLauncherWasKilledStopsTheOrphansAndKeepsTheSecrets() throws Exception {
        up("--detach", "--empty").ended(0);
        String key = fleet.settings().get("vicinity.auth.private-key");
        List<ProcessIdentity> old = running();
        ProcessIdentity.of(fleet.launcherPid().orElseThrow()).kill();
        await().atMost(DEADLINE).until(() -> indexer().state().equals("orphaned"));

        up("--detach").ended(0);

        assertThat(old).noneMatch(ProcessIdentity::isAlive);
        assertThat(fleet.settings()).containsEntry("vicinity.auth.private-key", key);
        assertThat(data.resolve("logs/demo-load.log"))
                .as("declined on the first start")
                .doesNotExist();

        List<ProcessIdentity> running = running();
        Files.move(data, temp.resolve("thrown away"));
        await("a fleet without its data stops")
                .atMost(DEADLINE)
                .until(() -> running.stream().noneMatch(ProcessIdentity::isAlive));
    }

    @Test
    void aFailedDemoLoadNamesItsCauseAndIsResumedOnce() throws Exception {
        assertThat(up("--detach", "--set", "tiny.fail=demo").ended(1).err())
                .last()
                .isEqualTo("demo-load failed: IOException: the root cause (see `./vicinity logs demo-load`)");
        assertThat(fleet.processes())
                .isNotEmpty()
                .allMatch(process -> process.state().equals("down"));

        up("--detach", "--unset", "tiny.fail").ended(0);
        shell.start(vicinity, "down").ended(0);
        up("--detach").ended(0);

        assertThat(log("demo-load").lines().filter("ran demo"::equals)).hasSize(2);
        assertThat(log("migrate").lines().filter("ran migrate"::equals)).hasSize(3);
    }

    @Test
    void aSettingHoldsUntilItIsUnsetAndIsShownWithoutItsSecret() throws Exception {
        up(
                        "--detach",
                        "--empty",
                        "--set=vicinity.publicUrl=https://guide.example.org",
                        "--set=spring.mail.password=hunter2")
                .ended(0);
        assertThat(up("--set=vicinity.limits.enabled=false").ended(1).err())
                .singleElement()
                .asString()
                .contains("already running");
        shell.start(vicinity, "down").ended(0);

        Shell.Run plain = shell.start(vicinity, "up", "--port", 0, "--detach").ended(0);

        assertThat(plain.out())
                .contains("vicinity.public-url=https://guide.example.org", "spring.mail.password=****")
                .doesNotContain("hunter2");
        assertThat(fleet.settings(FleetService.ACCOUNT_SERVICE))
                .containsEntry("vicinity.public-url", "https://guide.example.org")
                .containsEntry("spring.mail.password", "hunter2")
                .doesNotContainKey("vicinity.limits.enabled");
        shell.start(vicinity, "down").ended(0);

        up("--detach", "--unset", "vicinity.public-url").ended(0);

        assertThat(fleet.settings(FleetService.ACCOUNT_SERVICE))
                .containsEntry("vicinity.public-url", fleet.address().toString())
                .containsKey("spring.mail.password");
    }

    @Test
    void aDomainIsServedByCaddyAtEachPlainUpUntilItIsDropped() throws Exception {
        InstalledServers.getCaddy();
        LoopbackPorts ports = new LoopbackPorts(0);
        int port = ports.freePort();
        String site = "https://guide.localhost:" + port;
        shell.start(
                        vicinity,
                        "up",
                        "--save-only",
                        "--empty",
                        "--domain",
                        "Guide.localhost",
                        NO_SERVERS,
                        "--set=vicinity.https.port=" + port,
                        "--set=vicinity.http.port=" + ports.freePort())
                .ended(0);
        assertThat(fleet.processes()).isEmpty();

        Shell.Run plain = shell.start(vicinity, "up", "--port", 0, "--detach").ended(0);

        assertThat(plain.out()).contains("vicinity.domain=guide.localhost", "Vicinity is ready at " + site);
        assertThat(plain.err()).anyMatch(line -> line.contains("Caddy's own authority"));
        assertThat(fleet.processes())
                .anyMatch(process ->
                        process.name().equals("caddy") && process.state().equals("up"));
        assertThat(fleet.siteAddress()).hasToString(site);
        assertThat(fleet.settings(FleetService.WEB_APP))
                .containsEntry("vicinity.public-url", site)
                .containsEntry("vicinity.web.api", fleet.address().toString());
        assertThat(shell.start(vicinity, "install-service", "--print").ended(0).out())
                .contains(
                        "User=" + System.getProperty("user.name"),
                        "JAVA_HOME=" + System.getProperty("java.home"),
                        "VICINITY_DATA=" + data,
                        vicinity + "\" up --port " + fleet.address().getPort());
        shell.start(vicinity, "down").ended(0);
        LoopbackPorts.requireFree(port);

        assertThat(shell.start(vicinity, "up", "--save-only", "--no-domain")
                        .ended(0)
                        .out())
                .contains("vicinity.https.port")
                .doesNotContain("vicinity.domain");
    }

    @Test
    void aBadDomainStartsNothing() throws Exception {
        assertThat(up("--domain", "https://guide.localhost").ended(1).err())
                .singleElement()
                .asString()
                .contains("is not a domain name");

        assertThat(data).doesNotExist();
    }

    @Test
    void aMistypedSettingStartsNothing() throws Exception {
        assertThat(up("--detach", "--set=vicinity.auth.isuer=https://login.example.org")
                        .ended(1)
                        .err())
                .containsExactly("There is no setting vicinity.auth.isuer. Did you mean vicinity.auth.issuer?");

        assertThat(data).doesNotExist();
    }

    @Test
    void aTakenPortGetsOneLine() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName(LoopbackPorts.HOST))) {
            assertThat(shell.start(vicinity, "up", "--port", taken.getLocalPort())
                            .ended(1)
                            .err())
                    .containsExactly(
                            "Port " + taken.getLocalPort() + " is already in use: choose another with --port.");
        }
    }

    @Test
    void aFolderWithSomebodyElsesFilesIsLeftAlone() throws Exception {
        Path theirs =
                Files.writeString(Files.createDirectories(data.resolve("run")).resolve("marathon.gpx"), "42 km");

        assertThat(up().ended(1).err()).singleElement().asString().contains("is not Vicinity's");
        shell.start(vicinity, "down").ended(0);

        assertThat(theirs).hasContent("42 km");
    }

    private Shell.Run up(String... options) throws IOException {
        Shell.Run run = shell.start(vicinity, "up", "--port", 0, NO_SERVERS, List.of(options));
        seen.add(ProcessIdentity.of(run.process().pid()));
        return run;
    }

    private List<ProcessIdentity> running() {
        List<ProcessIdentity> pids =
                new ArrayList<>(List.of(ProcessIdentity.of(fleet.launcherPid().orElseThrow())));
        fleet.processes().forEach(process -> pids.add(ProcessIdentity.of(process.pid())));
        assertThat(pids).hasSize(FleetService.values().length + 1).allMatch(ProcessIdentity::isAlive);
        seen.addAll(pids);
        return pids;
    }

    private ProcessStatus indexer() {
        return fleet.processes().stream()
                .filter(process -> process.name().equals("indexer"))
                .findFirst()
                .orElseThrow();
    }

    private String log(String name) throws IOException {
        return Files.readString(data.resolve("logs/" + name + ".log"));
    }
}
