package org.vicinity.store.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.business.FormerNames.CuratedListing;

class FormerNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Tin Lantern     | Copper Kettle    | true
            Tin Lantern     | Tin Lantern Bar  | true
            Joe's Bar       | Moe's Bar        | true
            Studio 10001    | Studio 10002     | true
            龍華大飯店      | 龍鳳大飯店       | true
            ☕              | 🍺               | true
            Tin Lantren     | Tin Lantern      | false
            Resturant Bela  | Restaurant Bella | false
            JOES CAFE       | Joe’s Café       | false
            Sun Rise Bakery | Sunrise Bakery   | false
            """)
    void aRenameKeepsTheFormerNameUnlessItOnlyFixesTheSpelling(String before, String after, boolean kept) {
        assertThat(renamed(place(before), after).listing().otherNames()).isEqualTo(kept ? List.of(before) : List.of());
    }

    @Test
    void goingBackToAFormerNameLeavesNoTraceOfTheWrongOne() {
        CuratedListing original = place("Tin Lantern", "The Tin");

        assertThat(renamed(renamed(original, "Rat Hole"), "Tin Lantern")).isEqualTo(original);
    }

    @Test
    void takingOneOfItsOtherNamesIsAnOrdinaryRename() {
        assertThat(renamed(place("TLB", "Tin Lantern Bar"), "Tin Lantern Bar")
                        .listing()
                        .otherNames())
                .containsExactly("TLB");
    }

    @Test
    void theOldestFormerNamesMakeRoomForNewerOnes() {
        CuratedListing place = place("Shop 0", "The Corner");
        for (int i = 1; i <= 30; i++) {
            place = renamed(place, "Shop " + i);
        }

        assertThat(place.listing().otherNames())
                .hasSize(Listing.MAX_OTHER_NAMES)
                .startsWith("The Corner", "Shop 11")
                .endsWith("Shop 29");
        assertThat(place.curated()).hasSize(Listing.MAX_OTHER_NAMES - 1);
    }

    @Test
    void aFormerNameOutlastsAnImportThatWouldFillTheList() {
        CuratedListing place = renamed(place("Tin Lantern", "The Tin"), "Copper Kettle");
        String[] aliases = IntStream.range(0, Listing.MAX_OTHER_NAMES)
                .mapToObj(i -> "Alias " + i)
                .toArray(String[]::new);
        Listing offered = place("Copper Kettle", aliases).listing();

        Listing imported = ListingField.preserveCurated(place.curated().keySet(), place.listing(), offered);

        assertThat(imported.otherNames())
                .hasSize(Listing.MAX_OTHER_NAMES)
                .contains("Tin Lantern")
                .doesNotContain("The Tin");
        assertThat(ListingField.preserveCurated(place.curated().keySet(), imported, offered))
                .isEqualTo(imported);
    }

    @Test
    void anImportDoesNotBringBackANameThatAPersonRemoved() {
        Listing offered = place("Tin Lantern", "The Tin", "Rat Hole").listing();
        Listing edited = place("Tin Lantern", "The Tin").listing();

        assertThat(ListingField.preserveCurated(ListingDiff.between(offered, edited), edited, offered))
                .isEqualTo(edited);
    }

    private static CuratedListing renamed(CuratedListing place, String name) {
        return FormerNames.keep(
                place.listing().name(), place.listing().toBuilder().name(name).build(), place.curated());
    }

    private static CuratedListing place(String name, String... otherNames) {
        Listing plain = new Listing(name, new GeoPoint(1, 2), List.of("bar"), Address.NONE, null, null, null, null);
        return new CuratedListing(
                plain.toBuilder().otherNames(List.of(otherNames)).build(), Map.of());
    }
}
