package org.vicinity.bench.load;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Latency histograms and error counts for one kind of request. Only a 2xx counts as served. */
public final class ResponseStats {
    private final Histogram micros = new Histogram(3);
    private final Histogram shedMicros = new Histogram(3);
    private final Map<String, Long> errors = new TreeMap<>();
    private final Map<String, Long> cacheStatuses = new HashMap<>();
    private double seconds;

    /**
     * @param errors counts by status, where 0 means no response
     * @param cacheHitRate null if no response had a {@code Cache-Status} header
     */
    public record Figures(
            long served,
            double perSecond,
            double p50Ms,
            double p99Ms,
            double maxMs,
            Map<String, Long> errors,
            @Nullable Double cacheHitRate,
            Map<String, Long> cacheStatuses) {}

    public synchronized void add(TimedResponse response) {
        long latency = Math.max(0, response.latencyNanos() / 1000);
        if (response.isOk()) {
            micros.recordValue(latency);
            if (!response.cacheStatus().isEmpty()) {
                cacheStatuses.merge(response.cacheStatus(), 1L, Long::sum);
            }
            return;
        }
        errors.merge(Integer.toString(response.status()), 1L, Long::sum);
        if (response.status() == 503 && response.hasRetryAfter()) {
            shedMicros.recordValue(latency);
        }
    }

    /** Merges in a measurement that was taken at another time, and adds its duration. */
    public synchronized ResponseStats add(ResponseStats other) {
        micros.add(other.micros);
        shedMicros.add(other.shedMicros);
        other.errors.forEach((status, count) -> errors.merge(status, count, Long::sum));
        other.cacheStatuses.forEach((status, count) -> cacheStatuses.merge(status, count, Long::sum));
        seconds += other.seconds;
        return this;
    }

    public synchronized ResponseStats withDuration(Duration time) {
        seconds = time.toNanos() / 1e9;
        return this;
    }

    public synchronized double perSecond() {
        return seconds == 0 ? 0 : micros.getTotalCount() / seconds;
    }

    public synchronized double latencyMs(double percentile) {
        return micros.getValueAtPercentile(percentile) / 1000.0;
    }

    public synchronized long errors() {
        return errors.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The errors that were a 503 with {@code Retry-After}. */
    public synchronized long shed() {
        return shedMicros.getTotalCount();
    }

    public synchronized double shedLatencyMs(double percentile) {
        return shedMicros.getValueAtPercentile(percentile) / 1000.0;
    }

    public synchronized double hitRate() {
        long hits = cacheStatuses.entrySet().stream()
                .filter(each -> each.getKey().contains("; hit"))
                .mapToLong(Map.Entry::getValue)
                .sum();
        return hits / (double) Math.max(1, micros.getTotalCount());
    }

    public synchronized Figures figures() {
        return new Figures(
                micros.getTotalCount(),
                Math.round(perSecond() * 10) / 10.0,
                latencyMs(50),
                latencyMs(99),
                latencyMs(100),
                new TreeMap<>(errors),
                cacheStatuses.isEmpty() ? null : hitRate(),
                new TreeMap<>(cacheStatuses));
    }
}
