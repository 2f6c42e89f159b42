package org.vicinity.system.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.places.BusinessId;
import org.vicinity.places.DocketId;
import org.vicinity.places.GeoPoint;
import org.vicinity.store.business.Businesses;
import org.vicinity.store.merge.Merge;
import org.vicinity.store.merge.MergeRun;
import org.vicinity.store.merge.Merges;
import org.vicinity.store.shard.Databases;
import org.vicinity.store.turn.Turns;
import org.vicinity.system.site.Answer;
import org.vicinity.system.site.Api;
import org.vicinity.system.site.Site;
import org.vicinity.system.site.Spots;

/**
 * The test is the worker, and dies before each step in turn, of the merge and then of its undoing. The fleet's own worker
 * finishes the job, while people write and delete under both ids. Then the dead worker wakes up and runs again.
 */
class KilledMergeIT {
    private final Site site = Site.get();
    private final Databases databases = site.fleet().databases();
    private final Merging merging = new Merging();

    private static final class Killed extends RuntimeException {}

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void noAcknowledgedWriteIsLostAndEachUserHasOneLiveReview(int survivorsShard) {
        boolean killed = true;
        int step = 0;
        while (killed) {
            killed = survivesDeathBefore(step++, survivorsShard);
        }
        assertThat(step).as("steps tried").isGreaterThan(12);
    }

    private boolean survivesDeathBefore(int step, int survivorsShard) {
        GeoPoint spot = Spots.fresh();
        String loser = site.addOn(0, "Loser", spot);
        String survivor = site.addOn(survivorsShard, "Survivor", spot);
        site.rate(loser, List.of(5, 5));
        List<Writer> writers = List.of(
                new Writer(loser, survivor, false),
                new Writer(survivor, loser, false),
                new Writer(loser, survivor, true));
        DocketId id = DocketId.newIn(0);

        Merge forward = take(id, loser, survivor, Merge.Status.RUNNING);
        boolean killed = interrupt(forward, step, writers);
        merging.awaitStatus(id.value(), "done");
        writers.forEach(Writer::finish);

        List<String> merged = Stream.concat(
                        Stream.of("Visit 0", "Visit 1"), writers.stream().flatMap(Writer::acknowledged))
                .toList();
        assertThat(merging.textsAt(survivor))
                .as("killed before step %d", step)
                .containsExactlyInAnyOrderElementsOf(merged);

        Merge back = take(id, loser, survivor, Merge.Status.UNDOING);
        interrupt(back, step, List.of());
        merging.awaitStatus(id.value(), "undone");
        Stream.of(forward, back).forEach(stale -> new MergeRun(databases, Clock.systemUTC(), stale, () -> {}).run());

        List<String> apart = Stream.of(loser, survivor)
                .flatMap(business -> merging.textsAt(business).stream())
                .toList();
        assertThat(apart)
                .as("undoing killed before step %d", step)
                .containsAll(merged)
                .doesNotHaveDuplicates()
                .noneMatch(text -> text.startsWith("Gone"));
        assertThat(merging.textsAt(loser)).contains("Visit 0", "Visit 1");
        Site.soon()
                .until(() -> Stream.of(loser, survivor)
                        .allMatch(business ->
                                counted(business) == merging.textsAt(business).size()));
        return killed;
    }

    /** As a start or an undoing leaves it, but already claimed, so that the fleet's worker keeps off. */
    private Merge take(DocketId id, String loser, String survivor, Merge.Status status) {
        databases
                .global()
                .change(sql -> sql.sql("""
                        INSERT INTO business_merge VALUES (?, ?, ?, ?, now(), now(), now() + interval '1 hour')
                        ON CONFLICT (id) DO UPDATE SET status = excluded.status, changed_at = now(), claimed_until = excluded.claimed_until""")
                        .params(id.value(), loser, survivor, status.id())
                        .update());
        return new Merges(databases, new Turns(databases, Clock.systemUTC()), Clock.systemUTC())
                .find(id)
                .orElseThrow();
    }

    private boolean interrupt(Merge merge, int step, List<Writer> writers) {
        AtomicInteger steps = new AtomicInteger();
        writers.forEach(Writer::start);
        try {
            new MergeRun(databases, Clock.systemUTC(), merge, () -> {
                        if (steps.getAndIncrement() == step) {
                            throw new Killed();
                        }
                    })
                    .run();
            return false;
        } catch (Killed e) {
            databases
                    .global()
                    .change(sql -> sql.sql("UPDATE business_merge SET claimed_until = now() WHERE id = ?")
                            .param(merge.id().value())
                            .update());
            return true;
        }
    }

    private int counted(String business) {
        return new Businesses(databases)
                .findAll(List.of(new BusinessId(business)))
                .get(0)
                .histogram()
                .rating()
                .reviewCount();
    }

    /** Has reviewed both, or only the loser if they are to delete it, and keeps writing to one of the two ids. */
    private final class Writer {
        private final String business;
        private final boolean deletes;
        private final Api api;
        private final String name = "W" + UUID.randomUUID().toString().substring(0, 6);
        private final AtomicBoolean stopped = new AtomicBoolean();
        private CompletableFuture<String> last;

        Writer(String business, String other, boolean deletes) {
            this.business = business;
            this.deletes = deletes;
            this.api = site.anyone();
            if (!deletes) {
                api.review(other, 1, name + " elsewhere").ok();
            }
            api.review(business, 2, (deletes ? "Gone " : "") + name).ok();
        }

        void start() {
            last = CompletableFuture.supplyAsync(this::write, work -> new Thread(work).start());
        }

        void finish() {
            stopped.set(true);
            last.join();
        }

        Stream<String> acknowledged() {
            return Stream.ofNullable(last.join());
        }

        private String write() {
            String text = null;
            for (int i = 0; i == 0 || (i < 10 && !stopped.get()); i++) {
                text = (deletes ? "Gone " : "") + name + " " + i;
                Map<String, Object> body = Map.of("stars", 3, "text", text);
                untilAnswered("PUT", body).ok();
                if (deletes) {
                    untilAnswered("DELETE", null).expect(204);
                }
            }
            return deletes ? null : text;
        }

        private Answer untilAnswered(String method, Object body) {
            Api keyed = api.underKey(UUID.randomUUID().toString());
            return Stream.generate(() -> keyed.send(method, "/v1/businesses/" + business + "/reviews/me", body))
                    .limit(10)
                    .filter(answer -> answer.status() != 503)
                    .findFirst()
                    .orElseThrow();
        }
    }
}
