package org.vicinity.web.listing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.request.FormValues;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The contents of the listing form.
 *
 * @param texts the single-valued fields, by their API names, and each attribute under {@link #fieldFor}
 */
public record ListingForm(Map<String, String> texts, List<String> categories, HoursForm week) {
    private static final List<String> ADDRESS_FIELDS = List.of("street", "locality", "region", "postcode", "country");
    private static final List<String> POSITION_FIELDS = List.of("lat", "lng");
    private static final List<String> OTHER_FIELDS =
            List.of("name", "lat", "lng", "phone", "website", "price", "closed", "brand", "other_names", "description");
    private static final String YES = "yes";
    private static final String NO = "no";

    /** How many attributes are shown even if unknown. The rest are folded away, to keep the form short. */
    private static final int LEADING_ATTRIBUTES = 4;

    static ListingForm of(BusinessView business) {
        Map<String, String> texts = new HashMap<>();
        JsonMapper.shared()
                .valueToTree(business.address())
                .propertyStream()
                .filter(part -> part.getValue().isString())
                .forEach(part -> texts.put(part.getKey(), part.getValue().asString()));
        texts.put("name", business.name());
        texts.put("lat", DisplayFormat.degrees(business.lat()));
        texts.put("lng", DisplayFormat.degrees(business.lng()));
        texts.put("phone", Objects.toString(business.phone(), ""));
        texts.put("website", Objects.toString(business.website(), ""));
        texts.put("brand", Objects.toString(business.brand(), ""));
        texts.put("other_names", String.join("\n", business.otherNames()));
        texts.put("description", Objects.toString(business.description(), ""));
        for (Attribute attribute : Attribute.all()) {
            if (business.attributes().contains(attribute.id())) {
                texts.put(fieldFor(attribute), YES);
            } else if (business.absentAttributes().contains(attribute.id())) {
                texts.put(fieldFor(attribute), NO);
            }
        }
        texts.put("price", Objects.toString(business.price(), ""));
        texts.put(
                "closed",
                Map.of("closed", "permanently", "temporarily_closed", "temporarily")
                        .getOrDefault(business.status(), ""));
        return new ListingForm(
                texts,
                business.categories(),
                HoursForm.of(business.hours() == null ? null : business.hours().text()));
    }

    static ListingForm typed(FormValues form) {
        return new ListingForm(
                Stream.of(
                                ADDRESS_FIELDS.stream(),
                                OTHER_FIELDS.stream(),
                                Attribute.all().stream().map(ListingForm::fieldFor))
                        .flatMap(names -> names)
                        .collect(Collectors.toMap(name -> name, form::text)),
                form.all("category").stream()
                        .filter(id -> !id.isEmpty())
                        .distinct()
                        .toList(),
                HoursForm.typed(form));
    }

    public String get(String name) {
        return texts.getOrDefault(name, "");
    }

    /** The name of an attribute's radio buttons, whose values are "yes", "no" and empty. */
    public static String fieldFor(Attribute attribute) {
        return "attribute." + attribute.id();
    }

    public List<Attribute> shownAttributes() {
        return Attribute.all().stream()
                .filter(attribute -> !isFolded(attribute))
                .toList();
    }

    public List<Attribute> foldedAttributes() {
        return Attribute.all().stream().filter(this::isFolded).toList();
    }

    /** Its categories, plus an empty slot for another. */
    public List<String> categorySlots() {
        return Stream.concat(categories.stream(), Stream.generate(() -> ""))
                .limit(Math.max(2, categories.size() + 1))
                .toList();
    }

    ObjectNode fields() {
        ObjectNode fields = JsonMapper.shared()
                .createObjectNode()
                .put("name", get("name"))
                .put("lat", degrees("lat"))
                .put("lng", degrees("lng"))
                .put("opening_hours", week.text())
                .put("phone", orNull("phone"))
                .put("website", website())
                .put("brand", orNull("brand"))
                .put("description", orNull("description"))
                .put("closed", orNull("closed"))
                .put("price", get("price").matches("[1-4]") ? Integer.valueOf(get("price")) : null);
        categories.forEach(fields.putArray("categories")::add);
        get("other_names")
                .lines()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .forEach(fields.putArray("other_names")::add);
        answered(YES).forEach(fields.putArray("attributes")::add);
        answered(NO).forEach(fields.putArray("absent_attributes")::add);
        ObjectNode address = fields.putObject("address");
        ADDRESS_FIELDS.forEach(part -> address.put(part, orNull(part)));
        return fields;
    }

    /**
     * The fields that the user changed, with the values they saw, so that the edit does not overwrite someone else's.
     */
    ObjectNode changesSince(JsonNode shown) {
        ObjectNode fields = fields();
        ObjectNode changes = JsonMapper.shared().createObjectNode();
        ObjectNode seen = JsonMapper.shared().createObjectNode();
        boolean moved =
                POSITION_FIELDS.stream().anyMatch(name -> !fields.path(name).equals(shown.path(name)));
        fields.forEachEntry((name, value) -> {
            if (!value.equals(shown.path(name)) || (moved && POSITION_FIELDS.contains(name))) {
                changes.set(name, value);
                shown.optional(name).ifPresent(before -> seen.set(name, before));
            }
        });
        return changes.isEmpty() ? changes : changes.set("based_on", seen);
    }

    private boolean isFolded(Attribute attribute) {
        return get(fieldFor(attribute)).isEmpty() && Attribute.all().indexOf(attribute) >= LEADING_ATTRIBUTES;
    }

    private Stream<String> answered(String answer) {
        return Attribute.all().stream()
                .filter(attribute -> get(fieldFor(attribute)).equals(answer))
                .map(Attribute::id);
    }

    private double degrees(String name) {
        if (!get(name).matches("-?\\d{0,3}\\.?\\d+")) {
            throw ProblemException.invalid("Put the pin on the map, or give the latitude and longitude in degrees.");
        }
        return Double.parseDouble(get(name));
    }

    /** Adds the scheme, which people often leave out. */
    private @Nullable String website() {
        String typed = orNull("website");
        return typed == null || typed.contains("://") ? typed : "https://" + typed;
    }

    private @Nullable String orNull(String name) {
        return get(name).isEmpty() ? null : get(name);
    }
}
