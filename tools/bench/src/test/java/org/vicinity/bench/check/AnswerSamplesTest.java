package org.vicinity.bench.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.world.BenchQuery;
import org.vicinity.bench.world.GeneratedCity;
import org.vicinity.bench.world.GeneratedIds;
import org.vicinity.bench.world.GeneratedPlace;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.bench.world.LatLon;
import org.vicinity.bench.world.QueryGenerator;
import org.vicinity.bench.world.StarTotals;
import org.vicinity.places.GeoPoint;

/** Injects each kind of error into a correct answer, and expects the check to find it. */
class AnswerSamplesTest {
    private static final GeneratedWorld WORLD = new GeneratedWorld(50_000);
    private static final Instant NOW = Instant.parse("2027-01-05T12:10:30Z");
    private static final long SECOND = 1_000_000_000;
    private static final TimedResponse OK = new TimedResponse(200, "", false, "", 100 * SECOND, 101 * SECOND);
    private static final GeneratedCity CITY = WORLD.city(WORLD.firstTenth());
    private static final BenchQuery WIDE = new BenchQuery(CITY, CITY.centre(), 10_000, null, null, 0, false);
    private static final BenchQuery SELECTIVE = new BenchQuery(CITY, CITY.centre(), 2000, null, "restaurant", 40, true);

    private final ExpectedRatings ratings = new ExpectedRatings(WORLD);
    private boolean settled;

    @Test
    void rightAnswersPass() {
        QueryGenerator queryGenerator = QueryGenerator.among(WORLD, WORLD.size(), new SplittableRandom(3));
        for (int i = 0; i < 10; i++) {
            for (BenchQuery query :
                    List.of(queryGenerator.selective(), queryGenerator.wide(), queryGenerator.viewport())) {
                assertThat(errorsIn(query, best(query, 20))).isEmpty();
            }
        }
    }

    @Test
    void aPlaceThatIsLeftOutIsFound() {
        List<ReturnedPlace> answer = best(WIDE, 21);
        ReturnedPlace dropped = answer.remove(19);

        assertThat(errorsIn(WIDE, answer)).endsWith("leaves out " + dropped.id());
        assertThat(errorsIn(WIDE, best(WIDE, 19))).contains("leaves out");
        assertThat(errorsIn(WIDE, List.of())).contains("leaves out");
    }

    @Test
    void aWrongOrderARepeatAndASurplusAreFound() {
        List<ReturnedPlace> swapped = best(WIDE, 20);
        Collections.swap(swapped, 4, 5);
        List<ReturnedPlace> repeating = best(WIDE, 20);
        repeating.set(5, repeating.get(4));

        assertThat(errorsIn(WIDE, swapped)).contains("too low");
        assertThat(errorsIn(WIDE, repeating)).contains("twice");
        assertThat(errorsIn(WIDE, best(WIDE, 21))).contains("21 results");
    }

    @Test
    void eachFilterThatIsIgnoredIsFound() {
        LatLon centre = CITY.centre();
        BenchQuery.BoundingBox box = new BenchQuery.BoundingBox(centre.moved(-20, -20), centre.moved(20, 20));

        assertThat(List.of(
                        errorsIn(SELECTIVE, best(new BenchQuery(CITY, centre, 2000, null, null, 40, true), 20)),
                        errorsIn(SELECTIVE, best(new BenchQuery(CITY, centre, 2000, null, "restaurant", 0, true), 20)),
                        errorsIn(
                                SELECTIVE, best(new BenchQuery(CITY, centre, 2000, null, "restaurant", 40, false), 20)),
                        errorsIn(new BenchQuery(CITY, centre, 50, null, "restaurant", 40, true), best(SELECTIVE, 20)),
                        errorsIn(new BenchQuery(CITY, centre, 0, box, "restaurant", 40, true), best(SELECTIVE, 20))))
                .allMatch(fault -> fault.contains("does not match"));
    }

    @Test
    void wrongFactsAreFound() {
        ReturnedPlace it = best(SELECTIVE, 1).get(0);
        Map<String, ReturnedPlace> planted = Map.of(
                "unknown",
                        new ReturnedPlace("z".repeat(20), it.name(), it.spot(), it.category(), it.stars(), it.live()),
                "misdescribes", new ReturnedPlace(it.id(), "Other", it.spot(), it.category(), it.stars(), it.live()),
                "is_open", with(it, it.stars(), new ReturnedPlace.Live(it.live().distanceM(), false)),
                "distance",
                        with(it, it.stars(), new ReturnedPlace.Live(it.live().distanceM() + 0.2, true)),
                "gives", with(it, it.stars().plus(5), it.live()));

        planted.forEach((fault, returned) ->
                assertThat(errorsIn(SELECTIVE, List.of(returned))).contains(fault));
    }

    @Test
    void aReviewInFlightMayCountOrNotButOnlyWithItsOwnStars() {
        ReturnedPlace first = best(WIDE, 1).get(0);
        ratings.recordSent(GeneratedIds.numberOf(first.id()), 5, 90 * SECOND).acknowledge(91 * SECOND);

        assertThat(errorsWithFirstRated(first.stars())).isEmpty();
        assertThat(errorsWithFirstRated(first.stars().plus(5))).isEmpty();
        assertThat(errorsWithFirstRated(first.stars().plus(4))).contains("gives");
        settled = true;
        assertThat(errorsWithFirstRated(first.stars())).contains("gives");
        assertThat(errorsWithFirstRated(first.stars().plus(5))).isEmpty();
    }

