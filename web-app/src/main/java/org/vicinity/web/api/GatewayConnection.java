package org.vicinity.web.api;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.opentelemetry.api.trace.Span;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.vicinity.telemetry.Tracing;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** Sends HTTP requests to the API gateway, and turns failures into a {@code ProblemException}. */
public final class GatewayConnection {
    static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .withConfigOverride(
                    List.class, list -> list.setNullHandling(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private static final Logger LOG = LoggerFactory.getLogger(GatewayConnection.class);

    /** Shorter than the gateway's timeout for a page, so that the visitor gets a page that says what happened. */
    private static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(15);

    private static final int MAX_REDIRECTS = 5;

    private final HttpClient http;
    private final URI address;
    private final String siteName;
    private final Duration timeout;

    public GatewayConnection(URI address, String siteName) {
        this(
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .connectTimeout(Duration.ofSeconds(2))
                        .build(),
                address,
                siteName,
                DEFAULT_TIMEOUT);
    }

    private GatewayConnection(HttpClient http, URI address, String siteName, Duration timeout) {
        this.http = http;
        this.address = address;
        this.siteName = siteName;
        this.timeout = timeout;
    }

    GatewayConnection withTimeout(Duration shorter) {
        return new GatewayConnection(http, address, siteName, shorter);
    }

    /**
     * Follows the redirect from a merged business to its survivor on a GET. Throws for any other response but a
     * success.
     */
    byte[] send(String method, UrlBuilder url, Map<String, String> headers, @Nullable Object body) {
        HttpResponse<byte[]> response = exchange(method, url.toString(), headers, body, BodyHandlers.ofByteArray());
        for (int redirects = 0;
                response.statusCode() == 301 && method.equals("GET") && redirects < MAX_REDIRECTS;
                redirects++) {
            URI moved = URI.create(response.headers().firstValue("Location").orElseThrow());
            String query = moved.getRawQuery() == null ? "" : "?" + moved.getRawQuery();
            response = exchange(method, moved.getRawPath() + query, headers, null, BodyHandlers.ofByteArray());
        }
        if (response.statusCode() / 100 != 2) {
            throw problem(response, response.body());
        }
        return response.body();
    }

    /** Streams a response of any length. Reading throws if it breaks off. */
    InputStream open(UrlBuilder url, Map<String, String> headers) throws IOException {
        HttpResponse<InputStream> response =
                exchange("GET", url.toString(), headers, null, BodyHandlers.ofInputStream());
        if (response.statusCode() != 200) {
            try (InputStream body = response.body()) {
                throw problem(response, body.readAllBytes());
            }
        }
        return response.body();
    }

    private <T> HttpResponse<T> exchange(
            String method,
            String target,
            Map<String, String> headers,
            @Nullable Object body,
            HttpResponse.BodyHandler<T> reader) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(address.resolve(target)).timeout(timeout);
        headers.forEach(request::header);
        Optional.ofNullable(Tracing.header(Span.current())).ifPresent(trace -> request.header(Tracing.HEADER, trace));
        if (body == null) {
            request.method(method, HttpRequest.BodyPublishers.noBody());
        } else {
            request.header("Content-Type", "application/json")
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
        }
        try {
            return http.send(request.build(), reader);
        } catch (IOException e) {
            // The URL is not logged, because a search's contains the visitor's position.
            LOG.warn("The gateway did not answer: {}", e.toString());
            throw unavailable();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unavailable();
        }
    }

    private ProblemException problem(HttpResponse<?> response, byte[] body) {
        if (!response.headers().firstValue("Content-Type").orElse("").contains("problem+json")) {
            return unavailable();
        }
        return new ProblemException(
                response.statusCode(),
                JSON.readTree(body).path("detail").asString(),
                response.headers().firstValue("Retry-After").orElse(null));
    }

    private ProblemException unavailable() {
        return ProblemException.unavailable(siteName);
    }
}
