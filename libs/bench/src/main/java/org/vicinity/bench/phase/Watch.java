package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.vicinity.bench.check.Shown;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Reply;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.world.Ids;
import tools.jackson.databind.JsonNode;

/** Asks for a place again and again, on its page and in a search, until each counts the reviews that it has taken. */
final class Watch implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    /** So that one look does not wait for the answer to another, as one person does not for the next. */
    private static final int CONNECTIONS = 1024;

    private final Rig rig;
    private final Client client;
    private final Duration patience;
    private final Tally onPage = new Tally();
    private final Tally inSearch = new Tally();
    private final AtomicInteger watching = new AtomicInteger();
    private final AtomicInteger unseen = new AtomicInteger();

    /** What has not shown by the end of its patience is counted at that, and as unseen. */
    Watch(Rig rig, Duration patience) {
        this.rig = rig;
        this.client = new Client(rig.address(), CONNECTIONS);
        this.patience = patience;
    }

    void add(int place, long sinceNanos) {
        int wanted = rig.ratings().acknowledged(place).count();
        String id = Ids.ofPlace(place);
        String search = "/v1/search?lat=" + rig.world().lat(place) + "&lng="
                + rig.world().lng(place) + "&radius_m=1&category="
                + rig.world().trade(place).category();
        watching.addAndGet(2);
        poll(Traffic.pathOf(place), page -> Shown.onPage(page).stars().count() >= wanted, sinceNanos, onPage);
        poll(
                search,
                answer -> Shown.inSearch(answer).stream()
                        .anyMatch(
                                shown -> shown.id().equals(id) && shown.stars().count() >= wanted),
                sinceNanos,
                inSearch);
    }

    boolean isDone() {
        return watching.get() == 0;
    }

    int unseen() {
        return unseen.get();
    }

    Tally onPage() {
        return onPage;
    }

    Tally inSearch() {
        return inSearch;
    }

    private void poll(String path, Predicate<JsonNode> shows, long sinceNanos, Tally delays) {
        Call call = Call.get("watch", path, "").readBy(reply -> {
            boolean seen = reply.isOk() && shows.test(reply.json());
            if (seen || reply.tookNanos() > patience.toNanos()) {
                delays.add(Reply.bare(200, sinceNanos));
                unseen.addAndGet(seen ? 0 : 1);
                watching.decrementAndGet();
            } else {
                client.later(INTERVAL, () -> poll(path, shows, sinceNanos, delays));
            }
        });
        client.send(call, sinceNanos, unused -> {});
    }

    @Override
    public void close() {
        client.close();
    }
}
