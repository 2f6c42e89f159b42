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
        Map<String, String> found = new TreeMap<>();
        tags.forEach((key, value) -> {
            if (isRead(key)) {
                found.put(key, value);
            }
        });
        if (found.isEmpty()) {
            return;
        }
        forms(DESCRIPTION, found).findFirst().ifPresent(text -> fields.put(PlaceField.DESCRIPTION, text));
        List<String> brands = forms(BRAND, found).flatMap(OsmNames::split).toList();
        brands.stream().findFirst().ifPresent(brand -> fields.put(PlaceField.BRAND, brand));

        // Untranslated names come first, in case there are too many to keep.
        Set<String> names = new LinkedHashSet<>();
        OTHER_NAME_KEYS.stream()
                .filter(found::containsKey)
                .flatMap(key -> split(found.getOrDefault(key, "")))
                .forEach(names::add);
        names.addAll(brands);
        found.forEach((key, value) -> {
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
        int colon = key.indexOf(':');
        String base = colon < 0 ? key : key.substring(0, colon);
        return (base.equals(BRAND) || base.equals(DESCRIPTION) || OTHER_NAME_KEYS.contains(base))
                && (colon < 0 || SUFFIX.matcher(key.substring(colon + 1)).matches());
    }

    /** The tag itself, then its English form, then those in other languages. */
    private static Stream<String> forms(String key, Map<String, String> tags) {
        return Stream.concat(Stream.of(key, key + ":en"), tags.keySet().stream().filter(each -> each.startsWith(key)))
                .map(each -> tags.getOrDefault(each, ""))
                .filter(value -> !value.isBlank());
    }

    private static Stream<String> split(String value) {
        return Stream.of(value.split(";", -1)).map(String::strip).filter(name -> !name.isEmpty());
    }
}
