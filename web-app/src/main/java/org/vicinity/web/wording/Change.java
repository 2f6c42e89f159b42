package org.vicinity.web.wording;

import java.util.List;
import java.util.stream.Collectors;
import org.vicinity.web.api.Taxonomy;
import tools.jackson.databind.JsonNode;

/** One field of a listing, before and after an edit. */
public record Change(String field, String before, String after) {
    public static List<Change> between(JsonNode current, JsonNode proposed, Taxonomy categories) {
        return proposed.propertyStream()
                .map(field -> new Change(
                        field.getKey(),
                        say(field.getKey(), current.path(field.getKey()), categories),
                        say(field.getKey(), field.getValue(), categories)))
                .toList();
    }

    public static List<Change> to(JsonNode proposed, Taxonomy categories) {
        return between(proposed.path("nothing"), proposed, categories);
    }

    public String label() {
        return switch (field) {
            case "point" -> "Position";
            case "names" -> "Other names";
            case "attributes" -> "Features";
            default -> Words.code(field);
        };
    }

    private static String say(String field, JsonNode value, Taxonomy categories) {
        if (value.isNull() || value.isMissingNode()) {
            return "";
        }
        if (value.isContainer()) {
            return value.valueStream()
                    .map(part -> say(field, part, categories))
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
        }
        return switch (field) {
            case "categories" -> categories.label(value.asString());
            case "attributes" -> Words.attribute(value.asString());
            case "price" -> Words.price(value.asInt());
            default -> value.asString();
        };
    }
}
