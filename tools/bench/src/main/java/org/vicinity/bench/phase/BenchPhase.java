package org.vicinity.bench.phase;

/** The parts of the benchmark that can be run separately. */
public enum BenchPhase {
    IMPORT,
    GROWTH,
    SELECTIVE,
    WIDE,
    UNCACHED,
    PAGE,
    EMPTY,
    MIXED,
    OTHERS,
    TEXT,
    FRESHNESS,
    REVIEWS,
    OVERLOAD,
    INSIGHTS
}
