package org.vicinity.system.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.structure.DeployFiles.documents;
import static org.vicinity.system.structure.DeployFiles.texts;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.SettingsGroup;
import org.vicinity.system.site.CommandResult;
import tools.jackson.databind.JsonNode;

/**
 * Checks that deploy/kubernetes describes the same services as the launcher. deploy/check validates the manifests
 * themselves.
 */
class KubernetesIT {
    private static final JsonNode KUSTOMIZATION =
            documents("kubernetes/kustomization.yaml").get(0);
    private static final List<JsonNode> OBJECTS = texts(KUSTOMIZATION.get("resources")).stream()
            .flatMap(file -> documents("kubernetes/" + file).stream())
            .toList();
    private static final List<String> SERVICES =
            Arrays.stream(FleetService.values()).map(FleetService::processName).toList();

    @Test
    void eachServiceRunsItsOwnImageAsSeveralReplicasThatAreNotEvictedTogether() {
        Map<String, JsonNode> deployments = specsOf("Deployment");
        Map<String, JsonNode> scalers = specsOf("HorizontalPodAutoscaler");

        assertThat(deployments.keySet().stream().filter(name -> !name.equals("cli")))
                .containsExactlyInAnyOrderElementsOf(SERVICES);
        for (String name : SERVICES) {
            JsonNode deployment = deployments.get(name);
            JsonNode copies = deployment.path("replicas");
            if (scalers.containsKey(name)) {
                assertThat(deployment.has("replicas"))
                        .as("%s would be reset at each apply", name)
                        .isFalse();
                assertThat(scalers.get(name).at("/scaleTargetRef/name").asString())
                        .isEqualTo(name);
                copies = scalers.get(name).path("minReplicas");
            }
            assertThat(copies.asInt()).as(name).isGreaterThan(1);
            assertThat(containerOf(name).path("image").asString()).isEqualTo("vicinity.invalid/" + name);
            assertThat(specsOf("PodDisruptionBudget")
                            .get(name)
                            .at("/selector/matchLabels")
                            .toString())
                    .isEqualTo(labelsOf(name));
        }
    }

    @Test
    void eachPodIsGivenWhatTheLauncherGivesItAndNoOtherSecret(@TempDir Path secrets) throws IOException {
        CommandResult.run("secrets", secrets).succeeded();
        Map<String, Set<SettingsGroup>> needs = new HashMap<>(RequiredSettings.byProgram());
        needs.put("backup", FleetService.CLI_SETTINGS_GROUPS);
        needs.put("migrate", RequiredSettings.OF_MIGRATE);
        // The service's two replicas could not share the volume, so the CronJob takes the daily backups.
        needs.compute(
                "operations-service",
                (name, all) -> all.stream()
                        .filter(need -> need != SettingsGroup.BACKUPS && need != SettingsGroup.SITE_FOLDER)
                        .collect(Collectors.toSet()));

        assertThat(pods().keySet()).containsExactlyInAnyOrderElementsOf(needs.keySet());
        for (var pod : pods().entrySet()) {
            Set<String> given = new HashSet<>();
            for (JsonNode source : containerOf(pod.getKey()).get("envFrom")) {
                given.addAll(
                        settingsOf(source.at("/configMapRef/name").asString()).keySet());
            }
            assertThat(given).contains("SPRING_CONFIG_IMPORT");
            given.retainAll(RequiredSettings.variablesOf(List.of(SettingsGroup.values())));
            for (JsonNode secret : pod.getValue().at("/spec/volumes").findValues("secret")) {
                String name = secret.get("name").asString();
                if (name.equals("mail")) {
                    assertThat(needs.get(pod.getKey())).contains(SettingsGroup.MAIL);
                } else {
                    Set<String> hidden = RequiredSettings.variablesIn(secrets.resolve(name));
                    assertThat(hidden).as("Also in a ConfigMap").noneMatch(given::contains);
                    given.addAll(hidden);
                }
            }
            assertThat(given)
                    .as(pod.getKey())
                    .containsExactlyInAnyOrderElementsOf(RequiredSettings.variablesOf(needs.get(pod.getKey())));
        }
    }

    @Test
    void eachAddressReachesItsServicesPodsWhichPauseBeforeTheyStop() {
        Map<String, JsonNode> services = specsOf("Service");
        List<URI> addresses = Stream.of("routes", "api")
                .flatMap(name -> settingsOf(name).values().stream())
                .map(URI::create)
                .toList();

        assertThat(addresses.stream().map(URI::getHost)).containsExactlyInAnyOrderElementsOf(services.keySet());
        for (URI address : addresses) {
            String name = address.getHost();
            assertThat(services.get(name).at("/ports/0/port").asInt()).isEqualTo(address.getPort());
            assertThat(services.get(name).get("selector").toString()).isEqualTo(labelsOf(name));
            assertThat(containerOf(name).path("lifecycle").has("preStop"))
                    .as(name)
                    .isTrue();
        }
    }

