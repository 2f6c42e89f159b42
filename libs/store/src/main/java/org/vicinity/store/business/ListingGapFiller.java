package org.vicinity.store.business;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.places.Listing;
import org.vicinity.store.business.ListingPart.Entry;

/** Fills what one listing lacks from another, down to one address line, category, attribute or name. */
final class ListingGapFiller {
    private static final List<ListingField> FIELDS_FILLED_BY_ENTRY = List.of(
            ListingField.CATEGORIES,
            ListingField.ADDRESS,
            ListingField.NAMES,
            ListingField.ATTRIBUTES,
            ListingField.OTHER_NAMES);
    /** Fields that are filled whole. Hours are among them, since a day that they omit is closed, not unknown. */
    private static final List<ListingField> FIELDS_FILLED_WHOLE = List.of(
            ListingField.OPENING_HOURS,
            ListingField.PRICE,
            ListingField.PHONE,
            ListingField.WEBSITE,
            ListingField.BRAND,
            ListingField.DESCRIPTION);

    private static final Map<ListingField, Integer> MAX_ENTRIES = Map.of(
            ListingField.CATEGORIES,
            Listing.MAX_CATEGORIES,
            ListingField.NAMES,
            Listing.MAX_NAMES,
            ListingField.OTHER_NAMES,
            Listing.MAX_OTHER_NAMES);

    private ListingGapFiller() {}

    static boolean isFilledByEntry(ListingField field) {
        return FIELDS_FILLED_BY_ENTRY.contains(field);
    }

    /** Every part that has a value. A name and a position are never missing, and a place that is not closed lacks nothing. */
    static Map<ListingPart, Object> valuesOf(Listing listing) {
        Map<ListingPart, Object> values = new LinkedHashMap<>();
        for (ListingField field : FIELDS_FILLED_BY_ENTRY) {
            ListingDiff.findEntries(field, listing)
                    .orElseThrow()
                    .toMap()
                    .forEach((key, value) -> values.put(new Entry(field, key), value));
        }
        FIELDS_FILLED_WHOLE.forEach(field -> values.compute(field, (same, none) -> field.valueIn(listing)));
        return values;
    }

    /** The wanted parts that the donor has and the listing lacks, as many as it has room for. */
    static Set<ListingPart> find(Listing listing, Listing donor, Predicate<ListingPart> wanted) {
        Set<ListingPart> present = valuesOf(listing).keySet();
        Set<ListingPart> gaps = new LinkedHashSet<>();
        for (ListingPart part : valuesOf(donor).keySet()) {
            long entries = count(present, part.field()) + count(gaps, part.field());
            if (!present.contains(part)
                    && wanted.test(part)
                    && entries < MAX_ENTRIES.getOrDefault(part.field(), Integer.MAX_VALUE)) {
                gaps.add(part);
            }
        }
        return gaps;
    }

    static Listing clear(Listing listing, Set<ListingPart> parts) {
        return ListingField.preserve(parts, blank(listing), listing);
    }

    /** The donor's values for just those parts, keyed by field name. */
    static Map<String, @Nullable Object> show(Set<ListingPart> parts, Listing donor) {
        Listing only = ListingField.preserve(parts, donor, blank(donor));
        Map<String, @Nullable Object> shown = new TreeMap<>();
        parts.forEach(part -> shown.putAll(part.field().showIn(only)));
        shown.values().removeIf(List.of()::equals);
        return shown;
    }

    private static Listing blank(Listing listing) {
        return new Listing(listing.name(), listing.point(), List.of(), Address.NONE, null, null, null, null);
    }

    private static long count(Set<ListingPart> parts, ListingField field) {
        return parts.stream().filter(part -> part.field() == field).count();
    }
}
