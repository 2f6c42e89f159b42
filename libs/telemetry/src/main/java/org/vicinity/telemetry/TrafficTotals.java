package org.vicinity.telemetry;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * What one copy of the gateway has answered since it started. Each copy leaves its totals in one Redis hash, so that the
 * admin's page can graph them with no Prometheus.
 */
public record TrafficTotals(Instant at, Map<String, Route> routes) {
    public static final String KEY = "vicinity:traffic";

    /** They include the latency promises: 150 ms for a page and 200 ms for a search. */
    public static final List<Duration> BOUNDS = Stream.of(5, 10, 25, 50, 100, 150, 200, 500, 1000, 2500, 5000, 10_000)
            .map(Duration::ofMillis)
            .toList();

    /**
     * @param within how many were answered within each of the bounds
     * @param cacheable how many answers said where they came from
     */
    public record Route(long requests, long failures, List<Long> within, long cacheable, long cacheHits) {
        public static final Route NONE = new Route(0, 0, Collections.nCopies(BOUNDS.size(), 0L), 0, 0);

        public Route plus(Route other) {
            return plus(other, 1);
        }

        public Route minus(Route earlier) {
            return plus(earlier, -1);
        }

        /** Interpolated within its bucket, as Prometheus does. Past the last bound it is that bound. */
        public double quantileSeconds(double share) {
            double rank = share * (double) requests;
            double lower = 0;
            long below = 0;
            for (int i = 0; i < within.size(); i++) {
                double upper = (double) BOUNDS.get(i).toMillis() / 1000;
                if (within.get(i) >= rank && within.get(i) > below) {
                    return lower + (upper - lower) * (rank - (double) below) / (double) (within.get(i) - below);
                }
                lower = upper;
                below = within.get(i);
            }
            return lower;
        }

        private Route plus(Route other, int sign) {
            return new Route(
                    requests + sign * other.requests,
                    failures + sign * other.failures,
                    IntStream.range(0, within.size())
                            .mapToObj(i -> within.get(i) + sign * other.within.get(i))
                            .toList(),
                    cacheable + sign * other.cacheable,
                    cacheHits + sign * other.cacheHits);
        }
    }

    public static TrafficTotals read(String json) {
        return JsonMapper.shared().readValue(json, TrafficTotals.class);
    }

    public String write() {
        return JsonMapper.shared().writeValueAsString(this);
    }
}
