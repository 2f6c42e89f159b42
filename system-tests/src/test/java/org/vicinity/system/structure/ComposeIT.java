package org.vicinity.system.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.structure.DeployFiles.texts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.vicinity.launcher.Server;
import org.vicinity.launcher.Service;
import org.vicinity.system.site.Command;
import org.vicinity.system.site.Compose;
import tools.jackson.databind.JsonNode;

/** docker-compose.yml describes the launcher's fleet. No container runs here. */
@Execution(ExecutionMode.SAME_THREAD)
class ComposeIT {
    private static final Set<String> ONE_OFF = Set.of("secrets", "migrate", "cli");
    private static final Set<String> MONITORS = Set.of("prometheus", "grafana", "jaeger");

    @TempDir
    private static Path secrets;

    @BeforeAll
    static void generateSecrets() {
        Command.run("secrets", secrets).succeeded();
    }

    @Test
    void itHasTheLaunchersProcessesEachWithAHealthCheck() {
        List<String> launched = Stream.concat(
                        Arrays.stream(Server.values()).map(Server::processName),
                        Arrays.stream(Service.values()).map(Service::processName))
                .toList();

        assertThat(Compose.SERVICES.propertyNames().stream()
                        .filter(name -> !ONE_OFF.contains(name) && !MONITORS.contains(name)))
                .containsExactlyInAnyOrderElementsOf(launched);
        assertThat(launched)
                .allMatch(name -> Compose.SERVICES.get(name).get("healthcheck").has("test"));
    }

    @Test
    void eachProgramIsGivenWhatTheLauncherGivesItAndNoOtherSecret() throws IOException {
        for (var program : Needs.byProgram().entrySet()) {
            JsonNode container = Compose.SERVICES.get(program.getKey());
            assertThat(container.at("/build/args/PROGRAM").asString()).isEqualTo(program.getKey());
            assertThat(settingsGivenTo(container))
                    .as(program.getKey())
                    .containsExactlyInAnyOrderElementsOf(Needs.variablesOf(program.getValue()));
        }
    }

    @Test
    void everyAddressNamesAContainerAndOnlyTheGatewayTheUploadStoreAndTheMonitorsHaveAPort() {
        Pattern host = Pattern.compile("(?:^|//)([a-z][a-z0-9-]+):\\d{4}");
        Compose.SERVICES.forEachEntry((name, container) -> {
            assertThat(container.has("ports"))
                    .as(name)
                    .isEqualTo(Set.of("api-gateway", "s3").contains(name) || MONITORS.contains(name));
            if (container.at("/build/args").has("PROGRAM")) {
                container
                        .path("environment")
                        .forEach(value -> host.matcher(value.asString())
                                .results()
                                .forEach(found -> assertThat(Compose.SERVICES.propertyNames())
                                        .contains(found.group(1))));
            }
        });
    }

    @Test
    void theMonitorsStartOnlyWithTheirProfileListenOnLoopbackAndGetNoSecret() {
        assertThat(MONITORS).allSatisfy(name -> {
            JsonNode container = Compose.SERVICES.get(name);
            assertThat(texts(container.path("profiles"))).containsExactly("monitoring");
            assertThat(texts(container.path("ports"))).allMatch(port -> port.startsWith("127.0.0.1:"));
            assertThat(texts(container.path("volumes"))).noneMatch(volume -> volume.startsWith("secret-"));
        });
    }

    @Test
    void grafanaHasNoAdminAndItsVisitorsOnlyLook() {
        JsonNode settings = Compose.SERVICES.at("/grafana/environment");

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

        Command.run("secrets", secrets).succeeded();

        assertThat(List.of(Files.readString(password), Files.readString(publicKey)))
                .isEqualTo(before);
    }

    private static Set<String> settingsGivenTo(JsonNode container) throws IOException {
        Set<String> given = new HashSet<>(container.get("environment").propertyNames());
        assertThat(given.remove("SPRING_CONFIG_IMPORT")).isTrue();
        for (JsonNode volume : container.get("volumes")) {
            String[] mount = volume.asString().split(":");
            if (mount[1].startsWith("/secrets/")) {
                assertThat(Compose.SERVICES.at("/secrets/volumes").valueStream().map(JsonNode::asString))
                        .contains(mount[0] + ":" + mount[1]);
                given.addAll(Needs.variablesIn(secrets.resolve(mount[1].substring("/secrets/".length()))));
            }
        }
        return given;
    }
}
