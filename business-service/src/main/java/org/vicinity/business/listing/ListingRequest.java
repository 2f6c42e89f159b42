package org.vicinity.business.listing;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.hours.OpeningHours;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.PhoneNumbers;

/** The request body that describes a listing. */
record ListingRequest(
        @Nullable String name,
        @Nullable Double lat,
        @Nullable Double lng,
        @Nullable List<String> categories,
        @Nullable Address address,
        @Nullable String openingHours,
        @Nullable Integer price,
        @Nullable String phone,
        @Nullable List<String> phones,
        @Nullable String website,
        @Nullable ClosureStatus closed,
        @JsonSetter(contentNulls = Nulls.SKIP) @Nullable Map<String, String> names,
        @Nullable List<Attribute> attributes,
        @Nullable List<Attribute> absentAttributes,
        @Nullable String brand,
        @Nullable List<String> otherNames,
        @Nullable String description) {

    static ListingRequest of(Listing listing) {
        return new ListingRequest(
                listing.name(),
                listing.point().lat(),
                listing.point().lng(),
                listing.categories(),
                listing.address(),
                listing.openingHours(),
                listing.price(),
                listing.phone(),
                null,
                listing.website(),
                listing.closed(),
                listing.names(),
                listing.attributes(),
                listing.absentAttributes(),
                listing.brand(),
                listing.otherNames(),
                listing.description());
    }

    Listing listing() {
        if (lat == null || lng == null) {
            throw RefusedException.invalid((lat == null ? "lat" : "lng") + " is required: a number, in degrees");
        }
        return new Listing(
                Objects.requireNonNullElse(name, ""),
                new GeoPoint(lat, lng),
                Objects.requireNonNullElse(categories, List.of()),
                Objects.requireNonNullElse(address, Address.NONE),
                openingHours == null ? null : OpeningHours.oneLine(openingHours),
                price,
                phoneText(),
                website,
                closed,
                Objects.requireNonNullElse(names, Map.of()),
                Objects.requireNonNullElse(attributes, List.of()),
                Objects.requireNonNullElse(absentAttributes, List.of()),
                brand,
                Objects.requireNonNullElse(otherNames, List.of()),
                description);
    }

    /** A page has both {@code phone} and {@code phones}, so a request may repeat the first number. */
    private @Nullable String phoneText() {
        if (phones == null) {
            return phone;
        }
        if (phone != null && !phones.stream().findFirst().orElse("").equals(phone)) {
            throw RefusedException.invalid("phone must be left out, or be the first of phones");
        }
        return phones.stream()
                .map(number -> PhoneNumbers.require("phones", number))
                .collect(Collectors.joining("; "));
    }

    /** Only an import may leave a place without a category. */
    void requireCategory() {
        if (categories == null || categories.isEmpty()) {
            throw RefusedException.invalid("categories must name at least one category; GET /v1/categories lists them");
        }
    }
}
