package org.vicinity.searchindex;

import java.util.Objects;
import org.vicinity.places.Address;

/** The part of an address that says which town it is in. A missing part is an empty string. */
public record TownName(String locality, String region, String country) {

    public static TownName of(Address address) {
        return new TownName(
                Objects.requireNonNullElse(address.locality(), ""),
                Objects.requireNonNullElse(address.region(), ""),
                Objects.requireNonNullElse(address.country(), ""));
    }

    public static TownName parse(String indexed) {
        String[] parts = indexed.split("\t", -1);
        return new TownName(parts[0], parts[1], parts[2]);
    }

    /** No part of an address can hold a tab. */
    String indexed() {
        return String.join("\t", locality, region, country);
    }
}
