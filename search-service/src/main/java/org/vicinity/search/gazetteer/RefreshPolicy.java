package org.vicinity.search.gazetteer;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.searchindex.PlaceIndex;

/**
 * Decides when a cached value is checked against the index. A quiet service checks before it answers, so that an
 * import shows at once. A busy one answers from memory and checks in the background.
 */
final class RefreshPolicy {
    private static final long QUIET_AGE_NANOS = PlaceIndex.CACHE_LAG.toNanos() / 2;
    private static final long BUSY_AGE_NANOS = Duration.ofSeconds(10).toNanos();
    private static final long WINDOW_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int BUSY_LOOKUPS_PER_WINDOW = 200;

    private final LongSupplier nanoTime;
    private final Executor background;
    private final LongAdder lookups = new LongAdder();
    private volatile long windowStartNanos;
    private volatile boolean busy;

    RefreshPolicy(LongSupplier nanoTime, Executor background) {
        this.nanoTime = nanoTime;
        this.background = background;
        this.windowStartNanos = nanoTime.getAsLong();
    }

    void countLookup() {
        long elapsed = now() - windowStartNanos;
        if (elapsed >= WINDOW_NANOS) {
            windowStartNanos = now();
            busy = lookups.sumThenReset() * WINDOW_NANOS >= BUSY_LOOKUPS_PER_WINDOW * elapsed;
        }
        lookups.increment();
    }

    long now() {
        return nanoTime.getAsLong();
    }

    boolean isBusy() {
        return busy;
    }

    boolean isDue(long checkedAtNanos, boolean inBackground) {
        return now() - checkedAtNanos > (inBackground ? BUSY_AGE_NANOS : QUIET_AGE_NANOS);
    }

    void inBackground(Runnable check) {
        background.execute(() -> RecurringWork.run(check));
    }
}
