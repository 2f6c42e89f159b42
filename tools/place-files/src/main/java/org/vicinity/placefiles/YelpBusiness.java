package org.vicinity.placefiles;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Reads one line of Yelp's business file. */
final class YelpBusiness {
    private static final String CREDIT = "Yelp Open Dataset, © Yelp Inc.";
    private static final Map<PlaceField, String> FIELDS = Map.of(
            PlaceField.NAME, "name",
            PlaceField.STREET, "address",
            PlaceField.LOCALITY, "city",
            PlaceField.REGION, "state",
            PlaceField.POSTCODE, "postal_code");
    private static final AttributeRules ATTRIBUTES = new AttributeRules("yelp-attributes.txt");
    private static final Pattern QUOTED = Pattern.compile("u?['\"](.*)['\"]");
    private static final Pattern MEMBER = Pattern.compile("['\"]([\\w-]{1,40})['\"]: ?(\\w+)");
    private static final Pattern SPAN = Pattern.compile("(\\d\\d?):(\\d\\d?) ?- ?(\\d\\d?):(\\d\\d?)");
    private static final List<String> DAYS =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");
    private static final String ALL_DAY = "00:00-24:00";

    private YelpBusiness() {}

    static void deliver(String where, String sourceId, JsonNode line, RowDispatcher rows) {
        Map<PlaceField, String> fields = new EnumMap<>(PlaceField.class);
        FIELDS.forEach((field, name) -> fields.put(field, JsonLines.text(line.path(name))));
        JsonNode attributes = line.path("attributes");
        fields.put(PlaceField.PRICE, JsonLines.text(attributes.path("RestaurantsPriceRange2")));
        JsonNode categoryNames = line.path("categories");
        String categoryList = categoryNames.isArray()
                ? categoryNames.valueStream().map(JsonLines::text).collect(Collectors.joining(", "))
                : JsonLines.text(categoryNames);
        List<String> categories = SourceCategories.ofYelp(categoryList, rows.sink()::unknownCategory);
        Map<String, String> tags = flatten(attributes);
        tags.put("categories", categoryList);
        fields.put(PlaceField.ATTRIBUTE_ANSWERS, ATTRIBUTES.answers(tags));
        if (JsonLines.text(line.path("is_open")).strip().matches("(?i)0(\\.0)?|false")) {
            fields.put(PlaceField.CLOSED, "permanently");
        }
        fields.put(PlaceField.SOURCE_ID, sourceId);
        fields.put(PlaceField.OPENING_HOURS, hours(line.path("hours")));
        fields.put(PlaceField.ATTRIBUTION, rows.options().withAttribution(CREDIT));
        rows.add(
                where,
                fields,
                categories,
                () -> CoordinateParser.parse(
                        JsonLines.text(line.path("latitude")), JsonLines.text(line.path("longitude"))));
    }

    /** Reads Python's literals. A bare {@code None} is unknown, while {@code 'none'} is an answer. */
    private static Map<String, String> flatten(JsonNode attributes) {
        Map<String, String> tags = new HashMap<>();
        for (Map.Entry<String, JsonNode> attribute : attributes.properties()) {
            JsonNode value = attribute.getValue();
            String literal = value.isObject() ? value.toString() : JsonLines.text(value);
            if (literal.startsWith("{")) {
                MEMBER.matcher(literal)
                        .results()
                        .forEach(member -> tags.put(attribute.getKey() + "." + member.group(1), member.group(2)));
            } else if (!literal.equals("None")) {
                Matcher quoted = QUOTED.matcher(literal);
                tags.put(attribute.getKey(), quoted.matches() ? quoted.group(1) : literal);
            }
        }
        return tags;
    }

    /**
     * Midnight to midnight means always open if every day says so. On single days it is often a placeholder, and is
     * read as unknown.
     */
    private static String hours(JsonNode byDay) {
        Map<String, String> spans = new LinkedHashMap<>();
        for (String day : DAYS) {
            String span = JsonLines.text(byDay.path(day)).strip();
            if (!ListingRowBuilder.isPlaceholder(span)) {
                spans.put(day.substring(0, 2), formatSpan(span));
            }
        }
        if (spans.values().stream().allMatch(ALL_DAY::equals)) {
            return spans.size() == DAYS.size() ? "24/7" : "";
        }
        return spans.entrySet().stream()
                .map(day -> day.getKey() + " " + (day.getValue().equals(ALL_DAY) ? "unknown" : day.getValue()))
                .collect(Collectors.joining("; "));
    }

    private static String formatSpan(String span) {
        Matcher parts = SPAN.matcher(span);
        if (!parts.matches()) {
            return span;
        }
        Object[] numbers = IntStream.rangeClosed(1, 4)
                .mapToObj(i -> Integer.valueOf(parts.group(i)))
                .toArray();
        return String.format(Locale.ROOT, "%02d:%02d-%02d:%02d", numbers).replace("-00:00", "-24:00");
    }
}
