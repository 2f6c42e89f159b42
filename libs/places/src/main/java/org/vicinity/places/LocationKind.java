package org.vicinity.places;

import java.util.Locale;

public enum LocationKind {
    TOWN,
    NEIGHBOURHOOD,
    STREET,
    POSTCODE,
    LANDMARK;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
