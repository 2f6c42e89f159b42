package org.vicinity.cli.exporting;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.errors.RefusedException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads and writes the JSON of Vicinity's own export format. Missing fields are an error, and unknown fields are
 * ignored.
 */
public final class ExportJson {
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    private static final List<String> OPTIONAL_LISTING_FIELDS =
            List.of("absent_attributes", "brand", "other_names", "description");

    private ExportJson() {}

    /** The {@code filled} list of each merge is optional in an export, as are some fields of the listing. */
    public static ExportedPlace readPlace(JsonNode json) {
        json.path("absorbed").forEach(merged -> {
            if (merged instanceof ObjectNode fields && !fields.has("filled")) {
                fields.putArray("filled");
            }
        });
        if (json.path("listing") instanceof ObjectNode listing) {
            OPTIONAL_LISTING_FIELDS.forEach(field -> listing.putIfAbsent(field, listing.nullNode()));
        }
        return read(json, ExportedPlace.class);
    }

    public static <T> T read(JsonNode json, Class<T> type) {
        if (!json.isObject()) {
            throw RefusedException.invalid("it must hold an object");
        }
        try {
            return JSON.treeToValue(json, type);
        } catch (JacksonException e) {
            if (e.getCause() instanceof RefusedException refused) {
                throw refused;
            }
            String path = e.getPath().stream()
                    .map(JacksonException.Reference::getPropertyName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining("."));
            throw RefusedException.invalid(
                    e instanceof ValueInstantiationException || path.isEmpty()
                            ? "a field " + (path.isEmpty() ? "" : "of " + path + " ") + "that needs a value is null"
                            : path + " is missing, or is not of the form that the export's format gives it");
        }
    }

    static String toJsonLine(Object value) {
        return JSON.writeValueAsString(value) + "\n";
    }
}
