package org.vicinity.web.format;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.places.Attribute;
import org.vicinity.web.api.CategoryTree;
import tools.jackson.databind.JsonNode;

/** One field of a listing, before and after an edit. */
public record FieldChange(String field, String before, String after) {
    private static final String ATTRIBUTES = "attributes";
    private static final String ABSENT_ATTRIBUTES = "absent_attributes";

    /** Each attribute that changes gets a row of its own, since one change is hard to spot in two long lists. */
    public static List<FieldChange> between(
            JsonNode current, JsonNode proposed, CategoryTree categories, SiteFormat format) {
        List<FieldChange> attributes = Attribute.all().stream()
                .map(Attribute::id)
                .map(id -> new FieldChange(ATTRIBUTES + "." + id, answer(current, id), answer(proposed, id)))
                .filter(change -> !change.before().equals(change.after()))
                .toList();
        Stream<FieldChange> others = byField(current, proposed, categories, format)
                .filter(change -> attributes.isEmpty() || !change.listsAttributes());
        return Stream.concat(others, attributes.stream()).toList();
    }

    public static List<FieldChange> to(JsonNode proposed, CategoryTree categories, SiteFormat format) {
        return byField(proposed.path("nothing"), proposed, categories, format)
                .filter(change -> !(change.field().equals(ABSENT_ATTRIBUTES)
                        && change.after().isEmpty()))
                .toList();
    }

    public String label() {
        return switch (field) {
            case "point" -> "Position";
            case "names" -> "Names in other languages";
            case ATTRIBUTES -> "Features";
            case ABSENT_ATTRIBUTES -> "Features that it lacks";
            default ->
                field.startsWith(ATTRIBUTES + ".")
                        ? DisplayFormat.attribute(field.substring(ATTRIBUTES.length() + 1))
                        : DisplayFormat.code(field);
        };
    }

    /** Whether this is the named part of a listing, or an entry of it. */
    public boolean isWithin(String part) {
        return field.equals(part) || field.startsWith(part + ".");
    }

    private boolean listsAttributes() {
        return field.equals(ATTRIBUTES) || field.equals(ABSENT_ATTRIBUTES);
    }

    private static Stream<FieldChange> byField(
            JsonNode current, JsonNode proposed, CategoryTree categories, SiteFormat format) {
        return proposed.propertyStream()
                .map(field -> new FieldChange(
                        field.getKey(),
                        formatValue(field.getKey(), current.path(field.getKey()), categories, format),
                        formatValue(field.getKey(), field.getValue(), categories, format)));
    }

    private static String answer(JsonNode fields, String attribute) {
        if (lists(fields.path(ATTRIBUTES), attribute)) {
            return "Yes";
        }
        return lists(fields.path(ABSENT_ATTRIBUTES), attribute) ? "No" : "Unknown";
    }

    private static boolean lists(JsonNode ids, String id) {
        return ids.valueStream().anyMatch(each -> each.asString().equals(id));
    }

    private static String formatValue(String field, JsonNode value, CategoryTree categories, SiteFormat format) {
        if (value.isNull() || value.isMissingNode()) {
            return "";
        }
        if (value.isContainer()) {
            return value.valueStream()
                    .map(part -> formatValue(field, part, categories, format))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
        }
        return switch (field) {
            case "categories" -> categories.label(value.asString());
            case ATTRIBUTES, ABSENT_ATTRIBUTES -> DisplayFormat.attribute(value.asString());
            case "price" -> format.price(value.asInt());
            default -> value.asString();
        };
    }
}
