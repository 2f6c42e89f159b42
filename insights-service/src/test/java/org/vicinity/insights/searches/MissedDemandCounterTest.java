package org.vicinity.insights.searches;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.activity.search.OpenPlaceSearchCount;
import org.vicinity.activity.search.OpenPlaceSearchFilters;
import org.vicinity.activity.search.QuarterHours;
import org.vicinity.activity.search.SearchSquare;
import org.vicinity.hours.OpeningHours;
import org.vicinity.insights.dashboard.DashboardResponse.MissedDemand;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.PlaceFilter;
import org.vicinity.places.Rating;

class MissedDemandCounterTest {
    private static final ZoneId TOKYO = ZoneId.of("Asia/Tokyo");
    private static final GeoPoint HERE = new GeoPoint(35.68, 139.76);
    private static final String HOURS = "Mo-Fr 09:00-17:30";
    private static final Listing CAFE = new Listing(
            "Blue Door",
            HERE,
            List.of("cafe"),
            Address.NONE,
            HOURS,
            2,
            null,
            null,
            null,
            Map.of(),
            List.of(Attribute.TAKEAWAY));
    private static final Instant MONDAY = Instant.parse("2027-06-07T00:00:00+09:00");
    private static final long MONDAY_EVENING = quarter(0, "20:00");

    private final MissedDemandCounter counter = new MissedDemandCounter(
            CAFE,
            new Rating(8, 2),
            OpeningHours.parse(HOURS).at(HERE, TOKYO, null),
            TOKYO,
            MONDAY,
            MONDAY.plus(Duration.ofDays(1)));

    @Test
    void searchesForWhenThePlaceIsClosedAddUpByLocalHourFromMonday() {
        search(quarter(6, "23:45"), 1);
        search(quarter(0, "08:00"), 2);
        search(quarter(0, "08:45"), 4);
        search(quarter(0, "09:00"), 8);
        search(quarter(0, "17:15"), 16);
        search(quarter(0, "17:30"), 32);

        assertThat(counter.byHour())
                .containsExactly(
                        new MissedDemand("monday", 8, 6),
                        new MissedDemand("monday", 17, 32),
                        new MissedDemand("sunday", 23, 1));
    }

    @ParameterizedTest
    @CsvSource({"-1, 23:45, false", "0, 00:00, true", "0, 23:45, true", "1, 00:00, false"})
    void theDatesSelectWhenASearchWasMade(int day, String time, boolean counted) {
        counter.addIfMatching(
                new OpenPlaceSearchCount(quarter(day, time), anyPlace(MONDAY_EVENING, 1000), SearchSquare.of(HERE), 1));

        assertThat(counter.byHour()).hasSize(counted ? 1 : 0);
    }

    /** The search is 3.3 km to the north, so its 1.2 km square begins at least 2.1 km away. */
    @ParameterizedTest
    @CsvSource({"2000, false", "3400, true"})
    void aSearchCountsIfItsRadiusCouldReachThePlace(int radiusM, boolean counted) {
        counter.addIfMatching(new OpenPlaceSearchCount(
                MONDAY_EVENING, anyPlace(MONDAY_EVENING, radiusM), SearchSquare.of(new GeoPoint(35.71, 139.76)), 1));

        assertThat(counter.byHour()).hasSize(counted ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "cafe, takeaway, 2, 40, door, true",
        "bar, takeaway, 2, 40, door, false",
        "cafe, wheelchair, 2, 40, door, false",
        "cafe, takeaway, 1, 40, door, false",
        "cafe, takeaway, 2, 41, door, false",
        "cafe, takeaway, 2, 40, ramen, false"
    })
    void aSearchCountsOnlyIfThePlacePassesEveryFilter(
            String category, Attribute attribute, int price, int minRatingTenths, String word, boolean counted) {
        var filters = new OpenPlaceSearchFilters(
                new PlaceFilter(Set.of(category), Set.of(attribute), minRatingTenths, Set.of(price)),
                List.of(List.copyOf(OpenPlaceSearchFilters.hashes(Set.of(word)))),
                1000,
                MONDAY_EVENING);

        counter.addIfMatching(new OpenPlaceSearchCount(MONDAY_EVENING, filters, SearchSquare.of(HERE), 1));

        assertThat(counter.byHour()).hasSize(counted ? 1 : 0);
    }

    private void search(long openAt, int searches) {
        counter.addIfMatching(
                new OpenPlaceSearchCount(MONDAY_EVENING, anyPlace(openAt, 1000), SearchSquare.of(HERE), searches));
    }

    private static OpenPlaceSearchFilters anyPlace(long openAt, int radiusM) {
        return new OpenPlaceSearchFilters(PlaceFilter.ANY, List.of(), radiusM, openAt);
    }

    private static long quarter(int daysAfterMonday, String time) {
        return QuarterHours.of(MONDAY.atZone(TOKYO)
                .plusDays(daysAfterMonday)
                .with(LocalTime.parse(time))
                .toInstant());
    }
}
