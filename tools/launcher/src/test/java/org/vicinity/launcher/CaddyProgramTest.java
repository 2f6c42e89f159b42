package org.vicinity.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the real Caddy on loopback with its own authority, in front of a server that says what it received. A
 * configuration with an ACME issuer is only ever translated, never run.
 */
class CaddyProgramTest {
    @TempDir
    Path temp;

    private final LoopbackPorts ports = new LoopbackPorts(0);
    private DataDirectory data;
    private SystemPrograms system;
    private ProcessSupervisor supervisor;
    private HttpServer upstream;
    private CaddyProgram caddy;

    @BeforeEach
    void prepare() throws Exception {
        data = new DataDirectory(temp.resolve("my {data} 100%"));
        data.claim();
        new ProcessRegistry(data).clear();
        system = new SystemPrograms(List.of(InstalledServers.getCaddy().getParent()));
        supervisor = new ProcessSupervisor(data, line -> {});
        upstream = HttpServer.create(new InetSocketAddress(LoopbackPorts.HOST, 0), 0);
        upstream.createContext("/", exchange -> {
            byte[] answer = (exchange.getRequestHeaders().get("X-Forwarded-For") + " sent "
                            + exchange.getRequestBody().readAllBytes().length + " to " + exchange.getRequestURI())
                    .getBytes(UTF_8);
            exchange.sendResponseHeaders(200, answer.length);
            exchange.getResponseBody().write(answer);
            exchange.close();
        });
        upstream.start();
        caddy = new CaddyProgram(
                HttpsSettingsTest.of(
                        "localhost",
                        Map.of(
                                "vicinity.https.port", "" + ports.freePort(),
                                "vicinity.http.port", "" + ports.freePort(),
                                "vicinity.https.hsts-seconds", "60")),
                upstream.getAddress().getPort(),
                data,
                system);
    }

    @AfterEach
    void stop() throws Exception {
        supervisor.stop();
        upstream.stop(0);
    }

