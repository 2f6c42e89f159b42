package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.BackgroundSearchLoad;
import org.vicinity.system.site.TestFleet;
import tools.jackson.databind.JsonNode;

/** For any origin, filter and sort, the concatenated result pages equal a brute-force scan of PostgreSQL. */
class ExactSearchIT {
    /**
     * Places cluster at a city, the antimeridian, a corner of four routing regions on the equator, the pole, and a time
     * zone border.
     */
    private static final List<GeoPoint> HUBS = List.of(
            new GeoPoint(52.52, 13.4),
            new GeoPoint(66, 180),
            new GeoPoint(0, 0),
            new GeoPoint(89.99, 20),
            new GeoPoint(42.04, -8.64));

    private static final List<String> WORDS = ReferenceTexts.WORDS;
    private static final List<Attribute> ATTRIBUTES =
            List.of(Attribute.WHEELCHAIR, Attribute.TAKEAWAY, Attribute.get("wifi"), Attribute.get("dogs"));
    private static final List<String> CATEGORIES =
            List.of("ramen", "sushi", "pizza", "coffee", "bakery", "pub", "restaurant", "shop");
    private static final List<String> HOURS = List.of(
            "",
            "24/7",
            "Mo-Fr 09:00-17:00",
            "18:00-02:00",
            "Sa,Su 10:00-14:00; PH off",
            "May-Sep 08:00-20:00",
            "Su 20:00-04:00; Dec 24-26 off");

    private static final TestFleet FLEET = TestFleet.get();
    private static BruteForce everything;

