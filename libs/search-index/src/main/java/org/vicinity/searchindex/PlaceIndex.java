package org.vicinity.searchindex;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.json.jackson.Jackson3JsonpMapper;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import java.io.IOException;
import java.util.Objects;
import org.apache.http.HttpHost;
import org.apache.http.auth.AuthScope;
import org.apache.http.auth.UsernamePasswordCredentials;
import org.apache.http.impl.client.BasicCredentialsProvider;
import org.elasticsearch.client.RestClient;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.vicinity.places.Outage;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** The connection to Elasticsearch. Imported by whatever uses the index; it connects on first use. */
@EnableConfigurationProperties(IndexSettings.class)
public final class PlaceIndex implements AutoCloseable {
    /** Always points at the generation that is in use. */
    public static final String ALIAS = "vicinity-places";

    private static final int CONNECTIONS = 32;
    private static final int CONNECT_TIMEOUT_MS = 2000;

    private final ElasticsearchClient client;

    /** One use of the client. */
    public interface Call<T> {
        T with(ElasticsearchClient client) throws IOException;
    }

    public PlaceIndex(IndexSettings settings) {
        BasicCredentialsProvider credentials = new BasicCredentialsProvider();
        if (settings.username() != null) {
            credentials.setCredentials(
                    AuthScope.ANY,
                    new UsernamePasswordCredentials(
                            settings.username(), Objects.requireNonNullElse(settings.password(), "")));
        }
        int timeoutMs = (int) settings.timeout().toMillis();
        RestClient http = RestClient.builder(
                        settings.url().stream().map(HttpHost::create).toArray(HttpHost[]::new))
                .setRequestConfigCallback(request -> request.setConnectTimeout(CONNECT_TIMEOUT_MS)
                        .setConnectionRequestTimeout(timeoutMs)
                        .setSocketTimeout(timeoutMs))
                .setHttpClientConfigCallback(pool -> pool.setMaxConnPerRoute(CONNECTIONS)
                        .setMaxConnTotal(CONNECTIONS * settings.url().size())
                        .setDefaultCredentialsProvider(credentials))
                .build();
        JsonMapper json = JsonMapper.builder()
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .build();
        client = new ElasticsearchClient(new RestClientTransport(http, new Jackson3JsonpMapper(json)));
    }

    /** Anything but a request that Elasticsearch calls malformed is an {@link Outage}. */
    public <T> T call(Call<T> call) {
        try {
            return call.with(client);
        } catch (IOException e) {
            throw outage(e);
        } catch (ElasticsearchException e) {
            throw e.status() == 400 ? e : outage(e);
        } catch (RuntimeException e) {
            // The HTTP client wraps its own timeouts and broken connections in a bare RuntimeException.
            throw e.getClass() == RuntimeException.class ? outage(e) : e;
        }
    }

    /** Makes all that has been written visible to searches. */
    public void refresh() {
        call(es -> es.indices().refresh(request -> request.index(ALIAS)));
    }

    @Override
    public void close() throws IOException {
        client.close();
    }

    private static Outage outage(Exception cause) {
        return new Outage("The search index is not answering", cause);
    }
}
