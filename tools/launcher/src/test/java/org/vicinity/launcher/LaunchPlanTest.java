package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchPlanTest {
    private static final FleetSecrets SECRETS = FleetSecrets.generate();

    @Test
    void aServiceGetsExactlyTheSettingsItNeeds() {
        for (SupervisedProgram program : plan(Map.of()).services()) {
            ServiceProgram service = (ServiceProgram) program;
            assertThat(service.settings().keySet())
                    .filteredOn(name -> !name.matches("(management\\.)?server\\..*"))
                    .containsExactlyInAnyOrderElementsOf(service.service().settingsGroups().stream()
                            .flatMap(need -> need.settings().stream())
                            .toList());
            assertThat(service.settings()).containsEntry("server.address", "127.0.0.1");
            assertThat(service.settings().containsValue(SECRETS.privateKey()))
                    .isEqualTo(service.service() == FleetService.ACCOUNT_SERVICE);
        }
    }

    @Test
    void theGatewayIsToldWhereEachServiceListensAndKeepsItsHealthOffThePublicPort() {
        Map<String, Map<String, String>> settings = plan(Map.of()).services().stream()
                .collect(Collectors.toMap(SupervisedProgram::name, program -> ((ServiceProgram) program).settings()));
        Map<String, String> gateway = settings.get("api-gateway");

        for (String route : List.of("search", "business", "review", "account")) {
            assertThat(gateway)
                    .containsEntry(
                            "vicinity.gateway." + route,
                            "http://127.0.0.1:"
                                    + settings.get(route + "-service").get("server.port"));
        }
        assertThat(gateway).containsEntry("server.port", "8080");
        assertThat(gateway.get("management.server.port")).isNotNull().isNotEqualTo("8080");
    }

    @Test
    void eachInstanceOfAServiceHasItsOwnPortAndTheGatewayKnowsThemAll() {
        Map<String, Map<String, String>> settings =
                plan(Map.of("vicinity.copies.review-service", "2")).services().stream()
                        .collect(Collectors.toMap(
                                SupervisedProgram::name, program -> ((ServiceProgram) program).settings()));

        assertThat(settings.get("api-gateway").get("vicinity.gateway.review").split(","))
                .doesNotHaveDuplicates()
                .containsExactly(
                        "http://127.0.0.1:" + settings.get("review-service").get("server.port"),
                        "http://127.0.0.1:" + settings.get("review-service-2").get("server.port"));
        assertThatThrownBy(() -> plan(Map.of("vicinity.copies.api-gateway", "2")))
                .hasMessageContaining("but the gateway");
        assertThatThrownBy(() -> plan(Map.of("vicinity.copies.indexer", "0"))).hasMessageContaining("from 1 to 9");
    }

    @Test
    void aServerOfOnesOwnIsNotStartedAndIsSentNoGeneratedPassword() {
        LaunchPlan plan = plan(Map.of("spring.kafka.bootstrap-servers", "broker:9092"));

        assertThat(plan.otherServers())
                .extracting(SupervisedProgram::name)
                .containsExactly("redis", "elasticsearch", "s3");
        assertThat(plan.settings(Set.of(SettingsGroup.KAFKA)))
                .isEqualTo(Map.of("spring.kafka.bootstrap-servers", "broker:9092"));
    }

    @Test
    void settingsThatCannotWorkAreRefused() {
        assertThatThrownBy(() -> plan(Map.of("server.port", "9000"))).hasMessageContaining("use --port");
        assertThatThrownBy(() -> plan(Map.of("vicinity.store.global", "x")))
                .hasMessageContaining("vicinity.store.shards");
        assertThatThrownBy(() -> new UpOptions(70_000, false, Map.of())).hasMessageContaining("65535");
    }

    @Test
    void aDataDirectoryThatHoldsOnlyAPreparedSiteIsMadePrivate(@TempDir Path root) throws IOException {
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path logo =
                Files.writeString(Files.createDirectory(root.resolve("site")).resolve("logo.svg"), "<svg/>");

        new DataDirectory(root).claim();

        assertThat(Files.getPosixFilePermissions(root)).doesNotContain(PosixFilePermission.OTHERS_READ);
        assertThat(logo).exists();
    }

    @Test
    void theGeneratedKeysAreAPairInTheFormsThatServicesRead() throws Exception {
        KeyFactory rsa = KeyFactory.getInstance("RSA");
        Signature signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(
                rsa.generatePrivate(new PKCS8EncodedKeySpec(Base64.getDecoder().decode(SECRETS.privateKey()))));
        byte[] signed = signature.sign();
        signature.initVerify(
                rsa.generatePublic(new X509EncodedKeySpec(Base64.getDecoder().decode(SECRETS.publicKey()))));

        assertThat(signature.verify(signed)).isTrue();
    }

    private static LaunchPlan plan(Map<String, String> overrides) {
        DataDirectory data = new DataDirectory(Path.of("never-written"));
        ServerUser user = new ServerUser(List.of(), data.servers(), data.servers());
        return new LaunchPlan(
                new UpOptions(8080, false, overrides), data, SECRETS, user, new SystemPrograms(List.of()));
    }
}
