package org.vicinity.web.api;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A town, neighbourhood, street, postcode or landmark, as the API returns it.
 *
 * @param label the name with its town or region, which tells it from others of that name
 */
public record LocationView(String name, @Nullable String label, String kind, double lat, double lng) {
    public record ListResponse(List<LocationView> locations) {}

    /** What to pass as {@code location} to find this one. */
    public String fullName() {
        return Objects.requireNonNullElse(label, name);
    }

    /** For a heading: "in Larkmead", "on Maypole Street". */
    public String phrase() {
        return switch (kind) {
            case "street" -> "on " + name;
            case "landmark" -> "near " + name;
            default -> "in " + name;
        };
    }
}