    @Test
    void anOldReviewMustCountAndOneThatWasSentLaterMustNot() {
        ReturnedPlace first = best(WIDE, 1).get(0);
        ratings.recordSent(GeneratedIds.numberOf(first.id()), 5, 60 * SECOND).acknowledge(61 * SECOND);
        ratings.recordSent(GeneratedIds.numberOf(first.id()), 5, 102 * SECOND);

        assertThat(errorsWithFirstRated(first.stars())).contains("gives");
        assertThat(errorsWithFirstRated(first.stars().plus(5))).isEmpty();
        assertThat(errorsWithFirstRated(first.stars().plus(5).plus(5))).contains("gives");
    }

    @Test
    void aPlaceMayBeLeftOutIfReviewsInFlightCouldSinkIt() {
        List<ReturnedPlace> answer = best(WIDE, 21);
        int place = GeneratedIds.numberOf(answer.remove(10).id());
        ratings.recordSent(place, 5, 99 * SECOND);
        assertThat(errorsIn(WIDE, answer)).contains("leaves out");

        IntStream.range(0, 1000).forEach(nth -> ratings.recordSent(place, 1, 99 * SECOND));
        assertThat(errorsIn(WIDE, answer)).isEmpty();
    }

    @Test
    void aPageOfAnotherPlaceARefusalAndNonsenseAreWrongButAnOutageIsNot() {
        GeneratedPlace place = WORLD.place(WORLD.placeWithFewReviews());
        String page = """
                {"id": "%s", "name": "%s", "lat": %s, "lng": %s, "categories": ["%s"], "rating": %s, "review_count": 50,
                 "is_open": %s}""".formatted(
                        place.id(),
                        place.name(),
                        place.location().lat(),
                        place.location().lng(),
                        place.category().id(),
                        place.stars().sum() / 50.0,
                        WORLD.isOpen(WORLD.placeWithFewReviews(), NOW));
        AnswerSamples samples = samples();

        samples.recordPage(WORLD.placeWithFewReviews(), new TimedResponse(200, "", false, page, 0, 1));
        samples.recordPage(1, TimedResponse.withoutBody(503, 0));
        assertThat(samples.check().wrongAnswers()).isZero();
        samples.recordPage(1, new TimedResponse(200, "", false, page, 0, 1));
        samples.recordPage(1, new TimedResponse(404, "", false, "", 0, 1));
        samples.recordPage(1, new TimedResponse(200, "", false, "{}", 0, 1));
        assertThat(samples.check().wrongAnswers()).isEqualTo(3);
        assertThat(samples.check().checked()).isEqualTo(Map.of("page", 4));
    }

    private String errorsWithFirstRated(StarTotals stars) {
        List<ReturnedPlace> answer = best(WIDE, 20);
        answer.set(0, with(answer.get(0), stars, answer.get(0).live()));
        return errorsIn(WIDE, answer);
    }

    private String errorsIn(BenchQuery query, List<ReturnedPlace> answer) {
        AnswerSamples samples = samples();
        samples.recordSearch("search", query, OK, AnswerSamples.EXACT_TOLERANCE_M, () -> answer);
        return String.join("", samples.check().examples());
    }

    private AnswerSamples samples() {
        AnswerSamples samples = new AnswerSamples(WORLD, ratings, Clock.fixed(NOW, ZoneOffset.UTC));
        if (settled) {
            samples.markWritesSettled();
        }
        return samples;
    }

    private static ReturnedPlace with(ReturnedPlace returned, StarTotals stars, ReturnedPlace.Live live) {
        return new ReturnedPlace(returned.id(), returned.name(), returned.spot(), returned.category(), stars, live);
    }

    /** The expected results, found by sorting with the product's geometry. */
    private static List<ReturnedPlace> best(BenchQuery query, int limit) {
        GeoPoint centre = new GeoPoint(query.centre().lat(), query.centre().lng());
        LatLon from = query.bounds().southWest();
        LatLon to = query.bounds().northEast();
        return IntStream.range(0, WORLD.size())
                .filter(n -> WORLD.lat(n) >= from.lat() && WORLD.lat(n) <= to.lat())
                .filter(n -> WORLD.lng(n) >= from.lng() && WORLD.lng(n) <= to.lng())
                .filter(n ->
                        query.category() == null || WORLD.category(n).within().contains(query.category()))
                .filter(n -> WORLD.stars(n).tenths() >= query.minTenths())
                .filter(n -> !query.openNow() || Boolean.TRUE.equals(WORLD.isOpen(n, NOW)))
                .mapToObj(WORLD::place)
                .map(it -> new ReturnedPlace(
                        it.id(),
                        it.name(),
                        it.location(),
                        it.category().id(),
                        it.stars(),
                        new ReturnedPlace.Live(
                                centre.metresTo(new GeoPoint(
                                        it.location().lat(), it.location().lng())),
                                WORLD.isOpen(GeneratedIds.numberOf(it.id()), NOW))))
                .filter(it -> query.box() != null || it.live().distanceM() <= query.radiusM())
                .sorted(Comparator.comparingDouble(it -> -it.stars().bayesian()
                        * Math.pow(0.5, Math.pow(it.live().distanceM() / query.scaleM(), 2))))
                .limit(limit)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
