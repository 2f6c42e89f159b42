package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.SearchResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.stereotype.Component;
import org.vicinity.errors.UnavailableException;
import org.vicinity.searchindex.IndexSettings;
import org.vicinity.searchindex.PlaceDocument.StoredSource;
import org.vicinity.searchindex.PlaceIndex;

/**
 * Sends searches to the index for waiting requests, and fails fast if it hangs. A frozen index accepts connections but
 * never responds, so a wait is cut short once a ping has timed out too. Until the index responds again, searches fail
 * at once.
 */
@Component
public final class SearchClient implements AutoCloseable {
    private static final Duration CHECK_INTERVAL = Duration.ofMillis(250);
    private static final Duration PING_TIMEOUT = Duration.ofSeconds(2);

    private final PlaceIndex index;

    /** Has its own connection pool, so that a ping never queues behind searches. */
    private final PlaceIndex probe;

    private final AtomicBoolean probing = new AtomicBoolean();
    private volatile long lastResponseNanos = System.nanoTime();
    private volatile boolean unresponsive;

    SearchClient(PlaceIndex index, IndexSettings settings, ObjectProvider<SslBundles> bundles) {
        this.index = index;
        this.probe = new PlaceIndex(settings, bundles);
    }

    private void checkResponsive() {
        startProbe();
        if (unresponsive) {
            throw new UnavailableException("The search index is not answering", null);
        }
    }

    SearchResponse<StoredSource> search(SearchRequest.Builder request) {
        return search(request, StoredSource.class);
    }

    <T> SearchResponse<T> search(SearchRequest.Builder request, Class<T> source) {
        if (unresponsive) {
            checkResponsive();
        }
        CompletableFuture<SearchResponse<T>> pending = index.search(request.build(), source);
        try {
            while (true) {
                try {
                    SearchResponse<T> response = pending.get(CHECK_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
                    lastResponseNanos = System.nanoTime();
                    return response;
                } catch (TimeoutException e) {
                    checkResponsive();
                }
            }
        } catch (ExecutionException e) {
            throw PlaceIndex.translateFailure(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("The search was interrupted", e);
        } finally {
            pending.cancel(true);
        }
    }

    /**
     * Pings in the background and returns at once. It repeats while the index is unresponsive, so that the first search
     * after an outage is not refused.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles the failure.
    public void startProbe() {
        if (probing.compareAndSet(false, true)) {
            long began = System.nanoTime();
            probe.ping()
                    .orTimeout(PING_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .whenComplete((pending, failure) -> {
                        unresponsive = failure instanceof TimeoutException && lastResponseNanos - began < 0;
                        probing.set(false);
                        if (unresponsive) {
                            startProbe();
                        }
                    });
        }
    }

    @Override
    public void close() throws IOException {
        probe.close();
    }
}
