package org.vicinity.search.cells;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.errors.UnavailableException;
import org.vicinity.search.engine.SearchClient;
import org.vicinity.searchindex.PlaceIndex;

/**
 * Keeps the {@code CellStore} up to date with the index while searches are frequent. No search uses cells that lack a
 * change older than {@link PlaceIndex#CACHE_LAG}, unless the index has stalled.
 */
@Component
final class CellRefresher implements AutoCloseable {
    /** From the start of one refresh to the start of the next, which has the rest of the allowed lag to finish in. */
    private static final Duration REFRESH_INTERVAL = Duration.ofMillis(400);

    /**
     * Measured from the start of the last successful refresh. Searches wait until then for the next one, and afterwards
     * use the stale cells. Sending them all to the index would delay that refresh further.
     */
    private static final Duration STALL_TIMEOUT = Duration.ofSeconds(3);

    /** Older cells would endanger the freshness guarantee, so searches are shed. */
    private static final Duration MAX_STALENESS = Duration.ofSeconds(15);

    private static final int LOADER_THREADS = 2;
    private static final int MAX_QUIET_INTERVALS = 5;

    /** Unused cells still follow the index this often, so that an erased review's phrases do not stay in memory. */
    private static final Duration QUIET_REFRESH_INTERVAL = Duration.ofSeconds(20);

    /** A slow index holds the request rate down, so this many searches waiting for it also count as busy. */
    private static final int MIN_WAITING_FOR_BUSY = 3;

    private final SearchClient client;
    private final CellStore cellStore;
    private final CellLoader loader;
    private final CellSettings settings;
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(1 + LOADER_THREADS);
    private final LongAdder searches = new LongAdder();
    private final AtomicInteger waiting = new AtomicInteger();
    private int quietIntervals = MAX_QUIET_INTERVALS;
    private long lastQuietRefreshNanos = System.nanoTime();

    /** The last successful refresh. Null while searches are few, or once the index has been failing for long. */
    private volatile @Nullable RefreshRun lastRefresh;

    /** @param nextFinished released when the next refresh has ended, whether or not it succeeded */
    private record RefreshRun(long beganNanos, CountDownLatch nextFinished) {}

    CellRefresher(SearchClient client, CellStore cellStore, CellLoader loader, CellSettings settings) {
        this.client = client;

        this.cellStore = cellStore;
        this.loader = loader;
        this.settings = settings;
    }

    @EventListener(ApplicationReadyEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // {@code RecurringWork} reports the failures.
    void start() {
        if (settings.enabled()) {
            threads.execute(this::refreshAndReschedule);
            for (int i = 0; i < LOADER_THREADS; i++) {
                threads.scheduleWithFixedDelay(
                        () -> RecurringWork.run(this::load), 0, REFRESH_INTERVAL.toMillis() / 2, TimeUnit.MILLISECONDS);
            }
        }
    }

    void countRequests(int more) {
        searches.add(more);
    }

    /** Whether the cache is fresh enough for a search that arrives now. Waits for a refresh that is late. */
    boolean awaitFresh() {
        long arrived = System.nanoTime();
        for (RefreshRun run = lastRefresh; run != null; run = lastRefresh) {
            long ageNanos = arrived - run.beganNanos;
            if (ageNanos <= PlaceIndex.CACHE_LAG.toNanos()) {
                return true;
            }
            if (ageNanos > MAX_STALENESS.toNanos()) {
                throw new UnavailableException("The search index is not answering", null);
            }
            // Probes the index now, so that a search which then misses the cache need not wait to learn that it is
            // unresponsive.
            client.startProbe();
            CountDownLatch nextFinished = run.nextFinished;
            long timeoutNanos = run.beganNanos + STALL_TIMEOUT.toNanos() - System.nanoTime();
            if (!whileWaiting(() -> await(nextFinished, timeoutNanos))) {
                return true;
            }
        }
        return false;
    }

    /** Counts a search as waiting for the index, whether for its own response or for a refresh. */
    <T> T whileWaiting(Supplier<T> wait) {
        waiting.incrementAndGet();
        try {
            return wait.get();
        } finally {
            waiting.decrementAndGet();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    /** Not scheduled at a fixed rate, which would make up for a slow refresh with several that count no searches. */
    @SuppressWarnings("FutureReturnValueIgnored") // {@code RecurringWork} reports the failures.
    private void refreshAndReschedule() {
        long began = System.nanoTime();
        try {
            RecurringWork.run(this::refresh);
        } finally {
            if (!threads.isShutdown()) {
                threads.schedule(
                        this::refreshAndReschedule,
                        began + REFRESH_INTERVAL.toNanos() - System.nanoTime(),
                        TimeUnit.NANOSECONDS);
            }
        }
    }

    private void refresh() {
        boolean busy = searches.sumThenReset() * 1000 >= settings.fromRate() * REFRESH_INTERVAL.toMillis();
        busy |= waiting.get() >= MIN_WAITING_FOR_BUSY;
        quietIntervals = busy ? 0 : Math.min(MAX_QUIET_INTERVALS, quietIntervals + 1);
        RefreshRun previous = lastRefresh;
        RefreshRun next = null;
        try {
            if (quietIntervals < MAX_QUIET_INTERVALS) {
                long began = System.nanoTime();
                if (previous != null && began - previous.beganNanos < MAX_STALENESS.toNanos()) {
                    // Keeps the previous refresh's start time in case this one fails.
                    next = new RefreshRun(previous.beganNanos, new CountDownLatch(1));
                }
                loader.drainLoaded(cellStore::catchUp);
                next = new RefreshRun(began, new CountDownLatch(1));
            } else if (previous == null
                    && cellStore.checkpoint().isPresent()
                    && System.nanoTime() - lastQuietRefreshNanos > QUIET_REFRESH_INTERVAL.toNanos()) {
                lastQuietRefreshNanos = System.nanoTime();
                loader.drainLoaded(cellStore::catchUp);
            }
        } finally {
            lastRefresh = next;
            if (previous != null) {
                previous.nextFinished.countDown();
            }
        }
    }

    private void load() {
        boolean more = true;
        while (more && lastRefresh != null) {
            more = cellStore.checkpoint().map(loader::loadNext).orElse(false);
        }
    }

    private static boolean await(CountDownLatch latch, long nanos) {
        try {
            return latch.await(nanos, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("The search was interrupted", e);
        }
    }
}
