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
import org.vicinity.bench.load.Reply;
import org.vicinity.bench.world.City;
import org.vicinity.bench.world.Demand;
import org.vicinity.bench.world.Ids;
import org.vicinity.bench.world.Place;
import org.vicinity.bench.world.Question;
import org.vicinity.bench.world.Spot;
import org.vicinity.bench.world.Stars;
import org.vicinity.bench.world.World;
import org.vicinity.places.GeoPoint;

/** Plants each kind of fault in a right answer. */
class SamplesTest {
    private static final World WORLD = new World(50_000);
    private static final Instant NOW = Instant.parse("2027-01-05T12:10:30Z");
    private static final long SECOND = 1_000_000_000;
    private static final Reply OK = new Reply(200, "", false, "", 100 * SECOND, 101 * SECOND);
    private static final City CITY = WORLD.city(WORLD.firstTenth());
    private static final Question WIDE = new Question(CITY, CITY.centre(), 10_000, null, null, 0, false);
    private static final Question SELECTIVE = new Question(CITY, CITY.centre(), 2000, null, "restaurant", 40, true);

    private final Ratings ratings = new Ratings(WORLD);
    private boolean settled;

    @Test
    void rightAnswersPass() {
        Demand demand = Demand.among(WORLD, WORLD.size(), new SplittableRandom(3));
        for (int i = 0; i < 10; i++) {
            for (Question question : List.of(demand.selective(), demand.wide(), demand.viewport())) {
                assertThat(faults(question, best(question, 20))).isEmpty();
            }
        }
    }

    @Test
    void aPlaceThatIsLeftOutIsFound() {
        List<Shown> answer = best(WIDE, 21);
        Shown dropped = answer.remove(19);

        assertThat(faults(WIDE, answer)).endsWith("leaves out " + dropped.id());
        assertThat(faults(WIDE, best(WIDE, 19))).contains("leaves out");
        assertThat(faults(WIDE, List.of())).contains("leaves out");
    }

    @Test
    void aWrongOrderARepeatAndASurplusAreFound() {
        List<Shown> swapped = best(WIDE, 20);
        Collections.swap(swapped, 4, 5);
        List<Shown> repeating = best(WIDE, 20);
        repeating.set(5, repeating.get(4));

        assertThat(faults(WIDE, swapped)).contains("too low");
        assertThat(faults(WIDE, repeating)).contains("twice");
        assertThat(faults(WIDE, best(WIDE, 21))).contains("21 results");
    }

    @Test
    void eachFilterThatIsIgnoredIsFound() {
        Spot centre = CITY.centre();
        Question.Box box = new Question.Box(centre.moved(-20, -20), centre.moved(20, 20));

        assertThat(List.of(
                        faults(SELECTIVE, best(new Question(CITY, centre, 2000, null, null, 40, true), 20)),
                        faults(SELECTIVE, best(new Question(CITY, centre, 2000, null, "restaurant", 0, true), 20)),
                        faults(SELECTIVE, best(new Question(CITY, centre, 2000, null, "restaurant", 40, false), 20)),
                        faults(new Question(CITY, centre, 50, null, "restaurant", 40, true), best(SELECTIVE, 20)),
                        faults(new Question(CITY, centre, 0, box, "restaurant", 40, true), best(SELECTIVE, 20))))
                .allMatch(fault -> fault.contains("does not match"));
    }

    @Test
    void wrongFactsAreFound() {
        Shown it = best(SELECTIVE, 1).get(0);
        Map<String, Shown> planted = Map.of(
                "unknown", new Shown("z".repeat(20), it.name(), it.spot(), it.category(), it.stars(), it.live()),
                "misdescribes", new Shown(it.id(), "Other", it.spot(), it.category(), it.stars(), it.live()),
                "is_open", with(it, it.stars(), new Shown.Live(it.live().distanceM(), false)),
                "distance", with(it, it.stars(), new Shown.Live(it.live().distanceM() + 0.2, true)),
                "gives", with(it, it.stars().plus(5), it.live()));

        planted.forEach(
                (fault, shown) -> assertThat(faults(SELECTIVE, List.of(shown))).contains(fault));
    }

    @Test
    void aReviewInFlightMayCountOrNotButOnlyWithItsOwnStars() {
        Shown first = best(WIDE, 1).get(0);
        ratings.send(Ids.numberOf(first.id()), 5, 90 * SECOND).acknowledge(91 * SECOND);

        assertThat(faultsWithFirstRated(first.stars())).isEmpty();
        assertThat(faultsWithFirstRated(first.stars().plus(5))).isEmpty();
        assertThat(faultsWithFirstRated(first.stars().plus(4))).contains("gives");
        settled = true;
        assertThat(faultsWithFirstRated(first.stars())).contains("gives");
        assertThat(faultsWithFirstRated(first.stars().plus(5))).isEmpty();
    }

