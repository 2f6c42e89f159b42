package org.vicinity.search.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.Readings;

class PinnedReadingTest {
    private final CursorCodec cursors = new CursorCodec("s".repeat(32));
    private final SearchRequest list = request("lat=1&lng=2&price=1&q=ramen+with+wifi");
    private final PinnedReading pinned = pin(list);
    private final String token = pinned.toToken(cursors, list);

    @Test
    void aTokenHoldsForTheSameTextInAnyArea() {
        assertThat(PinnedReading.fromToken(cursors, request("bbox=5,5,6,6&q=ramen+with+wifi"), token))
                .isEqualTo(pinned);
    }

    @Test
    void aTokenIsRefusedIfItWasAlteredOrTheTextDiffers() {
        for (String other : List.of("bbox=5,5,6,6&q=ramen", "bbox=5,5,6,6")) {
            assertThatThrownBy(() -> PinnedReading.fromToken(cursors, request(other), token))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageStartingWith("reading");
        }
        assertThatThrownBy(() -> PinnedReading.fromToken(cursors, list, "x" + token))
                .isInstanceOf(RefusedException.class);
    }

    private static PinnedReading pin(SearchRequest request) {
        SearchScope scope = new SearchScope(request, null, Instant.EPOCH);
        QueryReading reading = Readings.of(request.text(), "en");
        return PinnedReading.of(
                new ResolvedSearch(scope, reading, scope.search(request.areas().get(0), reading), List.of()));
    }

    private static SearchRequest request(String query) {
        return SearchRequest.parse(QueryParameters.parse(query), Instant.EPOCH);
    }
}