    @Test
    void aLargePhotoArrivesWithTheVisitorsTrueAddressWhateverTheyClaim() throws Exception {
        HttpResponse<String> response = start().send(
                        request("/v1/photos/a/upload?token=b%2Bc")
                                .header("X-Forwarded-For", "203.0.113.9")
                                .PUT(HttpRequest.BodyPublishers.ofByteArray(new byte[20 << 20]))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(response.body()).isEqualTo("[127.0.0.1] sent 20971520 to /v1/photos/a/upload?token=b%2Bc");
        assertThat(response.headers().allValues("Strict-Transport-Security")).containsExactly("max-age=60");
    }

    @Test
    void plainHttpLeadsToTheSamePageOfTheSiteWhateverHostItNames() throws Exception {
        HttpResponse<String> response = start().send(
                        HttpRequest.newBuilder(URI.create(
                                        LoopbackPorts.url(caddy.https().httpPort()) + "/search?q=a%20b"))
                                .version(HttpClient.Version.HTTP_1_1)
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(response.statusCode()).isEqualTo(308);
        assertThat(response.headers().firstValue("Location"))
                .contains(caddy.https().url() + "/search?q=a%20b");
    }

    @Test
    void withoutTheGatewayItAnswers503AndLogsNothingOfTheVisitor() throws Exception {
        HttpClient browser = start();
        upstream.stop(0);

        HttpResponse<String> response =
                browser.send(request("/reset?token=hunter2").build(), HttpResponse.BodyHandlers.ofString());

        assertThat(response.statusCode()).isEqualTo(503);
        supervisor.stop();
        assertThat(Files.readString(new LogFiles(data).file("caddy")))
                .contains("serving")
                .doesNotContain("hunter2");
    }

    @Test
    void afterACrashItComesBackWithTheSameCertificate() throws Exception {
        Certificate before = certificate(start());
        ProcessIdentity first = new ProcessRegistry(data).children().get(0).pid();

        first.kill();

        await().ignoreExceptions().until(() -> !first.isAlive() && certificate(browser()) != null);
        assertThat(certificate(browser())).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({
        "guide.example.org, '', '', '', https://acme-v02.api.letsencrypt.org/directory",
        "guide.example.org, https://ca.example.org/acme, ana@example.org, 5, https://ca.example.org/acme",
        "guide.example.org, internal, '', '', ''",
        "guide.localhost, '', ana@example.org, '', ''"
    })
    void composeAndTheLauncherConfigureItAlike(
            String domain, String issuer, String email, String hsts, String directory) throws Exception {
        HttpsSettings https = HttpsSettingsTest.of(
                domain,
                Map.of(
                        "vicinity.https.issuer", issuer,
                        "vicinity.https.email", email,
                        "vicinity.https.hsts-seconds", hsts,
                        "vicinity.https.address", "0.0.0.0"));
        Shell container = new Shell(temp);
        container.environment.putAll(Map.of(
                "PATH",
                system.getCaddy().getParent() + ":" + System.getenv("PATH"),
                "HOME",
                temp.toString(),
                "DEFAULT_VICINITY_PUBLICURL",
                https.url(),
                "DEFAULT_VICINITY_DOMAIN",
                domain,
                "DEFAULT_VICINITY_HTTP_PORT",
                "80",
                "DEFAULT_VICINITY_HTTPS_PORT",
                "443",
                "DEFAULT_VICINITY_HTTPS_EMAIL",
                email,
                "DEFAULT_VICINITY_HTTPS_ISSUER",
                issuer,
                "DEFAULT_VICINITY_HTTPS_HSTSSECONDS",
                hsts));

        String launched = new CaddyProgram(https, 8080, data, system)
                .command("adapt")
                .output()
                .orElseThrow();

        assertThat(container
                        .start("sh", Path.of("../../deploy/caddy/start").toAbsolutePath(), "adapt")
                        .ended(0)
                        .out()
                        .strip())
                .isEqualTo(launched.replace("127.0.0.1:8080", "api-gateway:8080"));
        JsonNode configuration = JsonMapper.shared().readTree(launched);
        assertThat(configuration.at("/admin/disabled").toString()).isEqualTo("true");
        assertThat(configuration
                        .at("/apps/pki/certificate_authorities/local/install_trust")
                        .toString())
                .isEqualTo("false");
        assertThat(configuration.findValues("issuers")).singleElement().satisfies(issuers -> {
            assertThat(issuers).hasSize(1);
            assertThat(issuers.at("/0/module").asString()).isEqualTo(directory.isEmpty() ? "internal" : "acme");
            assertThat(issuers.at("/0/ca").asString("")).isEqualTo(directory);
            assertThat(issuers.at("/0/email").asString("")).isEqualTo(directory.isEmpty() ? "" : email);
        });
    }

    @Test
    void aTakenPortIsRefusedWithItsSetting() throws Exception {
        try (ServerSocket taken =
                new ServerSocket(caddy.https().httpPort(), 1, InetAddress.getByName(LoopbackPorts.HOST))) {
            assertThatThrownBy(caddy::requirePorts)
                    .hasMessageContainingAll(
                            "Port " + taken.getLocalPort() + " is already in use", "vicinity.http.port=");
        }
    }

    @Test
    void aLowPortIsRefusedUnlessCaddyHasTheCapability() throws Exception {
        CaddyProgram program = new CaddyProgram(
                caddy.https(),
                1,
                data,
                new SystemPrograms(List.of(temp.resolve("bin"), system.folders().get(0))));

        Shell.script(temp.resolve("bin/getcap"), "");
        assertThatThrownBy(() -> program.refusePort("vicinity.https.port", 443, "Permission denied"))
                .hasMessageContainingAll("Port 443 is closed to this user", "setcap", "install-service");

        Shell.script(temp.resolve("bin/getcap"), "echo \"$1 cap_net_bind_service=ep\"");
        program.refusePort("vicinity.https.port", 443, "Permission denied");
    }

    private HttpClient start() throws Exception {
        caddy.requirePorts();
        supervisor.keepRunning(caddy).get(60, TimeUnit.SECONDS);
        assertThat(caddy.findCertificateNotice().orElseThrow())
                .endsWith(caddy.rootCertificate().toString());
        return browser();
    }

    private HttpClient browser() throws Exception {
        KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
        roots.load(null, null);
        try (InputStream root = Files.newInputStream(caddy.rootCertificate())) {
            roots.setCertificateEntry(
                    "caddy", CertificateFactory.getInstance("X.509").generateCertificate(root));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(roots);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(tls).build();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(caddy.https().url() + path));
    }

    private Certificate certificate(HttpClient browser) throws IOException, InterruptedException {
        return browser.send(request("/").build(), HttpResponse.BodyHandlers.discarding())
                .sslSession()
                .orElseThrow()
                .getPeerCertificates()[0];
    }
}
