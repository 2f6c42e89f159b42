package org.vicinity.bench.insights;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.vicinity.activity.VisitorAction;

/**
 * Generates a seeded stream of visitor actions over two days, and counts them for comparison. One action in 20 is sent
 * again, up to 100,000 actions later, and one visit in 50 arrives up to two days late.
 */
final class VisitorActionGenerator {
    private static final long SEED = 20_270_630;
    private static final Duration SPAN = Duration.ofDays(2);
    private static final int MAX_ACTIONS_PER_VISIT = 5;
    private static final int DUPLICATE_WINDOW = 100_000;
    private static final int CHUNK_SIZE = 10_000;
    private static final List<VisitorAction.Kind> KINDS = List.of(
            VisitorAction.Kind.VIEW,
            VisitorAction.Kind.CALL,
            VisitorAction.Kind.DIRECTIONS,
            VisitorAction.Kind.WEBSITE);

    private final Map<BusinessDay, long[]> counts = new HashMap<>();
    private long duplicates;
    private long late;

    record BusinessDay(String business, String day) {}

    /** @param end the time of the last visit */
    void send(int distinct, InsightsPlaces places, Instant end, Consumer<List<VisitorAction>> out) {
        SplittableRandom random = new SplittableRandom(SEED);
        // Visit ids differ in each run, since the fleet remembers those of the previous run.
        long firstVisit = VisitorAction.hashVisitId(places.places().get(0).id().value());
        VisitorAction[] recent = new VisitorAction[DUPLICATE_WINDOW];
        List<VisitorAction> chunk = new ArrayList<>();
        int generated = 0;
        for (long visit = firstVisit; generated < distinct; visit++) {
            int town = random.nextInt(InsightsPlaces.TOWNS);
            boolean isLate = random.nextInt(50) == 0;
            Instant at = end.minusMillis(SPAN.toMillis() * (distinct - generated) / distinct
                    + (isLate ? random.nextLong(SPAN.toMillis()) : 0));
            InsightsPlaces.Place place = null;
            for (int left = 1 + random.nextInt(MAX_ACTIONS_PER_VISIT); left > 0 && generated < distinct; left--) {
                int kind = place == null || random.nextInt(4) > 0 ? 0 : 1 + random.nextInt(KINDS.size() - 1);
                place = kind == 0 || place == null ? places.pickPopular(town, random) : place;
                LocalDate day = LocalDate.ofInstant(at, place.zone());
                VisitorAction action =
                        new VisitorAction(random.nextLong(), visit, place.id(), KINDS.get(kind), at, day, null);
                counts.computeIfAbsent(
                                new BusinessDay(place.id().value(), day.toString()), any -> new long[KINDS.size()])[
                        kind]++;
                late += isLate ? 1 : 0;
                recent[generated++ % DUPLICATE_WINDOW] = action;
                chunk.add(action);
                if (random.nextInt(20) == 0) {
                    chunk.add(recent[random.nextInt(Math.min(generated, DUPLICATE_WINDOW))]);
                    duplicates++;
                }
            }
            if (chunk.size() >= CHUNK_SIZE || generated == distinct) {
                out.accept(chunk);
                chunk = new ArrayList<>();
            }
        }
    }

    /** Views, calls, directions and website clicks, for each place and day that has any. */
    Map<BusinessDay, List<Long>> expectedCounts() {
        Map<BusinessDay, List<Long>> figures = new HashMap<>();
        counts.forEach(
                (key, kinds) -> figures.put(key, Arrays.stream(kinds).boxed().toList()));
        return figures;
    }

    long duplicates() {
        return duplicates;
    }

    long late() {
        return late;
    }
}
