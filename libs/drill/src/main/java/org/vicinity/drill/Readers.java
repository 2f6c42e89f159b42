package org.vicinity.drill;

import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Visitors who read at a steady rate, whatever becomes of their earlier reads. None is repeated. */
final class Readers implements AutoCloseable {
    static final String SEARCH = "search";
    static final String PHOTO = "photo";

    private static final int PER_SECOND = 70;

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Random random = new Random(3);
    private final Site site;
    private final Town town;
    private final List<String> reviewed;
    private final Supplier<Effect> effect;

    @SuppressWarnings("FutureReturnValueIgnored") // A read that fails is counted.
    Readers(Site site, Town town, Supplier<Effect> effect) {
        this.site = site;
        this.town = town;
        this.reviewed = town.reviewed();
        this.effect = effect;
        thread.scheduleAtFixedRate(this::readOne, 0, 1_000_000 / PER_SECOND, TimeUnit.MICROSECONDS);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void readOne() {
        String place = reviewed.get(random.nextInt(reviewed.size()));
        // A merged place's page comes from its survivor's shard, after a redirect from its own.
        String shard = town.shardOf(place).equals(town.shardOf(town.familyOf(place))) ? town.shardOf(place) : "";
        int dice = random.nextInt(40);
        if (dice == 0) {
            read(PHOTO, town.photos().get(random.nextInt(town.photos().size())));
        } else if (dice < 13 || shard.isEmpty()) {
            read(SEARCH, "/v1/search?radius_m=1000&" + Town.near(random) + (dice % 2 == 0 ? "&category=ramen" : ""));
        } else if (dice < 30) {
            read("page " + shard, "/v1/businesses/" + place);
        } else {
            // Only the newest are cached, so the others always reach their shard.
            read(
                    "reviews " + shard,
                    "/v1/businesses/" + place + "/reviews?limit=5" + (dice % 2 == 0 ? "&sort=useful" : ""));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private void read(String kind, String path) {
        Effect during = effect.get();
        long began = during.begin();
        site.ask("GET", path, new byte[0]).thenAccept(reply -> during.end(kind, began, reply.status()));
    }
}
