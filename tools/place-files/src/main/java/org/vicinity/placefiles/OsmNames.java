package org.vicinity.placefiles;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a place's brand, other names and description from OpenStreetMap tags, with their forms in other languages. */
final class OsmNames {
    private static final String BRAND = "brand";
    private static final String DESCRIPTION = "description";
    private static final List<String> OTHER_NAME_KEYS = List.of(
            "short_name", "alt_name", "loc_name", "official_name", "int_name", "nat_name", "reg_name", "old_name");

    /** A language, as in {@code alt_name:ja-Latn}, or years, as in {@code old_name:1950-1990}. */
    private static final Pattern SUFFIX = Pattern.compile("([a-z]{2}|yue|nan|gsw|fil|haw)([-_]\\w+)*|[\\d-]{4,}");

    private OsmNames() {}

    static void addTo(Map<PlaceField, String> fields, Map<String, String> tags) {
        Map<String, String> suffixed = new TreeMap<>();
        tags.forEach((key, value) -> {
            int colon = key.indexOf(':');
            if (colon > 0
                    && isRead(key.substring(0, colon))
                    && SUFFIX.matcher(key.substring(colon + 1)).matches()) {
                suffixed.put(key, value);
            }
        });
        forms(DESCRIPTION, tags, suffixed).findFirst().ifPresent(text -> fields.put(PlaceField.DESCRIPTION, text));
        List<String> brands =
                forms(BRAND, tags, suffixed).flatMap(OsmNames::split).toList();
        brands.stream().findFirst().ifPresent(brand -> fields.put(PlaceField.BRAND, brand));

        // Untranslated names come first, in case there are too many to keep.
        Set<String> names = new LinkedHashSet<>();
        OTHER_NAME_KEYS.forEach(key -> split(tags.getOrDefault(key, "")).forEach(names::add));
        names.addAll(brands);
        suffixed.forEach((key, value) -> {
            if (!key.startsWith(DESCRIPTION)) {
                split(value).forEach(names::add);
            }
        });
        if (!names.isEmpty()) {
            names.remove(fields.get(PlaceField.BRAND));
            tags.forEach((key, value) -> {
                if (key.startsWith("name:") && LocalizedNames.findLanguage(key).isPresent()) {
                    names.remove(value);
                }
            });
            fields.put(PlaceField.OTHER_NAMES, String.join(";", names));
        }
    }

    private static boolean isRead(String key) {
        return key.equals(BRAND) || key.equals(DESCRIPTION) || OTHER_NAME_KEYS.contains(key);
    }

    /** The tag itself, then its English form, then those in other languages. */
    private static Stream<String> forms(String key, Map<String, String> tags, Map<String, String> suffixed) {
        return Stream.concat(
                        Stream.of(key, key + ":en"), suffixed.keySet().stream().filter(each -> each.startsWith(key)))
                .map(each -> tags.getOrDefault(each, ""))
                .filter(value -> !value.isBlank());
    }

    private static Stream<String> split(String value) {
        return value.isEmpty()
                ? Stream.empty()
                : Stream.of(value.split(";", -1)).map(String::strip).filter(name -> !name.isEmpty());
    }
}
