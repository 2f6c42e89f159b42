package org.vicinity.store.location;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;

class TownMapTest {
    private static final GeoPoint HERE = new GeoPoint(10, 20);

    @Test
    void neighboursGiveTheirTownOnlyIfSeveralAgree() {
        TownMap none = new TownMap(List.of());

        assertThat(none.findWithoutBoundary(HERE, List.of("Ash", "ASH", "Ash", "Elm")))
                .contains("Ash");
        assertThat(none.findWithoutBoundary(HERE, List.of("Ash", "Ash"))).isEmpty();
        assertThat(none.findWithoutBoundary(HERE, List.of("Ash", "Elm", "Ash", "Elm")))
                .isEmpty();
    }

    @Test
    void aTownsNodeDecidesOnlyIfItIsClearlyTheNearestAndNoNeighbourObjects() {
        assertThat(new TownMap(List.of(town("Ash", 10.002, null), town("Elm", 10.01, null)))
                        .findWithoutBoundary(HERE, List.of()))
                .contains("Ash");
        assertThat(new TownMap(List.of(town("Ash", 9.991, null), town("Elm", 10.01, null)))
                        .findWithoutBoundary(HERE, List.of()))
                .isEmpty();
        assertThat(new TownMap(List.of(town("Ash", 10.002, null))).findWithoutBoundary(HERE, List.of("Elm")))
                .isEmpty();
        assertThat(new TownMap(List.of(town("Ash", 10.1, null))).findWithoutBoundary(HERE, List.of()))
                .isEmpty();
    }

    @Test
    void aPlaceOutsideABoundaryIsNotInThatTownWhateverItsNeighboursSay() {
        TownMap map = new TownMap(List.of(town("Ash", 10.002, "POLYGON ((19 10.001, 21 10.001, 20 11, 19 10.001))")));

        assertThat(map.findByBoundary(new GeoPoint(10.002, 20))).contains("Ash");
        assertThat(map.findByBoundary(HERE)).isEmpty();
        assertThat(map.findWithoutBoundary(HERE, List.of("Ash", "Ash", "Ash"))).isEmpty();
    }

    private static GazetteerEntry town(String name, double lat, @Nullable String shape) {
        GeoPoint centre = new GeoPoint(lat, 20);
        return new GazetteerEntry(
                name,
                LocationKind.TOWN,
                name,
                List.of(),
                Address.NONE,
                80,
                centre,
                Extent.around(centre, 1500),
                1500,
                shape);
    }
}
