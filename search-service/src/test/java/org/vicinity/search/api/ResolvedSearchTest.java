package org.vicinity.search.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Rating;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.Readings;
import org.vicinity.searchindex.PlaceCard;

class ResolvedSearchTest {
    private static final PlaceCard PLACE = new PlaceCard(
            "0000000000000000",
            "Tin Lantern",
            List.of(),
            Address.NONE,
            List.of(),
            new GeoPoint(1, 2),
            List.of("bar"),
            null,
            new Rating(0, 0),
            3.8,
            null,
            "UTC",
            null,
            null,
            List.of(),
            "Fernwick and Oldacre built it.",
            List.of("zorblat", "fernwick"));

    @ParameterizedTest
    @CsvSource({
        "lantern, true",
        "fernwick, true",
        "zorblat, false",
        "lantern zorblat, false",
        "oldacre fernwick zorblat, false",
        "oldacre built zorblat, false"
    })
    void aTextIsRecordedOnlyIfAPlaceWouldMatchWithoutItsReviews(String typed, boolean recorded) {
        SearchRequest request = SearchRequest.parse(
                QueryParameters.parse("lat=1&lng=2&radius_m=100&q=" + typed.replace(' ', '+')), Instant.EPOCH);
        SearchScope scope = new SearchScope(request, null, Instant.EPOCH);
        QueryReading reading = Readings.of(typed, "en");
        SearchQuery search = scope.search(request.areas().get(0), reading);
        SearchMatch match = search.evaluate(new SearchCandidate(PLACE), search.textMatch(PLACE))
                .orElseThrow();

        assertThat(new ResolvedSearch(scope, reading, search, List.of(match)).recordedText())
                .isEqualTo(recorded ? typed : null);
    }
}
