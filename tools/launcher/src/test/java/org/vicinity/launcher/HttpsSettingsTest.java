package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpsSettingsTest {
    @Test
    void aPublicNameGetsLetsEncryptAndHstsOnEveryAddress() {
        HttpsSettings https = of("guide.example.org", Map.of());

        assertThat(https.url()).isEqualTo("https://guide.example.org");
        assertThat(https.issuer()).contains("letsencrypt.org");
        assertThat(https.address().isAnyLocalAddress()).isTrue();
        assertThat(https.hstsSeconds()).isEqualTo(365 * 24 * 3600);
    }

    @Test
    void aLocalhostNameStaysOnLoopbackWithCaddysOwnAuthorityAndNoHsts() {
        HttpsSettings https = of("guide.localhost", Map.of("vicinity.https.port", "8443"));

        assertThat(https.url()).isEqualTo("https://guide.localhost:8443");
        assertThat(https.usesOwnAuthority()).isTrue();
        assertThat(https.address().isLoopbackAddress()).isTrue();
        assertThat(https.hstsSeconds()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "Guide.INFO., guide.info",
        "münchen.example.org, xn--mnchen-3ya.example.org",
        "xn--strae-oqa.de, xn--strae-oqa.de"
    })
    void aNameIsTakenAsBrowsersWriteIt(String typed, String expected) {
        assertThat(DomainName.parse(typed).text()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "https://guide.example.org, leave out the scheme",
        "guide.example.org:8443, leave out the scheme",
        "192.0.2.7, an IP address",
        "2001:db8::1, an IP address",
        "*.example.org, letters",
        "my_guide.example.org, letters",
        "-guide.example.org, letters",
        "guide..org, letters",
        "'a.example.org b.example.org', letters",
        "'a.example.org\n', letters",
        "'{$HOME}.example.org', letters",
        "'', letters",
        "straße.de, xn--"
    })
    void whatIsNoDomainNameIsRefusedInOneLine(String typed, String reason) {
        assertThatThrownBy(() -> DomainName.parse(typed))
                .hasMessageContainingAll("is not a domain name", reason)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aNameHasLimits() {
        assertThatThrownBy(() -> DomainName.parse("a".repeat(64) + ".org")).hasMessageContaining("63");
        assertThatThrownBy(() -> DomainName.parse("abc.".repeat(70) + "org")).hasMessageContaining("253");
    }

    @ParameterizedTest
    @CsvSource({"guide", "guide.local", "guide.home.arpa"})
    void aPrivateNameNeedsAnIssuer(String name) {
        assertThatThrownBy(() -> of(name, Map.of())).hasMessageContaining("set vicinity.https.issuer");
        assertThat(of(name, Map.of("vicinity.https.issuer", "internal")).usesOwnAuthority())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "vicinity.https.port, 0",
        "vicinity.https.port, 80",
        "vicinity.http.port, 65536",
        "vicinity.https.address, example.org",
        "vicinity.https.address, 300.1.1.1",
        "vicinity.https.address, 1:2",
        "vicinity.https.email, ana",
        "vicinity.https.email, 'a\"b@example.org'",
        "vicinity.https.issuer, http://ca.example.org/directory",
        "vicinity.https.issuer, 'https://ca.example.org/\" }'",
        "vicinity.https.hsts-seconds, -1"
    })
    void aBadValueIsRefusedByNameEvenWithoutADomain(String name, String value) {
        assertThatThrownBy(() -> HttpsSettings.find(Map.of(name, value))).hasMessageContainingAll(name, value);
    }

    @Test
    void aPublicUrlMayDifferOnlyInItsPort() {
        assertThat(of(
                                "a.localhost",
                                Map.of("vicinity.https.port", "8443", "vicinity.public-url", "https://a.localhost/"))
                        .url())
                .isEqualTo("https://a.localhost");
        assertThatThrownBy(() -> of("a.localhost", Map.of("vicinity.public-url", "http://a.localhost")))
                .hasMessageContaining("--unset vicinity.public-url");
    }

    @Test
    void theGatewayCannotHaveCaddysPort() {
        assertThatThrownBy(() -> new UpOptions(
                        8080, false, Map.of("vicinity.domain", "localhost", "vicinity.http.port", "8080")))
                .hasMessageContaining("both Caddy's and the gateway's");
    }

    @Test
    void caddyStaysTrustedWhenTheOperatorListsOtherProxies() {
        String name = "vicinity.limits.trusted-proxies";

        assertThat(applied(Map.of())).containsOnlyKeys("vicinity.public-url");
        assertThat(applied(Map.of(name, ""))).containsEntry(name, "127.0.0.1");
        assertThat(applied(Map.of(name, "10.0.0.0/8"))).containsEntry(name, "10.0.0.0/8,127.0.0.1");
        assertThat(applied(Map.of(name + "[0]", "10.0.0.0/8"))).containsEntry(name + "[1]", "127.0.0.1");
    }

    @Test
    void underComposeMigrateChecksWhatCaddyWillBeGiven() {
        KnownSettings.checkVariables(dotEnv("VICINITY_DOMAIN", ""));
        KnownSettings.checkVariables(dotEnv("VICINITY_DOMAIN", "guide.example.org"));

        assertThatThrownBy(() -> KnownSettings.checkVariables(dotEnv("VICINITY_DOMAIN", "a b")))
                .hasMessageContaining("is not a domain name");
        assertThatThrownBy(() -> KnownSettings.checkVariables(dotEnv("VICINITY_DOMAIN", "Guide.example.org")))
                .hasMessage("Write VICINITY_DOMAIN as guide.example.org.");
        assertThatThrownBy(() -> KnownSettings.checkVariables(dotEnv("VICINITY_HTTPS_EMAIL", "ana")))
                .hasMessageContaining("an email address");
        assertThatThrownBy(() -> KnownSettings.checkVariables(Map.of("VICINITY_DOMAIN", "guide.example.org")))
                .hasMessageContaining("put VICINITY_DOMAIN in .env");
    }

    /** As the container has it after deploy/start. */
    private static Map<String, String> dotEnv(String variable, String value) {
        return Map.of(variable, value, "DEFAULT_" + variable, value);
    }

    private static Map<String, String> applied(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        of("localhost", Map.of()).applyTo(all);
        return all;
    }

    static HttpsSettings of(String domain, Map<String, String> more) {
        Map<String, String> settings = new HashMap<>(more);
        settings.put("vicinity.domain", domain);
        return HttpsSettings.find(settings).orElseThrow();
    }
}
