package org.vicinity.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.system.site.TestApiClient;

/** A client with cookies that trusts only the authority of the fleet's own Caddy. */
final class HttpsVisitor {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Pattern CSRF_FIELD = Pattern.compile("name=\"csrf\" value=\"([^\"]+)");

    private final HttpClient http;

    HttpsVisitor(LocalFleet fleet) throws IOException, GeneralSecurityException {
        KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
        roots.load(null, null);
        try (InputStream root =
                Files.newInputStream(fleet.dataDir().resolve("https/caddy/pki/authorities/local/root.crt"))) {
            roots.setCertificateEntry(
                    "caddy", CertificateFactory.getInstance("X.509").generateCertificate(root));
        }
        TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trust.init(roots);
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);
        http = HttpClient.newBuilder()
                .sslContext(tls)
                .cookieHandler(new CookieManager())
                .build();
    }

    HttpResponse<String> get(String url) {
        return send(HttpRequest.newBuilder(URI.create(url)));
    }

    HttpResponse<String> putJpeg(String url, byte[] bytes) {
        return send(HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "image/jpeg")
                .PUT(HttpRequest.BodyPublishers.ofByteArray(bytes)));
    }

    /** Opens the page, and posts its form back to it. */
    HttpResponse<String> submit(String url, Map<String, String> fields) {
        String page = get(url).body();
        assertThat(page).containsPattern(CSRF_FIELD);
        String csrf =
                CSRF_FIELD.matcher(page).results().findFirst().orElseThrow().group(1);
        return send(HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(fields.entrySet().stream()
                        .map(field -> field.getKey() + "=" + TestApiClient.urlEncode(field.getValue()))
                        .collect(Collectors.joining("&", "csrf=" + TestApiClient.urlEncode(csrf) + "&", "")))));
    }

    /** Sends one message over a WebSocket, and returns the first that comes back. */
    String exchange(String url, String authorization, String message) {
        CompletableFuture<String> answer = new CompletableFuture<>();
        WebSocket socket = http.newWebSocketBuilder()
                .connectTimeout(TIMEOUT)
                .header("Authorization", authorization)
                .buildAsync(URI.create(url), new WebSocket.Listener() {
                    private final StringBuilder text = new StringBuilder();

                    @Override
                    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                        text.append(part);
                        if (last) {
                            answer.complete(text.toString());
                        }
                        return WebSocket.Listener.super.onText(from, part, last);
                    }
                })
                .join();
        try {
            socket.sendText(message, true).join();
            return answer.orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS).join();
        } finally {
            socket.abort();
        }
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return http.send(request.timeout(TIMEOUT).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
