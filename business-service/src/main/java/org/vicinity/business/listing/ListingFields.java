package org.vicinity.business.listing;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.Closure;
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
        @Nullable String website,
        @Nullable Closure closed,
        @JsonSetter(contentNulls = Nulls.SKIP) @Nullable Map<String, String> names,
        @Nullable List<Attribute> attributes) {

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
                listing.website(),
                listing.closed(),
                listing.names(),
                listing.attributes());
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
                website,
                closed,
                Objects.requireNonNullElse(names, Map.of()),
                Objects.requireNonNullElse(attributes, List.of()));
    }

    /** Only an import may leave a place without a category. */
    void requireCategory() {
        if (categories == null || categories.isEmpty()) {
            throw Refusal.invalid("categories must name at least one category; GET /v1/categories lists them");
        }
    }
}