    @BeforeAll
    static void scatterPlaces() {
        Random random = new Random(1);
        List<SourcedListing> places = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            GeoPoint point = i % 10 == 9 ? places.get(i - 1).listing().point() : randomPoint(random);
            places.add(new SourcedListing(
                    "scatter:" + i,
                    new Listing(
                            pick(random, WORDS) + (random.nextBoolean() ? "" : " " + pick(random, WORDS)),
                            point,
                            List.of(pick(random, CATEGORIES), pick(random, CATEGORIES)),
                            Address.NONE,
                            pick(random, HOURS),
                            random.nextInt(5) == 0 ? null : 1 + random.nextInt(4),
                            null,
                            null,
                            i % 50 == 49 ? ClosureStatus.PERMANENTLY : null,
                            Map.of(),
                            ATTRIBUTES.stream()
                                    .filter(any -> random.nextInt(3) > 0)
                                    .toList()),
                    null));
        }
        Map<String, BusinessId> ids = new ListingImport(
                        FLEET.connection().databases(), TestFleet.LOCALITIES, Clock.systemUTC())
                .write(places, null)
                .idsBySource();
        for (SourcedListing place : places.subList(0, 600)) {
            FLEET.rate(
                    ids.get(place.sourceId()).value(),
                    random.ints(1 + random.nextInt(6), 2, 6).boxed().toList());
        }
        FLEET.awaitProjections();
        everything = new BruteForce(FLEET.connection().databases());
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 12, 13, 14})
    void thePagesJoinedEqualABruteForceScan(int seed) {
        Random random = new Random(seed);
        int matches = 0;
        for (int i = 0; i < 75; i++) {
            BruteForce.ReferenceQuery question = randomQuery(random);
            List<String> expected = everything.search(question);
            int limit = Math.min(100, 1 + random.nextInt(5) + expected.size() / 6);

            List<JsonNode> found = FLEET.visitor().all("/v1/search?" + question.query() + "&limit=" + limit, "results");

            assertThat(found.stream().map(result -> result.get("business_id").asString()))
                    .as(question.query())
                    .containsExactlyElementsOf(expected);
            if (i % 2 == 0) {
                assertCounts(question, expected.size(), i / 4);
            }
            matches += expected.size();
        }
        assertThat(matches).as("the questions find enough to mean something").isGreaterThan(1000);
    }

    @Test
    void theCellCacheEqualsABruteForceScanToo() {
        Random random = new Random(15);
        List<BruteForce.ReferenceQuery> questions = Stream.generate(() -> randomQuery(random))
                .filter(asked -> asked.origin().lat() < 70)
                .filter(asked -> asked.box() == null
                        ? asked.radiusM() <= 20_000
                        : asked.box().heightM() <= 40_000)
                .limit(100)
                .toList();
        int matches = 0;
        try (BackgroundSearchLoad load = new BackgroundSearchLoad()) {
            for (BruteForce.ReferenceQuery question : questions) {
                List<String> expected =
                        everything.search(question).stream().limit(30).toList();

                JsonNode found = load.awaitCached("/v1/search?" + question.query() + "&limit=30")
                        .ok();

                assertThat(ApiResponse.each(found.get("results"), "business_id"))
                        .as(question.query())
                        .isEqualTo(expected);
                matches += expected.size();
            }
        }
        assertThat(matches).as("the questions find enough to mean something").isGreaterThan(1000);
    }

    private static void assertCounts(BruteForce.ReferenceQuery question, int total, int zoom) {
        JsonNode page = FLEET.visitor()
                .get("/v1/search?" + question.query() + "&limit=1&total=true&facets=category")
                .ok();
        assertThat(page.get("total").asInt()).as(question.query()).isEqualTo(total);
        assertThat(page.get("total_is_exact").asBoolean()).isTrue();
        assertThat(page.at("/facets/category")
                        .valueStream()
                        .collect(Collectors.toMap(
                                it -> it.get("id").asString(),
                                it -> it.get("count").asLong())))
                .isEqualTo(everything.countByCategory(question));
        if (question.box() != null) {
            JsonNode clusters = FLEET.visitor()
                    .get("/v1/search/clusters?" + question.filters() + "&zoom=" + zoom)
                    .ok()
                    .get("clusters");
            assertThat(clusters)
                    .hasSizeLessThanOrEqualTo(1000)
                    .allMatch(it -> it.has("business_id") == (it.get("count").asInt() == 1));
            assertThat(clusters.valueStream()
                            .mapToInt(it -> it.get("count").asInt())
                            .sum())
                    .as(question.query())
                    .isEqualTo(total);
        }
    }

    /** A text that finds nothing gives way, which other tests cover. */
    private static BruteForce.ReferenceQuery randomQuery(Random random) {
        return Stream.generate(() -> anyQuery(random))
                .filter(asked ->
                        asked.text() == null || !everything.search(asked).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static BruteForce.ReferenceQuery anyQuery(Random random) {
        GeoPoint origin = randomPoint(random);
        double half = Math.pow(10, -2 + 2.5 * random.nextDouble());
        double turns = 360.0 * (random.nextInt(3) - 1);
        return new BruteForce.ReferenceQuery(
                origin,
                Math.min(100_000, Math.round(Math.pow(10, 2.5 + 2.7 * random.nextDouble()))),
                random.nextInt(3) > 0
                        ? null
                        : new BruteForce.Viewport(
                                origin.lat() - half,
                                origin.lng() - half + turns,
                                Math.min(90, origin.lat() + half),
                                origin.lng() + half + turns),
                random.nextBoolean() ? null : pick(random, ReferenceTexts.ALL),
                random.nextInt(3) > 0 ? List.of() : List.of(pick(random, CATEGORIES), pick(random, CATEGORIES)),
                ATTRIBUTES.stream().filter(any -> random.nextInt(10) == 0).toList(),
                random.nextInt(4) > 0 ? 0 : 25 + random.nextInt(25),
                random.nextInt(4) > 0 ? List.of() : List.of(1 + random.nextInt(4), 1 + random.nextInt(4)),
                random.nextInt(3) > 0
                        ? null
                        : Instant.parse("2026-01-01T00:00:00Z").plus(Duration.ofMinutes(30L * random.nextInt(17_520))),
                pick(random, List.of("relevance", "distance", "rating")));
    }

    /** A random point between metres and a hundred kilometres from one of the hubs. */
    private static GeoPoint randomPoint(Random random) {
        GeoPoint hub = pick(random, HUBS);
        double spread = Math.pow(10, -4 * random.nextDouble());
        double lat = hub.lat() + spread * random.nextGaussian() / 2;
        return new GeoPoint(
                lat > 90 ? 180 - lat : lat,
                GeoPoint.wrapLng(hub.lng() + spread * random.nextGaussian() + (lat > 90 ? 180 : 0)));
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
