package org.vicinity.search.activity;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.springframework.beans.BeanUtils;
import org.vicinity.activity.search.OpenPlaceSearchCount;
import org.vicinity.activity.search.SearchPack;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchQuery;

class SearchRecorderTest {
    private static final SearchQuery OPEN_NOW = new SearchQuery(
            new CircleArea(new GeoPoint(1, 2), 500),
            new SearchFilters(null, PlaceFilter.ANY, List.of(), true, Instant.EPOCH),
            ResultOrder.RELEVANCE);

    @Test
    void closingFlushesWhatWasNotSentYet() throws Exception {
        assertThat(demandsRecorded("broker:9092")).isEqualTo(100);
    }

    @Test
    void withoutKafkasAddressNothingIsSent() throws Exception {
        assertThat(demandsRecorded("")).isZero();
    }

    private static int demandsRecorded(String kafka) throws Exception {
        List<SearchPack> packs = new CopyOnWriteArrayList<>();
        SignedClientInfoVerifier origins = BeanUtils.instantiateClass(
                SignedClientInfoVerifier.class.getDeclaredConstructor(String.class), "s".repeat(32));
        try (SearchRecorder searchRecorder = new SearchRecorder(packs::addAll, origins, Clock.systemUTC(), kafka)) {
            for (int i = 0; i < 100; i++) {
                searchRecorder.record(Map.<String, String>of()::get, OPEN_NOW, null, List.of(), true);
            }
        }
        return packs.stream()
                .flatMap(pack -> OpenPlaceSearchCount.unpack(pack.demand()).stream())
                .mapToInt(OpenPlaceSearchCount::searches)
                .sum();
    }
}
