package org.vicinity.searchindex;

import static java.nio.charset.StandardCharsets.UTF_8;

import co.elastic.clients.elasticsearch.ElasticsearchAsyncClient;
import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import co.elastic.clients.json.jackson.Jackson3JsonpMapper;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import java.io.IOException;
import java.time.Duration;
import java.util.Base64;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLContext;
import org.apache.http.Header;
import org.apache.http.HttpHost;
import org.apache.http.message.BasicHeader;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RestClient;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.ssl.SslBundles;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The connection to Elasticsearch. Imported by whatever uses the index; it connects on first use. */
@EnableConfigurationProperties(IndexSettings.class)
public final class PlaceIndex implements AutoCloseable {
    /** Always points at the generation that is in use. */
    public static final String ALIAS = "vicinity-places";

    /**
     * The longest time for which the cell cache may answer searches without a write that the index has acknowledged.
     */
    public static final Duration CACHE_LAG = Duration.ofSeconds(2);

    private static final int MAX_CONNECTIONS_PER_NODE = 32;
    private static final int CONNECT_TIMEOUT_MS = 2000;

    private final RestClient http;
    private final ElasticsearchClient client;
    private final ElasticsearchAsyncClient async;

    /** One call to the Elasticsearch client. */
    public interface ClientCall<T> {
        T execute(ElasticsearchClient client) throws IOException;
    }

    public PlaceIndex(IndexSettings settings, ObjectProvider<SslBundles> bundles) {
        SSLContext tls = settings.sslBundle() == null
                ? null
                : bundles.getObject().getBundle(settings.sslBundle()).createSslContext();
        int timeoutMs = (int) settings.timeout().toMillis();
        http = RestClient.builder(settings.url().stream().map(HttpHost::create).toArray(HttpHost[]::new))
                .setRequestConfigCallback(request -> request.setConnectTimeout(CONNECT_TIMEOUT_MS)
                        .setConnectionRequestTimeout(timeoutMs)
                        .setSocketTimeout(timeoutMs))
                .setHttpClientConfigCallback(pool -> (tls == null ? pool : pool.setSSLContext(tls))
                        .setMaxConnPerRoute(MAX_CONNECTIONS_PER_NODE)
                        .setMaxConnTotal(
                                MAX_CONNECTIONS_PER_NODE * settings.url().size())
                        .disableAuthCaching()
                        .disableCookieManagement())
                .setDefaultHeaders(authHeaders(settings))
                .build();
        JsonMapper json = JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .build();
        client = new ElasticsearchClient(new RestClientTransport(http, new Jackson3JsonpMapper(json)));
        async = new ElasticsearchAsyncClient(client._transport());
    }

    /** Runs the call, and converts a failure with {@link #translateFailure}. */
    public <T> T call(ClientCall<T> call) {
        try {
            return call.execute(client);
        } catch (IOException | RuntimeException e) {
            throw translateFailure(e);
        }
    }

    /** Searches asynchronously. The caller has to pass a failure through {@link #translateFailure}. */
    public <T> CompletableFuture<SearchResponse<T>> search(SearchRequest request, Class<T> source) {
        return async.search(request, source);
    }

    /** A ping is the one request that waits for none of Elasticsearch's thread pools, however busy they are. */
    public CompletableFuture<?> ping() {
        return async.ping();
    }

    /**
     * Turns any failure of Elasticsearch or of the connection into an {@link UnavailableException}, except a rejection
     * of the request as malformed.
     */
    public static RuntimeException translateFailure(Throwable failure) {
        if (failure instanceof ElasticsearchException e) {
            return e.status() == 400 ? e : unavailable(e);
        }
        // The HTTP client wraps its own timeouts and broken connections in a bare RuntimeException.
        return failure instanceof RuntimeException e && e.getClass() != RuntimeException.class
                ? e
                : unavailable(failure);
    }

    /**
     * A raw GET, for a response that is filtered down to a few fields, which the typed client would reject as
     * incomplete.
     */
    public JsonNode get(String path) {
        return call(es -> JsonMapper.shared()
                .readTree(http.performRequest(new Request("GET", path))
                        .getEntity()
                        .getContent()));
    }

    /** A document's id is its business's id and its routing region. */
    public static String documentId(BusinessId business, String region) {
        return business + "@" + region;
    }

    public static String businessIdOf(String documentId) {
        return documentId.substring(0, documentId.lastIndexOf('@'));
    }

    /** Returns once every write so far is visible to searches, including those answered from the cell cache. */
    public void refresh() {
        long cachesFreshAtNanos = System.nanoTime() + CACHE_LAG.toNanos();
        call(es -> es.indices().refresh(request -> request.index(ALIAS)));
        while (cachesFreshAtNanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(cachesFreshAtNanos - System.nanoTime());
        }
    }

    @Override
    public void close() throws IOException {
        client.close();
    }

    /**
     * Sends the credentials as a plain header, because the client's own authentication deserialises a Java object for
     * every request.
     */
    private static Header[] authHeaders(IndexSettings settings) {
        if (settings.apiKey() != null) {
            return new Header[] {new BasicHeader("Authorization", "ApiKey " + settings.apiKey())};
        }
        if (settings.username() == null) {
            return new Header[0];
        }
        byte[] credentials =
                (settings.username() + ":" + Objects.requireNonNullElse(settings.password(), "")).getBytes(UTF_8);
        return new Header[] {
            new BasicHeader("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials))
        };
    }

    private static UnavailableException unavailable(Throwable cause) {
        return new UnavailableException("The search index is not answering", cause);
    }
}
