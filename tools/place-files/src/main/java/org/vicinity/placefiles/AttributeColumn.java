package org.vicinity.placefiles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.places.Attribute;

/** A column of yes and no for one attribute. Its heading is the attribute's id, its label, or a synonym. */
record AttributeColumn(Attribute attribute, List<String> keys) implements ImportColumn {
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("wheelchair", "wheelchair_access"),
            Map.entry("takeaway", "takeout"),
            Map.entry("vegetarian", "diet_vegetarian"),
            Map.entry("vegan", "diet_vegan"),
            Map.entry("gluten_free", "diet_gluten_free"),
            Map.entry("halal", "diet_halal"),
            Map.entry("kosher", "diet_kosher"),
            Map.entry("lactose_free", "diet_lactose_free dairy_free"),
            Map.entry("wifi", "free_wifi wlan"),
            Map.entry("drive_through", "drive_thru"),
            Map.entry("reservations", "reservation"),
            Map.entry("dogs", "dog dog_friendly pet_friendly"),
            Map.entry("kids", "good_for_kids kid_friendly family_friendly"),
            Map.entry("toilets", "toilet restroom restrooms"),
            Map.entry("cards", "credit_cards accepts_credit_cards payment_cards payment_credit_cards"),
            Map.entry("contactless", "payment_contactless"),
            Map.entry("smoke_free", "non_smoking"),
            Map.entry("free_entry", "free_admission"));

    static final List<AttributeColumn> ALL =
            Attribute.all().stream().map(AttributeColumn::of).toList();

    private static final Map<String, AttributeColumn> BY_KEY = ALL.stream()
            .flatMap(column -> column.keys().stream().map(key -> Map.entry(key, column)))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, later) -> first));

    static Optional<AttributeColumn> find(String key) {
        return Optional.ofNullable(BY_KEY.get(key));
    }

    private static AttributeColumn of(Attribute attribute) {
        return new AttributeColumn(
                attribute,
                Stream.concat(
                                Stream.of(attribute.id(), attribute.label()),
                                Stream.of(SYNONYMS.getOrDefault(attribute.id(), "")
                                        .split(" ", -1)))
                        .map(TextNormalizer::key)
                        .filter(key -> !key.isEmpty())
                        .distinct()
                        .toList());
    }

    @Override
    public String label() {
        return attribute.id();
    }

    @Override
    public boolean isHint() {
        return false;
    }
}
