package org.vicinity.search.api;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.Town;

/**
 * @param isNamed false if the name is only a label, which the {@code location} parameter does not know
 * @param bbox south, west, north and east, as search takes them
 */
record LocalityResponse(
        String name,
        boolean isNamed,
        @Nullable String region,
        @Nullable String country,
        double lat,
        double lng,
        List<Double> bbox,
        long count) {

    static LocalityResponse of(Town town) {
        BoxArea box = town.box();
        GeoPoint centre = town.centre();
        return new LocalityResponse(
                town.isNamed()
                        ? town.name().locality()
                        : String.format(Locale.ROOT, "Around %.2f, %.2f", centre.lat(), centre.lng()),
                town.isNamed(),
                town.name().region().isEmpty() ? null : town.name().region(),
                town.name().country().isEmpty() ? null : town.name().country(),
                rounded(centre.lat()),
                rounded(centre.lng()),
                Stream.of(box.south(), box.west(), box.north(), box.east())
                        .map(LocalityResponse::rounded)
                        .toList(),
                town.count());
    }

    static double rounded(double degrees) {
        return Math.rint(degrees * 1e5) / 1e5;
    }
}