    @Test
    void anOldReviewMustCountAndOneThatWasSentLaterMustNot() {
        Shown first = best(WIDE, 1).get(0);
        ratings.send(Ids.numberOf(first.id()), 5, 60 * SECOND).acknowledge(61 * SECOND);
        ratings.send(Ids.numberOf(first.id()), 5, 102 * SECOND);

        assertThat(faultsWithFirstRated(first.stars())).contains("gives");
        assertThat(faultsWithFirstRated(first.stars().plus(5))).isEmpty();
        assertThat(faultsWithFirstRated(first.stars().plus(5).plus(5))).contains("gives");
    }

    @Test
    void aPlaceMayBeLeftOutIfReviewsInFlightCouldSinkIt() {
        List<Shown> answer = best(WIDE, 21);
        int place = Ids.numberOf(answer.remove(10).id());
        ratings.send(place, 5, 99 * SECOND);
        assertThat(faults(WIDE, answer)).contains("leaves out");

        IntStream.range(0, 1000).forEach(nth -> ratings.send(place, 1, 99 * SECOND));
        assertThat(faults(WIDE, answer)).isEmpty();
    }

    @Test
    void aPageOfAnotherPlaceARefusalAndNonsenseAreWrongButAnOutageIsNot() {
        Place place = WORLD.place(WORLD.littleReviewed());
        String page = """
                {"id": "%s", "name": "%s", "lat": %s, "lng": %s, "categories": ["%s"], "rating": %s, "review_count": 50,
                 "is_open": %s}""".formatted(
                        place.id(),
                        place.name(),
                        place.spot().lat(),
                        place.spot().lng(),
                        place.trade().category(),
                        place.stars().sum() / 50.0,
                        WORLD.isOpen(WORLD.littleReviewed(), NOW));
        Samples samples = samples();

        samples.keepPage(WORLD.littleReviewed(), new Reply(200, "", false, page, 0, 1));
        samples.keepPage(1, Reply.bare(503, 0));
        assertThat(samples.judge().wrongAnswers()).isZero();
        samples.keepPage(1, new Reply(200, "", false, page, 0, 1));
        samples.keepPage(1, new Reply(404, "", false, "", 0, 1));
        samples.keepPage(1, new Reply(200, "", false, "{}", 0, 1));
        assertThat(samples.judge().wrongAnswers()).isEqualTo(3);
        assertThat(samples.judge().checked()).isEqualTo(Map.of("page", 4));
    }

    private String faultsWithFirstRated(Stars stars) {
        List<Shown> answer = best(WIDE, 20);
        answer.set(0, with(answer.get(0), stars, answer.get(0).live()));
        return faults(WIDE, answer);
    }

    private String faults(Question question, List<Shown> answer) {
        Samples samples = samples();
        samples.keepSearch("search", question, OK, Samples.EXACT_M, () -> answer);
        return String.join("", samples.judge().examples());
    }

    private Samples samples() {
        Samples samples = new Samples(WORLD, ratings, Clock.fixed(NOW, ZoneOffset.UTC));
        if (settled) {
            samples.writesHaveSettled();
        }
        return samples;
    }

    private static Shown with(Shown shown, Stars stars, Shown.Live live) {
        return new Shown(shown.id(), shown.name(), shown.spot(), shown.category(), stars, live);
    }

    /** By sorting, with the product's geometry. */
    private static List<Shown> best(Question question, int limit) {
        GeoPoint centre =
                new GeoPoint(question.centre().lat(), question.centre().lng());
        Spot from = question.bounds().southWest();
        Spot to = question.bounds().northEast();
        return IntStream.range(0, WORLD.size())
                .filter(n -> WORLD.lat(n) >= from.lat() && WORLD.lat(n) <= to.lat())
                .filter(n -> WORLD.lng(n) >= from.lng() && WORLD.lng(n) <= to.lng())
                .filter(n ->
                        question.category() == null || WORLD.trade(n).within().contains(question.category()))
                .filter(n -> WORLD.stars(n).tenths() >= question.minTenths())
                .filter(n -> !question.openNow() || Boolean.TRUE.equals(WORLD.isOpen(n, NOW)))
                .mapToObj(WORLD::place)
                .map(it -> new Shown(
                        it.id(),
                        it.name(),
                        it.spot(),
                        it.trade().category(),
                        it.stars(),
                        new Shown.Live(
                                centre.metresTo(
                                        new GeoPoint(it.spot().lat(), it.spot().lng())),
                                WORLD.isOpen(Ids.numberOf(it.id()), NOW))))
                .filter(it -> question.box() != null || it.live().distanceM() <= question.radiusM())
                .sorted(Comparator.comparingDouble(it -> -it.stars().bayesian()
                        * Math.pow(0.5, Math.pow(it.live().distanceM() / question.scaleM(), 2))))
                .limit(limit)
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
