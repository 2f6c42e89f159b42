package org.vicinity.system.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.structure.DeployFiles.texts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.vicinity.launcher.FleetServer;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.PostgresSettings;
import org.vicinity.launcher.SettingsGroup;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.ComposeFile;
import tools.jackson.databind.JsonNode;

/** Checks that docker-compose.yml describes the same fleet as the launcher. {@code ComposeFleetIT} runs it. */
@Execution(ExecutionMode.SAME_THREAD)
class ComposeIT {
    private static final Set<String> ONE_OFF = Set.of("secrets", "migrate", "cli");
    private static final Set<String> MONITORS = Set.of("prometheus", "grafana", "jaeger");

    @TempDir
    private static Path secrets;

    @BeforeAll
    static void generateSecrets() {
        CommandResult.run("secrets", secrets).succeeded();
    }

    @Test
    void itHasTheLaunchersProcessesEachWithAHealthCheck() {
        List<String> launched = Stream.concat(
                        Stream.concat(
                                Stream.of("caddy"),
                                Arrays.stream(FleetServer.values()).map(FleetServer::processName)),
                        Arrays.stream(FleetService.values()).map(FleetService::processName))
                .toList();

        assertThat(ComposeFile.SERVICES.propertyNames().stream()
                        .filter(name -> !ONE_OFF.contains(name) && !MONITORS.contains(name)))
                .containsExactlyInAnyOrderElementsOf(launched);
        assertThat(launched)
                .allMatch(name ->
                        ComposeFile.SERVICES.get(name).get("healthcheck").has("test"));
    }

    @Test
    void eachProgramIsGivenWhatTheLauncherGivesItAndNoOtherSecret() throws IOException {
        Map<String, Set<SettingsGroup>> programs = RequiredSettings.byProgram();
        programs.put("migrate", RequiredSettings.OF_MIGRATE);
        for (var program : programs.entrySet()) {
            JsonNode container = ComposeFile.SERVICES.get(program.getKey());
            assertThat(ComposeFile.programOf(container))
                    .isEqualTo(ONE_OFF.contains(program.getKey()) ? "cli" : program.getKey());
            assertThat(settingsGivenTo(container))
                    .as(program.getKey())
                    .containsExactlyInAnyOrderElementsOf(RequiredSettings.variablesOf(program.getValue()));
        }
    }

    @Test
    void everyAddressNamesAContainerAndOnlyCaddyTheGatewayAndTheMonitorsHaveAPort() {
        Pattern host = Pattern.compile("(?:^|//)([a-z][a-z0-9-]+):\\d{4}");
        ComposeFile.SERVICES.forEachEntry((name, container) -> {
            assertThat(container.has("ports"))
                    .as(name)
                    .isEqualTo(name.equals("api-gateway") || name.equals("caddy") || MONITORS.contains(name));
            if (ComposeFile.programOf(container) != null) {
                container
                        .path("environment")
                        .forEach(value -> host.matcher(value.asString())
                                .results()
                                .forEach(found -> assertThat(ComposeFile.SERVICES.propertyNames())
                                        .contains(found.group(1))));
            }
        });
    }

    @Test
    void aDomainAloneStartsCaddyAndBecomesTheSitesAddress() {
        Map<String, String> domain = Map.of("VICINITY_DOMAIN", "guide.example.org");
        String url = ComposeFile.SERVICES
                .at("/web-app/environment/DEFAULT_VICINITY_PUBLICURL")
                .asString();

        assertThat(ComposeFile.replicasOf("caddy", Map.of())).isZero();
        assertThat(ComposeFile.replicasOf("caddy", domain)).isOne();
        assertThat(Stream.of(
                                domain,
                                Map.of("VICINITY_DOMAIN", "a.localhost", "VICINITY_HTTPS_PORT", "8443"),
                                Map.of("VICINITY_HTTPS_PORT", "8443"),
                                Map.of("VICINITY_URL", "https://own.example.org"))
                        .map(dotEnv -> ComposeFile.interpolate(url, dotEnv)))
                .containsExactly(
                        "https://guide.example.org",
                        "https://a.localhost:8443",
                        "http://127.0.0.1:8080",
                        "https://own.example.org");
        assertThat(texts(ComposeFile.SERVICES.at("/caddy/ports")).stream()
                        .map(port -> ComposeFile.interpolate(port, domain)))
                .containsExactly("0.0.0.0:80:80", "0.0.0.0:443:443");
        assertThat(ComposeFile.SERVICES.at("/caddy/depends_on").propertyNames()).containsExactly("migrate");
    }

    @Test
    void theMonitorsStartOnlyWithTheirProfileListenOnLoopbackAndGetNoSecret() {
        assertThat(MONITORS).allSatisfy(name -> {
            JsonNode container = ComposeFile.SERVICES.get(name);
            assertThat(texts(container.path("profiles"))).containsExactly("monitoring");
            assertThat(texts(container.path("ports"))).allMatch(port -> port.startsWith("127.0.0.1:"));
            assertThat(texts(container.path("volumes"))).noneMatch(volume -> volume.startsWith("secret-"));
        });
    }

