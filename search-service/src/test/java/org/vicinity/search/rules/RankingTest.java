package org.vicinity.search.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.places.Rating;
import org.vicinity.search.understanding.Readings;
import org.vicinity.searchindex.PlaceCard;

/** Each rule of the relevance order, shown with two places. */
class RankingTest {
    private static final GeoPoint HERE = new GeoPoint(0, 0);
    private static final Rating GOOD = new Rating(450, 100);
    private static final Rating FAIR = new Rating(350, 100);

    @Test
    void atEqualRatingsTheNearerWins() {
        assertThat(first(2000, null, place("Far", 300, GOOD), place("Near", 200, GOOD)))
                .isEqualTo("Near");
    }

    @Test
    void aBetterRatingIsWorthAShortWalkButNotALongOne() {
        assertThat(first(2000, null, place("Fair", 0, FAIR), place("Good", 200, GOOD)))
                .isEqualTo("Good");
        assertThat(first(2000, null, place("Good", 1000, GOOD), place("Fair", 0, FAIR)))
                .isEqualTo("Fair");
    }

    @Test
    void inTheCountryAKilometreHardlyCounts() {
        assertThat(first(30_000, null, place("Fair", 0, FAIR), place("Good", 1000, GOOD)))
                .isEqualTo("Good");
    }

    @Test
    void anUnreviewedPlaceRanksBetweenAGoodOneAndAFairOne() {
        assertThat(first(2000, null, place("Fair", 0, FAIR), place("New", 0, Rating.NONE)))
                .isEqualTo("New");
        assertThat(first(2000, null, place("New", 0, Rating.NONE), place("Good", 0, GOOD)))
                .isEqualTo("Good");
    }

    @Test
    void aWordInTheNameBeatsOneInTheCategoryAndTheWholeNameBeatsBoth() {
        assertThat(first(2000, "ramen", place("Ichi", 0, GOOD), place("Ramen Ya", 0, GOOD)))
                .isEqualTo("Ramen Ya");
        assertThat(first(2000, "ramen ya", place("Ramen Ya Two", 0, GOOD), place("Ramen Ya", 0, FAIR)))
                .isEqualTo("Ramen Ya");
    }

    @Test
    void aNameTypedInFullIsWorthAKilometreUnlessItNamesACategory() {
        assertThat(first(2000, "ichi", place("Ichi Ban", 0, GOOD), place("Ichi", 1000, FAIR)))
                .isEqualTo("Ichi");
        assertThat(first(2000, "ramen", place("Ramen", 1000, GOOD), place("Ichi", 0, GOOD)))
                .isEqualTo("Ichi");
    }

    @Test
    void aNameInAnotherTradeRanksBelowTheCategory() {
        assertThat(first(2000, "park", place("Park Ramen", 0, GOOD), place("Common", 500, FAIR, "park")))
                .isEqualTo("Common");
    }

    @Test
    void aWholeWordBeatsAnUnfinishedOne() {
        assertThat(first(2000, "quorb", place("Quorbington Arms", 0, GOOD), place("Quorb Arms", 500, FAIR)))
                .isEqualTo("Quorb Arms");
    }

    private static String first(double radiusM, String typed, PlaceCard... cards) {
        SearchFilters filters = new SearchFilters(
                typed == null ? null : Readings.of(typed).textQuery(),
                PlaceFilter.ANY,
                List.of(),
                false,
                Instant.EPOCH);
        SearchQuery search = new SearchQuery(new CircleArea(HERE, radiusM), filters, ResultOrder.RELEVANCE);
        return Stream.of(cards)
                .flatMap(card -> search.evaluate(new SearchCandidate(card), search.textMatch(card)).stream())
                .min(Comparator.comparing(SearchMatch::sortKey))
                .orElseThrow()
                .card()
                .name();
    }

    /** All have one id, so that a tie goes to the first, which is never the expected one. */
    private static PlaceCard place(String name, double metresNorth, Rating rating) {
        return place(name, metresNorth, rating, "ramen");
    }

    private static PlaceCard place(String name, double metresNorth, Rating rating, String category) {
        GeoPoint point = new GeoPoint(Math.toDegrees(metresNorth / GeoPoint.EARTH_RADIUS_M), 0);
        return new PlaceCard(
                "id",
                name,
                List.of(),
                Address.NONE,
                List.of(),
                point,
                List.of(category),
                null,
                rating,
                rating.bayesian(Rating.DEFAULT_MEAN),
                null,
                "UTC",
                null,
                null,
                List.of(),
                null,
                List.of());
    }
}
