package org.vicinity.bench.load;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The outcome of one request, with its timing.
 *
 * @param status 0 if no response came
 * @param cacheStatus the {@code Cache-Status} header, or empty
 * @param dueNanos when the request should have been sent, which may be long before it was
 */
public record TimedResponse(
        int status, String cacheStatus, boolean hasRetryAfter, String body, long dueNanos, long doneNanos) {
    public static TimedResponse withoutBody(int status, long dueNanos) {
        return new TimedResponse(status, "", false, "", dueNanos, System.nanoTime());
    }

    public boolean isOk() {
        return status / 100 == 2;
    }

    public long latencyNanos() {
        return doneNanos - dueNanos;
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }
}
