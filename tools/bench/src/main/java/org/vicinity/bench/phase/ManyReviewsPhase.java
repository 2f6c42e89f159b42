package org.vicinity.bench.phase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.load.TimedResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/**
 * Compares latencies at the business with 50,000 reviews and the one with 50, alternating between them one request at a
 * time.
 *
 * @param medianRatios many divided by few, for each operation
 * @param firstWalkRatios the same for paging before the warm-up, when only the smaller business's rows are in the
 *     database's cache
 */
public record ManyReviewsPhase(
        boolean held,
        Map<String, Double> medianRatios,
        Map<String, Double> firstWalkRatios,
        Map<String, ResponseStats.Figures> many,
        Map<String, ResponseStats.Figures> few) {
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 25;
    private static final int PAGES_PER_ROUND = 2;
    private static final int WALKS = 6;

    /** Allows for the noise in medians of a few dozen requests that take milliseconds. */
    private static final double MAX_LATENCY_RATIO = 1.5;

    private static final class BusinessVisitor {
        private final BenchContext context;
        private final int place;
        private final Map<String, ResponseStats> statsByOperation = new TreeMap<>();
        private final Map<String, String> cursors = new HashMap<>();

        BusinessVisitor(BenchContext context, int place) {
            this.context = context;
            this.place = place;
        }

        void visit() {
            CompletableFuture<SimulatedReviewers.WriteResult> written = new CompletableFuture<>();
            if (context.reviewers()
                    .writeOne(place, System.nanoTime(), ThreadLocalRandom.current(), written::complete)) {
                count("review", written.orTimeout(1, TimeUnit.MINUTES).join().response());
            }
            get("open", "");
            get("first_reviews", "/reviews");
            readPages();
        }

        void reset() {
            statsByOperation.clear();
            cursors.clear();
        }

        void readPages() {
            for (int page = 0; page < PAGES_PER_ROUND; page++) {
                readNextPage("newest");
                readNextPage("useful");
            }
        }

        /** Counts only full pages that follow a cursor, since no cache holds those. */
        private void readNextPage(String sort) {
            String cursor = cursors.remove(sort);
            TimedResponse response = fetch(
                    "/reviews?sort=" + sort + (cursor == null ? "" : "&cursor=" + URLEncoder.encode(cursor, UTF_8)));
            JsonNode next = response.isOk() ? response.json().path("next_cursor") : NullNode.getInstance();
            if (next.isString()) {
                cursors.put(sort, next.stringValue());
            }
            if (!response.isOk() || (cursor != null && next.isString())) {
                count("page_" + sort, response);
            }
        }

        private void get(String operation, String path) {
            count(operation, fetch(path));
        }

        private TimedResponse fetch(String path) {
            return context.gateway().sendAndWait(LoadRequest.get("visit", RequestFactory.pathOf(place) + path, ""));
        }

        private void count(String operation, TimedResponse response) {
            statsByOperation
                    .computeIfAbsent(operation, none -> new ResponseStats())
                    .add(response);
        }
    }

    public static ManyReviewsPhase measure(BenchContext context) {
        BusinessVisitor many = new BusinessVisitor(context, context.world().placeWithManyReviews());
        BusinessVisitor few = new BusinessVisitor(context, context.world().placeWithFewReviews());
        Map<String, Double> firstWalk = walk(many, few);
        for (int walk = 1; walk < WALKS; walk++) {
            walk(many, few);
        }
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            if (round == 0) {
                many.statsByOperation.clear();
                few.statsByOperation.clear();
            }
            alternate(round, many, few).forEach(BusinessVisitor::visit);
        }
        Map<String, Double> ratios = ratios(many, few);
        boolean held = ratios.values().stream().allMatch(ratio -> ratio < MAX_LATENCY_RATIO)
                && many.statsByOperation.values().stream().allMatch(stats -> stats.errors() == 0);
        return new ManyReviewsPhase(
                held,
                ratios,
                firstWalk,
                BenchContext.figures(many.statsByOperation),
                BenchContext.figures(few.statsByOperation));
    }

    /** Reads the pages that will be timed, without writing anything. */
    private static Map<String, Double> walk(BusinessVisitor many, BusinessVisitor few) {
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            alternate(round, many, few).forEach(BusinessVisitor::readPages);
        }
        Map<String, Double> ratios = ratios(many, few);
        many.reset();
        few.reset();
        return ratios;
    }

    private static List<BusinessVisitor> alternate(int round, BusinessVisitor many, BusinessVisitor few) {
        return round % 2 == 0 ? List.of(many, few) : List.of(few, many);
    }

    private static Map<String, Double> ratios(BusinessVisitor many, BusinessVisitor few) {
        Map<String, Double> ratios = new TreeMap<>();
        many.statsByOperation.forEach((operation, stats) -> ratios.put(
                operation,
                stats.latencyMs(50)
                        / few.statsByOperation
                                .getOrDefault(operation, new ResponseStats())
                                .latencyMs(50)));
        return ratios;
    }
}
