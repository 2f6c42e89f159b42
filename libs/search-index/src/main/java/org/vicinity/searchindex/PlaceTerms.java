package org.vicinity.searchindex;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.searchindex.text.IndexTerms;

/**
 * The terms that a place is found by. The index, the cell cache and missed demand all take them from here. Each kind is
 * derived on first use, so an instance is for one thread.
 */
public final class PlaceTerms {
    private final PlaceCard card;
    private final Map<TermField, Set<String>> byField = new EnumMap<>(TermField.class);

    public PlaceTerms(PlaceCard card) {
        this.card = card;
    }

    public Set<String> in(TermField field) {
        return byField.computeIfAbsent(field, this::derive);
    }

    /** Whether two cards have the same terms for certain, which is far quicker to tell than their terms. */
    public static boolean areSame(PlaceCard one, PlaceCard other) {
        return sources(one).equals(sources(other));
    }

    private static List<@Nullable Object> sources(PlaceCard card) {
        return Arrays.asList(
                card.name(),
                card.otherNames(),
                card.categories(),
                card.attributes(),
                card.absentAttributes(),
                card.price(),
                card.hours(),
                card.address(),
                card.description(),
                card.phrases());
    }

    private Set<String> derive(TermField field) {
        return switch (field) {
            case NAME -> IndexTerms.ofNames(card.names());
            case WHOLE_NAME -> IndexTerms.wholeNames(card.names());
            case CATEGORY -> Categories.withAncestors(card.categories());
            case ATTRIBUTE -> ids(card.attributes());
            case ABSENT_ATTRIBUTE -> ids(card.absentAttributes());
            case PRICE -> card.price() == null ? Set.of() : Set.of(card.price().toString());
            case HOURS -> card.openingHours().map(HoursTrait::idsOf).orElse(Set.of());
            case ADDRESS -> IndexTerms.ofAddress(card.address());
            case KNOWN_FOR ->
                Stream.concat(
                                Stream.ofNullable(card.description()).map(IndexTerms::ofDescription),
                                card.phrases().stream().map(IndexTerms::ofProse))
                        .flatMap(Set::stream)
                        .collect(Collectors.toSet());
        };
    }

    private static Set<String> ids(List<Attribute> attributes) {
        return attributes.stream().map(Attribute::id).collect(Collectors.toSet());
    }
}
