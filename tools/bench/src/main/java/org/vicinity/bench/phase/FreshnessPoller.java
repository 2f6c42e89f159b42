package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.vicinity.bench.check.ReturnedPlace;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.world.GeneratedIds;
import tools.jackson.databind.JsonNode;

/** Polls a place's page and a search for it, until each counts all of the place's acknowledged reviews. */
final class FreshnessPoller implements AutoCloseable {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);

    /** Enough that no poll queues behind another, as separate users would not. */
    private static final int CONNECTIONS = 1024;

    private final BenchContext context;
    private final LoadClient client;
    private final Duration timeout;
    private final ResponseStats onPage = new ResponseStats();
    private final ResponseStats inSearch = new ResponseStats();
    private final AtomicInteger activePolls = new AtomicInteger();
    private final AtomicInteger unseen = new AtomicInteger();

    /** A review that is not visible within the timeout is recorded with that delay, and counted as unseen. */
    FreshnessPoller(BenchContext context, Duration timeout) {
        this.context = context;
        this.client = new LoadClient(context.address(), CONNECTIONS);
        this.timeout = timeout;
    }

    void add(int place, long sinceNanos) {
        int expectedCount = context.ratings().acknowledged(place).count();
        String id = GeneratedIds.ofPlace(place);
        String search = "/v1/search?lat=" + context.world().lat(place) + "&lng="
                + context.world().lng(place) + "&radius_m=1&category="
                + context.world().category(place).id();
        activePolls.addAndGet(2);
        poll(
                RequestFactory.pathOf(place),
                page -> ReturnedPlace.parsePage(page).stars().count() >= expectedCount,
                sinceNanos,
                onPage);
        poll(
                search,
                answer -> ReturnedPlace.parseSearch(answer).stream()
                        .anyMatch(
                                shown -> shown.id().equals(id) && shown.stars().count() >= expectedCount),
                sinceNanos,
                inSearch);
    }

    boolean isDone() {
        return activePolls.get() == 0;
    }

    int unseen() {
        return unseen.get();
    }

    ResponseStats onPage() {
        return onPage;
    }

    ResponseStats inSearch() {
        return inSearch;
    }

    private void poll(String path, Predicate<JsonNode> isVisible, long sinceNanos, ResponseStats delays) {
        LoadRequest request = LoadRequest.get("watch", path, "").withReader(response -> {
            boolean seen = response.isOk() && isVisible.test(response.json());
            if (seen || response.latencyNanos() > timeout.toNanos()) {
                delays.add(TimedResponse.withoutBody(200, sinceNanos));
                unseen.addAndGet(seen ? 0 : 1);
                activePolls.decrementAndGet();
            } else {
                client.schedule(POLL_INTERVAL, () -> poll(path, isVisible, sinceNanos, delays));
            }
        });
        client.send(request, sinceNanos, unused -> {});
    }

    @Override
    public void close() {
        client.close();
    }
}
