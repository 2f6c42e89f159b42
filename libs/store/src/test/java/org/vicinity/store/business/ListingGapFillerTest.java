package org.vicinity.store.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;

class ListingGapFillerTest {
    private static final GeoPoint HERE = new GeoPoint(1, 2);

    private final Listing donor = new Listing(
            "Donor",
            new GeoPoint(1.001, 2),
            List.of("bakery", "coffee"),
            new Address("2 Quay", "Port", "CA", "94107", "US"),
            "24/7",
            2,
            "+1 415 555 0199",
            "https://donor.example",
            ClosureStatus.TEMPORARILY,
            Map.of("de", "Spender", "fr", "Donneur"),
            List.of(Attribute.TAKEAWAY));

    @Test
    void onlyWhatIsMissingIsFilledAndEmptyingItLeavesTheListingAsItWas() {
        Listing own = new Listing(
                "Own",
                HERE,
                List.of("coffee", "tea"),
                new Address("1 Quay", null, null, null, null),
                null,
                1,
                null,
                null,
                null,
                Map.of("de", "Eigen"),
                List.of(Attribute.WHEELCHAIR));

        Set<ListingPart> gaps = ListingGapFiller.find(own, donor, any -> true);
        Listing filled = ListingField.preserve(gaps, donor, own);

        assertThat(filled)
                .isEqualTo(new Listing(
                        "Own",
                        HERE,
                        List.of("coffee", "tea", "bakery"),
                        new Address("1 Quay", "Port", "CA", "94107", "US"),
                        "24/7",
                        1,
                        donor.phone(),
                        donor.website(),
                        null,
                        Map.of("de", "Eigen", "fr", "Donneur"),
                        List.of(Attribute.WHEELCHAIR, Attribute.TAKEAWAY)));
        assertThat(ListingGapFiller.clear(filled, gaps)).isEqualTo(own);
    }

    @Test
    void aListIsFilledNoFurtherThanItsLimit() {
        List<String> nearlyFull = Categories.all().stream()
                .map(Category::id)
                .filter(id -> !donor.categories().contains(id))
                .limit(Listing.MAX_CATEGORIES - 1)
                .toList();
        Listing own = new Listing("Own", HERE, nearlyFull, Address.NONE, null, null, null, null);

        Listing filled = ListingField.preserve(ListingGapFiller.find(own, donor, any -> true), donor, own);

        assertThat(filled.categories())
                .hasSize(Listing.MAX_CATEGORIES)
                .startsWith(nearlyFull.get(0))
                .endsWith("bakery");
    }
}
