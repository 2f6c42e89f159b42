package org.vicinity.activity.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.vicinity.places.Attribute;
import org.vicinity.places.PlaceFilter;

class OpenPlaceSearchFiltersTest {
    @Test
    void theStoredBytesNeverChange() {
        PlaceFilter place =
                new PlaceFilter(Set.of("bar"), Set.of(Attribute.WHEELCHAIR, Attribute.VEGETARIAN), 45, Set.of(1, 4));
        OpenPlaceSearchFilters filters = new OpenPlaceSearchFilters(place, List.of(List.of(7, 8)), 2000, 99);
        byte[] stored = {1, 3, 'b', 'a', 'r', 0b1001, 0b10010, 45, 1, 2, 7, 8, 20, 99};

        assertThat(packed(filters)).isEqualTo(stored);
        assertThat(OpenPlaceSearchFilters.unpack(new SearchPackDecoder(stored))).isEqualTo(filters);
    }

    @Test
    void anAttributeWithoutABitIsStoredByItsId() {
        PlaceFilter place = new PlaceFilter(Set.of(), Set.of(Attribute.TAKEAWAY, Attribute.get("atm")), 0, Set.of());
        byte[] stored = {0, 0b10100, 3, 'a', 't', 'm', 0, 0, 0, 1, 0};

        assertThat(packed(new OpenPlaceSearchFilters(place, List.of(), 100, 0))).isEqualTo(stored);
    }

    @Test
    void everyAttributeAndPriceSurvivesPacking() {
        PlaceFilter place = new PlaceFilter(Set.of(), Set.copyOf(Attribute.all()), 0, Set.of(1, 2, 3, 4));
        OpenPlaceSearchFilters filters = new OpenPlaceSearchFilters(place, List.of(), 100, 0);

        assertThat(OpenPlaceSearchFilters.unpack(new SearchPackDecoder(packed(filters))))
                .isEqualTo(filters);
    }

    private static byte[] packed(OpenPlaceSearchFilters filters) {
        SearchPackEncoder out = new SearchPackEncoder();
        filters.packInto(out);
        return out.toByteArray();
    }
}
