package org.vicinity.search.gazetteer;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;

/** Makes the entries that follow from addresses. They are stored nowhere, so an id says how to find one again. */
public final class AddressedEntries {
    private static final String PREFIX = "a.";

    private AddressedEntries() {}

    public static GazetteerEntry of(
            LocationKind kind,
            String name,
            Address within,
            GeoPoint centre,
            Extent extent,
            long places,
            @Nullable String shape) {
        double size = Math.log10((double) places + 1);
        int weight = (int) (kind == LocationKind.TOWN ? 55 + 10 * size : 8 + 4 * size);
        return new GazetteerEntry(
                id(kind, name, within, centre), kind, name, List.of(), within, weight, centre, extent, 0, shape);
    }

    static GazetteerEntry landmark(String name, GeoPoint point, int radiusM) {
        return new GazetteerEntry(
                id(LocationKind.LANDMARK, name, Address.NONE, point),
                LocationKind.LANDMARK,
                name,
                List.of(),
                Address.NONE,
                0,
                point,
                Extent.around(point, radiusM),
                radiusM,
                null);
    }

    static boolean isAddressed(String id) {
        return id.startsWith(PREFIX);
    }

    /** The kind, name, town and centre that an id holds. */
    static Optional<GazetteerEntry> parse(String id) {
        try {
            String[] parts = new String(
                            Base64.getUrlDecoder().decode(id.substring(PREFIX.length())), StandardCharsets.UTF_8)
                    .split("\t", 5);
            if (parts.length < 5) {
                return Optional.empty();
            }
            GeoPoint centre = new GeoPoint(Double.parseDouble(parts[1]), Double.parseDouble(parts[2]));
            return Optional.of(of(
                    LocationKind.valueOf(parts[0]),
                    parts[4],
                    new Address(null, parts[3], null, null, null),
                    centre,
                    Extent.around(centre, 0),
                    0,
                    null));
        } catch (IllegalArgumentException | RefusedException e) {
            return Optional.empty();
        }
    }

    private static String id(LocationKind kind, String name, Address within, GeoPoint centre) {
        String parts = String.join(
                "\t",
                kind.name(),
                Double.toString(centre.lat()),
                Double.toString(centre.lng()),
                Objects.requireNonNullElse(within.locality(), ""),
                name);
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(parts.getBytes(StandardCharsets.UTF_8));
    }
}
