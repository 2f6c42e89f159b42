package org.vicinity.search.activity;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.vicinity.activity.search.SearchPack;
import org.vicinity.activity.search.SearchPackBuilder;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.tokens.RequestOrigin;

/**
 * Records searches for the statistics. A request only queues its results, and a background thread aggregates them into
 * {@code SearchPack}s.
 */
@Component
public final class SearchRecorder implements MeterBinder, AutoCloseable {
    /** A client sends this header with a search that no person made, so that it is not recorded. */
    private static final String UNSEEN_HEADER = "Vicinity-Unseen";

    private static final int MAX_QUEUED = 16_384;
    private static final Duration POLL_INTERVAL = Duration.ofMillis(250);
    private static final Duration FLUSH_INTERVAL = Duration.ofSeconds(20);
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(2);

    private final BlockingQueue<RecordedSearch> queue = new ArrayBlockingQueue<>(MAX_QUEUED);
    private final LongAdder dropped = new LongAdder();
    private final Thread aggregator = new Thread(this::aggregate, "search-tally");
    private final SearchPackBuilder packBuilder;
    private final SignedClientInfoVerifier origins;
    private final Clock clock;
    private volatile boolean recording;

    SearchRecorder(
            Consumer<List<SearchPack>> packSender,
            SignedClientInfoVerifier origins,
            Clock clock,
            @Value("${spring.kafka.bootstrap-servers:}") String bootstrapServers) {
        this.packBuilder = new SearchPackBuilder(packSender);
        this.origins = origins;
        this.clock = clock;
        recording = !bootstrapServers.isBlank();
        aggregator.setDaemon(true);
        aggregator.start();
    }

    /** Never blocks and never throws. */
    public void record(
            Function<String, @Nullable String> headers,
            SearchQuery search,
            @Nullable String text,
            List<SearchMatch> page,
            boolean firstPage) {
        if (!recording || "true".equals(headers.apply(UNSEEN_HEADER))) {
            return;
        }
        long[] places = new long[page.size()];
        String[] zones = new String[places.length];
        for (int i = 0; i < places.length; i++) {
            SearchCandidate place = page.get(i).place();
            places[i] = place.key();
            zones[i] = place.zone();
        }
        String originHeader = text == null ? null : headers.apply(RequestOrigin.HEADER);
        if (!queue.offer(new RecordedSearch(clock.instant(), search, firstPage, places, zones, text, originHeader))) {
            dropped.increment();
        }
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        FunctionCounter.builder("vicinity.searches.unrecorded", dropped, LongAdder::sum)
                .register(meters);
    }

    @Override
    public void close() throws InterruptedException {
        recording = false;
        LockSupport.unpark(aggregator);
        aggregator.join(SHUTDOWN_TIMEOUT.toMillis());
    }

    /** Polls the queue, since waking this thread would cost a request more than all the rest of the recording. */
    private void aggregate() {
        long flushed = System.nanoTime();
        while (recording) {
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
            drain();
            if (System.nanoTime() - flushed >= FLUSH_INTERVAL.toNanos()) {
                flushed = System.nanoTime();
                RecurringWork.run(packBuilder::flush);
            }
        }
        drain();
        RecurringWork.run(packBuilder::flush);
    }

    private void drain() {
        List<RecordedSearch> searches = new ArrayList<>();
        queue.drainTo(searches);
        RecurringWork.forEach(searches, recorded -> recorded.addTo(packBuilder, origins));
    }
}
