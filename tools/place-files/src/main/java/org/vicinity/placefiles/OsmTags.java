package org.vicinity.placefiles;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a listing's fields out of OpenStreetMap tags. */
final class OsmTags {
    static final String CREDIT = "© OpenStreetMap contributors, ODbL";

    private static final Map<PlaceField, List<String>> KEYS = Map.of(
            PlaceField.NAME, List.of("name", "name:en", "brand"),
            PlaceField.OPENING_HOURS, List.of("opening_hours"),
            PlaceField.PHONE, List.of("phone", "contact:phone", "mobile", "contact:mobile"),
            PlaceField.WEBSITE, List.of("website", "contact:website", "url"),
            PlaceField.STREET, List.of("addr:street", "addr:place"),
            PlaceField.HOUSE_NUMBER, List.of("addr:housenumber"),
            PlaceField.LOCALITY, List.of("addr:city", "addr:town", "addr:village", "addr:suburb"),
            PlaceField.REGION, List.of("addr:state", "addr:province", "addr:region"),
            PlaceField.POSTCODE, List.of("addr:postcode"),
            PlaceField.COUNTRY, List.of("addr:country"));

    private static final AttributeRules ATTRIBUTES = new AttributeRules("osm-attributes.txt");

    private OsmTags() {}

    static String credit(ReadOptions options) {
        return options.withAttribution(CREDIT);
    }

    static boolean isNamedBusiness(Map<String, String> tags) {
        return !tags.isEmpty()
                && firstValue(tags, KEYS.getOrDefault(PlaceField.NAME, List.of()))
                        .isPresent()
                && !OsmCategories.of(tags).isEmpty();
    }

    static Map<PlaceField, String> fields(Map<String, String> tags) {
        Map<PlaceField, String> fields = new EnumMap<>(PlaceField.class);
        KEYS.forEach((field, keys) -> firstValue(tags, keys).ifPresent(value -> fields.put(field, value)));
        if (!fields.containsKey(PlaceField.STREET)) {
            fields.remove(PlaceField.HOUSE_NUMBER);
            fields.put(PlaceField.STREET, tags.getOrDefault("addr:full", blockAddress(tags)));
        }
        Map<String, String> names = new TreeMap<>();
        tags.forEach((key, value) -> {
            if (key.startsWith("name:")) {
                LocalizedNames.findLanguage(key).ifPresent(language -> names.put(language, value));
            }
        });
        fields.put(PlaceField.NAMES, LocalizedNames.toField(names));
        fields.put(PlaceField.ATTRIBUTE_ANSWERS, ATTRIBUTES.answers(tags));
        OsmNames.addTo(fields, tags);
        return fields;
    }

    /** An address by quarter and block, as in Japan. */
    private static String blockAddress(Map<String, String> tags) {
        String area = joined(tags, "", "addr:quarter", "addr:neighbourhood");
        return area.isEmpty() ? "" : area + " " + joined(tags, "-", "addr:block_number", "addr:housenumber");
    }

    private static String joined(Map<String, String> tags, String separator, String... keys) {
        return Stream.of(keys).map(tags::get).filter(Objects::nonNull).collect(Collectors.joining(separator));
    }

    private static Optional<String> firstValue(Map<String, String> tags, List<String> keys) {
        return keys.stream()
                .map(tags::get)
                .filter(value -> value != null && !value.isBlank())
                .findFirst();
    }
}