    @Test
    void runningTheCommandBuildsNothingAndSoPrintsOnlyItsOwnOutput() {
        assertThat(ComposeFile.SERVICES.findValuesAsString("pull_policy")).containsOnly("never");
        assertThat(ComposeFile.SERVICES.get("cli").propertyNames()).doesNotContain("build", "depends_on");
        assertThat(ComposeFile.SERVICES.get("secrets").has("profiles"))
                .as("`up --build` would leave the command's image stale")
                .isFalse();
    }

    @Test
    void postgresAndTheObjectStoreAreTheLaunchers() {
        for (String name : List.of("postgres-global", "postgres-shard-0", "postgres-shard-1")) {
            JsonNode container = ComposeFile.SERVICES.get(name);
            assertThat(container.get("command").asString())
                    .isEqualTo("postgres --" + String.join(" --", PostgresSettings.SERVER));
            assertThat(container.at("/environment/POSTGRES_INITDB_ARGS").asString())
                    .isEqualTo(String.join(" ", PostgresSettings.INITDB));
            assertThat(container.get("stop_grace_period").asString()).isEqualTo("30s");
        }
        assertThat(CommandResult.ROOT.resolve("target/home/servers/s3/"
                        + ComposeFile.SERVICES.at("/s3/image").asString().replaceFirst(".*/(.*):", "$1-") + ".jar"))
                .exists();
    }

    @Test
    void whatAnOperatorKeepsInTheCheckoutStaysOutOfGitAndOfTheImages() throws IOException {
        assertThat(Files.readAllLines(CommandResult.ROOT.resolve(".gitignore")))
                .contains("/deploy/settings.env", "/.env", "/*.tar");
        assertThat(Files.readAllLines(CommandResult.ROOT.resolve(".dockerignore")))
                .contains("deploy/settings.env", ".env", "*.tar");
        assertThat(List.of("import", "site"))
                .as("Docker would make them, as root's")
                .allMatch(folder -> Files.isDirectory(CommandResult.ROOT.resolve(folder)));
    }

    @Test
    void grafanaHasNoAdminAndItsVisitorsOnlyLook() {
        JsonNode settings = ComposeFile.SERVICES.at("/grafana/environment");

        assertThat(settings.path("GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION").asString())
                .isEqualTo("true");
        assertThat(settings.path("GF_AUTH_ANONYMOUS_ORG_ROLE").asString()).isEqualTo("Viewer");
    }

    @Test
    void secretsAreGeneratedOnceAndALostPublicKeyComesBackTheSame() throws IOException {
        Path password = secrets.resolve("store/vicinity.store.password");
        Path publicKey = secrets.resolve("public-key/vicinity.auth.public-key");
        List<String> before = List.of(Files.readString(password), Files.readString(publicKey));
        Files.delete(publicKey);

        CommandResult.run("secrets", secrets).succeeded();

        assertThat(List.of(Files.readString(password), Files.readString(publicKey)))
                .isEqualTo(before);
    }

    private static Set<String> settingsGivenTo(JsonNode container) throws IOException {
        Set<String> given = new HashSet<>();
        for (String name : container.get("environment").propertyNames()) {
            assertThat(name).as("deploy/settings.env could not change it").startsWith("DEFAULT_");
            given.add(name.substring("DEFAULT_".length()));
        }
        List<String> volumes = texts(container.path("volumes"));
        assertThat(given.remove("SPRING_CONFIG_IMPORT"))
                .isEqualTo(volumes.stream().anyMatch(volume -> volume.startsWith("secret-")));
        assertThat(volumes.contains("./site:/site:ro")).isEqualTo(given.contains("VICINITY_SITE_FOLDER"));
        given.remove("VICINITY_LIMITS_TRUSTEDPROXIES");
        if (container.equals(ComposeFile.SERVICES.get("migrate"))) {
            ComposeFile.SERVICES
                    .at("/caddy/environment")
                    .propertyNames()
                    .forEach(name -> assertThat(given.remove(name.substring("DEFAULT_".length())))
                            .as("migrate checks %s for Caddy", name)
                            .isTrue());
        }
        for (JsonNode volume : container.path("volumes")) {
            String[] mount = volume.asString().split(":");
            if (mount[1].startsWith("/secrets/")) {
                assertThat(ComposeFile.SERVICES
                                .at("/secrets/volumes")
                                .valueStream()
                                .map(JsonNode::asString))
                        .contains(mount[0] + ":" + mount[1]);
                given.addAll(RequiredSettings.variablesIn(secrets.resolve(mount[1].substring("/secrets/".length()))));
            }
        }
        return given;
    }
}