    @Test
    void theIngressServesThePublicAddressFromTheGateway() {
        JsonNode ingress = documents("kubernetes/ingress.yaml").get(0).get("spec");
        JsonNode backend = ingress.at("/rules/0/http/paths/0/backend/service");

        assertThat(List.of(ingress.at("/rules/0/host"), ingress.at("/tls/0/hosts/0")))
                .extracting(host -> "https://" + host.asString())
                .containsOnly(settingsOf("public-url").get("VICINITY_PUBLICURL"));
        assertThat(backend.get("name").asString()).isEqualTo("api-gateway");
        assertThat(backend.at("/port/name").asString())
                .isEqualTo(specsOf("Service")
                        .get("api-gateway")
                        .at("/ports/0/name")
                        .asString());
    }

    @Test
    void theProbesAndPrometheusAskEachServicesManagementPort() {
        for (String name : SERVICES) {
            int port = name.equals("api-gateway") ? 8081 : 8080;
            JsonNode container = containerOf(name);
            Map<String, Integer> ports = container
                    .get("ports")
                    .valueStream()
                    .collect(Collectors.toMap(
                            each -> each.get("name").asString(),
                            each -> each.get("containerPort").asInt()));

            Map.of("startupProbe", "liveness", "livenessProbe", "liveness", "readinessProbe", "readiness")
                    .forEach((probe, group) -> {
                        JsonNode get = container.path(probe).path("httpGet");
                        assertThat(get.path("path").asString()).as(name).isEqualTo("/actuator/health/" + group);
                        assertThat(ports)
                                .as(name)
                                .containsEntry(get.path("port").asString(), port);
                    });
            assertThat(pods().get(name)
                            .at("/metadata/annotations")
                            .path("prometheus.io/port")
                            .asString())
                    .isEqualTo(String.valueOf(port));
        }
    }

    @Test
    void everyPodIsUnprivilegedAndBounded() {
        pods().forEach((name, pod) -> {
            assertThat(Stream.of(
                                    "/spec/securityContext/runAsNonRoot",
                                    "/spec/automountServiceAccountToken",
                                    "/spec/containers/0/securityContext/readOnlyRootFilesystem",
                                    "/spec/containers/0/securityContext/allowPrivilegeEscalation")
                            .map(field -> pod.at(field).toString()))
                    .as(name)
                    .containsExactly("true", "false", "true", "false");
            for (String bound : List.of("requests", "limits")) {
                assertThat(containerOf(name).path("resources").path(bound).propertyNames())
                        .as(name)
                        .contains("cpu", "memory");
            }
        });
    }

    @Test
    void applyingAReleaseDoesNotMigrateUnderTheOldOne() {
        assertThat(specsOf("Job").get("migrate").path("suspend").toString()).isEqualTo("true");
    }

    @Test
    void migratingAndTheDailyJobWriteTheirBackupsToTheVolume() {
        String folder = settingsOf("backups").get("VICINITY_BACKUPS_FOLDER");
        for (String pod : List.of("migrate", "backup")) {
            assertThat(containerOf(pod).get("volumeMounts"))
                    .anyMatch(mount -> mount.get("name").asString().equals("backups")
                            && mount.get("mountPath").asString().equals(folder));
            assertThat(pods().get(pod).at("/spec/volumes").findValuesAsString("claimName"))
                    .containsExactly("backups");
        }
    }

    @Test
    void thePodsThatShowOrBackUpTheSitesFilesMountThem() {
        String folder = settingsOf("site-folder").get("VICINITY_SITE_FOLDER");
        for (String pod : List.of("web-app", "cli", "migrate", "backup")) {
            assertThat(containerOf(pod).get("volumeMounts").findValuesAsString("mountPath"))
                    .as(pod)
                    .contains(folder, folder + "/pages");
        }
    }

    private static Map<String, JsonNode> specsOf(String kind) {
        return OBJECTS.stream()
                .filter(object -> object.get("kind").asString().equals(kind))
                .collect(Collectors.toMap(
                        object -> object.at("/metadata/name").asString(), object -> object.get("spec")));
    }

    private static Map<String, JsonNode> pods() {
        Map<String, JsonNode> pods = new HashMap<>();
        specsOf("Deployment").forEach((name, spec) -> pods.put(name, spec.get("template")));
        specsOf("Job").forEach((name, spec) -> pods.put(name, spec.get("template")));
        specsOf("CronJob").forEach((name, spec) -> pods.put(name, spec.at("/jobTemplate/spec/template")));
        return pods;
    }

    private static JsonNode containerOf(String pod) {
        return pods().get(pod).at("/spec/containers/0");
    }

    private static String labelsOf(String pod) {
        return pods().get(pod).at("/metadata/labels").toString();
    }

    private static Map<String, String> settingsOf(String configMap) {
        return KUSTOMIZATION
                .get("configMapGenerator")
                .valueStream()
                .filter(generator -> generator.get("name").asString().equals(configMap))
                .flatMap(generator -> texts(generator.get("literals")).stream())
                .map(literal -> literal.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
