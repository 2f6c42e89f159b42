package org.vicinity.business.listing;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Refusal;

/** A listing as clients write it. */
record ListingFields(
        @Nullable String name,
        @Nullable Double lat,
        @Nullable Double lng,
        @Nullable List<String> categories,
        @Nullable Address address,
        @Nullable String openingHours,
        @Nullable Integer price,
        @Nullable String phone,
        @Nullable String website) {

    static ListingFields of(Listing listing) {
        return new ListingFields(
                listing.name(),
                listing.point().lat(),
                listing.point().lng(),
                listing.categories(),
                listing.address(),
                listing.openingHours(),
                listing.price(),
                listing.phone(),
                listing.website());
    }

    Listing listing() {
        if (lat == null || lng == null) {
            throw Refusal.invalid((lat == null ? "lat" : "lng") + " is required: a number, in degrees");
        }
        return new Listing(
                Objects.requireNonNullElse(name, ""),
                new GeoPoint(lat, lng),
                Objects.requireNonNullElse(categories, List.of()),
                Objects.requireNonNullElse(address, Address.NONE),
                openingHours,
                price,
                phone,
                website);
    }

    /** Only an import may leave a place without a category. */
    void requireCategory() {
        if (categories == null || categories.isEmpty()) {
            throw Refusal.invalid("categories must name at least one category; GET /v1/categories lists them");
        }
    }
}
