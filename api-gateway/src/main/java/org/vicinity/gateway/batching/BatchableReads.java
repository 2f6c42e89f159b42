package org.vicinity.gateway.batching;

import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.vicinity.batching.BatchProtocol;
import org.vicinity.identity.IdBuckets;
import org.vicinity.telemetry.Tracing;

/**
 * Picks the reads that a service can answer in a batch. The service checks each again, so this only avoids sending
 * those that it would decline.
 */
public final class BatchableReads {
    private static final String PAGE_PREFIX = "/v1/businesses/";

    /** Each of these headers changes the response or its side effects. A batch carries no header to the service. */
    private static final List<String> UNBATCHABLE_HEADERS =
            List.of(HttpHeaders.IF_NONE_MATCH, HttpHeaders.CACHE_CONTROL, "Vicinity-Unseen", Tracing.HEADER);

    /** These make a search many times slower. */
    private static final List<String> SLOW_PARAMETERS = List.of("q=", "total=", "facets=");

    private BatchableReads() {}

    /** Returns null for a read that must be sent on its own. */
    public static BatchProtocol.@Nullable Read find(URI uri, HttpHeaders headers) {
        String path = uri.getRawPath();
        String query = Objects.requireNonNullElse(uri.getRawQuery(), "");
        if (!isBusinessPage(path, query) && !isQuickSearch(path, query)) {
            return null;
        }
        for (String name : UNBATCHABLE_HEADERS) {
            if (headers.containsHeader(name)) {
                return null;
            }
        }
        return new BatchProtocol.Read(path, query, headers.containsHeader(HttpHeaders.AUTHORIZATION));
    }

    private static boolean isBusinessPage(String path, String query) {
        return query.isEmpty() && path.startsWith(PAGE_PREFIX) && IdBuckets.isId(path.substring(PAGE_PREFIX.length()));
    }

    private static boolean isQuickSearch(String path, String query) {
        for (String parameter : SLOW_PARAMETERS) {
            if (query.contains(parameter)) {
                return false;
            }
        }
        return path.equals("/v1/search");
    }
}
