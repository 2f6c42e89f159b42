package org.vicinity.places;

import org.jspecify.annotations.Nullable;

/** A postal address. Every part is optional. */
public record Address(
        @Nullable String street,
        @Nullable String locality,
        @Nullable String region,
        @Nullable String postcode,
        @Nullable String country) {

    public static final Address NONE = new Address(null, null, null, null, null);

    public Address {
        street = Text.optionalLine("address.street", street, 300);
        locality = Text.optionalLine("address.locality", locality, 200);
        region = Text.optionalLine("address.region", region, 200);
        postcode = Text.optionalLine("address.postcode", postcode, 40);
        country = Text.optionalLine("address.country", country, 100);
    }
}
