package org.vicinity.placefiles;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import tools.jackson.databind.JsonNode;

/** Reads one row of Overture's places. */
final class OverturePlace {
    private static final String FOUNDATION = "Overture Maps Foundation";
    private static final Map<PlaceField, String> FIELDS = Map.of(
            PlaceField.NAME, "/names/primary",
            PlaceField.STREET, "/addresses/0/freeform",
            PlaceField.LOCALITY, "/addresses/0/locality",
            PlaceField.REGION, "/addresses/0/region",
            PlaceField.POSTCODE, "/addresses/0/postcode",
            PlaceField.COUNTRY, "/addresses/0/country",
            PlaceField.BRAND, "/brand/names/primary",
            PlaceField.WEBSITE, "/websites/0",
            PlaceField.CLOSED, "/operating_status");

    private static final AttributeRules ATTRIBUTES = new AttributeRules("overture-attributes.txt");

    private OverturePlace() {}

    static void deliver(String where, JsonNode place, RowDispatcher rows) {
        Map<PlaceField, String> fields = new EnumMap<>(PlaceField.class);
        FIELDS.forEach((field, path) -> fields.put(field, JsonLines.text(place.at(path))));
        String id = JsonLines.text(place.path("id"));
        if (!id.isBlank()) {
            fields.put(PlaceField.SOURCE_ID, "overture:" + id);
        }
        fields.put(PlaceField.PHONE, String.join("; ", texts(place, "/phones")));
        Supplier<GeoPoint> position = () -> position(JsonLines.text(place.path("geometry")));
        JsonNode confidence = place.path("confidence");
        // In Overture, a confidence of 0 means that the place certainly does not exist.
        if ((confidence.isNumber() && confidence.asDouble() == 0)
                || new ListingRowBuilder(fields).closure().orElse(null) == ClosureStatus.PERMANENTLY) {
            rows.gone(where, fields, position);
            return;
        }
        fields.put(PlaceField.NAMES, place.at("/names/common").toString());
        fields.put(PlaceField.ATTRIBUTION, rows.options().withAttribution(credit(place.path("sources"))));
        List<String> categories = SourceCategories.ofOverture(
                texts(place, "/taxonomy/hierarchy", "/taxonomy/primary"),
                texts(place, "/basic_category", "/categories/primary"),
                texts(place, "/taxonomy/alternates", "/categories/alternate"));
        List<String> terms = texts(
                place,
                "/taxonomy/primary",
                "/taxonomy/alternates",
                "/basic_category",
                "/categories/primary",
                "/categories/alternate");
        fields.put(PlaceField.ATTRIBUTE_ANSWERS, ATTRIBUTES.answers(Map.of("categories", String.join(";", terms))));
        fields.put(PlaceField.OTHER_NAMES, otherNames(place));
        SourceCategories.findUnknownOvertureTerm(texts(place, "/categories/primary", "/taxonomy/primary"), categories)
                .ifPresent(rows.sink()::unknownCategory);
        rows.add(where, fields, categories, position);
    }

    /** Its official, short and alternate names, and the other names of its brand. */
    private static String otherNames(JsonNode place) {
        Stream<JsonNode> variants = Stream.of("/names/rules", "/brand/names/rules")
                .flatMap(path -> place.at(path).valueStream())
                .map(rule -> rule.path("value"));
        String brand = JsonLines.text(place.at("/brand/names/primary"));
        return Stream.concat(variants, place.at("/brand/names/common").valueStream())
                .map(JsonLines::text)
                .filter(name -> !name.equals(brand))
                .collect(Collectors.joining(";"));
    }

    /** Builds the attribution: for each licence, the datasets that contributed under it. */
    private static String credit(JsonNode sources) {
        Map<String, Set<String>> byLicence = new TreeMap<>();
        for (JsonNode source : sources) {
            String dataset = JsonLines.text(source.path("dataset"));
            if (!dataset.isBlank()) {
                byLicence
                        .computeIfAbsent(JsonLines.text(source.path("license")), any -> new LinkedHashSet<>())
                        .add(dataset.substring(0, 1).toUpperCase(Locale.ROOT) + dataset.substring(1));
            }
        }
        return byLicence.isEmpty()
                ? FOUNDATION
                : byLicence.entrySet().stream()
                        .map(entry -> String.join(", ", entry.getValue())
                                + (entry.getKey().isEmpty() ? "" : " (" + entry.getKey() + ")"))
                        .collect(Collectors.joining(" and ", FOUNDATION + ", with data from ", ""));
    }

    private static List<String> texts(JsonNode place, String... paths) {
        return Stream.of(paths)
                .map(place::at)
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .map(JsonLines::text)
                .filter(text -> !text.isBlank())
                .distinct()
                .toList();
    }

    private static GeoPoint position(String geometry) {
        Coordinate centre;
        try {
            centre = geometry.isEmpty()
                    ? null
                    : new WKTReader().read(geometry).getCentroid().getCoordinate();
        } catch (ParseException | IllegalArgumentException e) {
            throw RefusedException.invalid("its geometry cannot be read: " + TextValidator.quoted(geometry));
        }
        if (centre == null) {
            throw RefusedException.invalid("it has no geometry");
        }
        CentroidBuilder centroid = new CentroidBuilder();
        centroid.add(List.of(centre));
        return centroid.centre();
    }
}
