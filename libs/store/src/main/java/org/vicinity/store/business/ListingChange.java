package org.vicinity.store.business;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Listing;

/**
 * A person's new values for some parts of a listing.
 *
 * @param values a whole listing, of which only those parts count
 * @param basis the business's version when the change was asked for, which says which of two changes is the newer
 */
public record ListingChange(@JsonProperty("fields") Set<ListingPart> parts, Listing values, long basis) {
    /**
     * Drops the parts that a newer change has set since. A newer change to a whole field covers only the entries that
     * differ from what this change's author saw, unless it confirmed the field as it was.
     */
    ListingChange withoutSuperseded(Map<ListingPart, Long> curated, Listing seen, Listing current) {
        Set<ListingPart> changed = ListingDiff.between(seen, current);
        return filter(part -> curated.entrySet().stream()
                .filter(set -> set.getValue() > basis)
                .flatMap(set -> narrow(set.getKey(), changed))
                .noneMatch(part::overlaps));
    }

    public ListingChange filter(Predicate<ListingPart> kept) {
        return new ListingChange(parts.stream().filter(kept).collect(Collectors.toSet()), values, basis);
    }

    /** Reduces each whole field to the entries that differ from what the author saw, if there are any. */
    ListingChange narrow(Listing seen) {
        Set<ListingPart> changed = ListingDiff.between(seen, values);
        return new ListingChange(
                parts.stream().flatMap(part -> narrow(part, changed)).collect(Collectors.toSet()), values, basis);
    }

    private static Stream<ListingPart> narrow(ListingPart part, Set<ListingPart> changed) {
        return changed.stream().anyMatch(other -> part.equals(other.field()))
                ? changed.stream().filter(part::overlaps)
                : Stream.of(part);
    }

    public Listing applyTo(Listing listing) {
        return ListingDiff.copy(parts, values, listing);
    }

    public Set<ListingField> touchedFields() {
        return parts.stream().map(ListingPart::field).collect(Collectors.toSet());
    }

    /** Each touched field's value in the listing, by the field's name. Of the address and the names, only the touched entries. */
    public Map<String, @Nullable Object> valuesIn(Listing listing) {
        Map<String, @Nullable Object> shown = new TreeMap<>();
        for (ListingField field : touchedFields()) {
            if (parts.contains(field) || (field != ListingField.ADDRESS && field != ListingField.NAMES)) {
                shown.putAll(field.showIn(listing));
            } else {
                shown.put(field.label(), touchedEntries(listing, field));
            }
        }
        return shown;
    }

    private Map<String, @Nullable String> touchedEntries(Listing listing, ListingField field) {
        ListingFieldEntries entries = ListingDiff.findEntries(field, listing).orElseThrow();
        Map<String, @Nullable String> touched = new TreeMap<>();
        for (ListingPart part : parts) {
            if (part instanceof ListingPart.Entry entry && entry.field() == field) {
                touched.put(entry.key(), entries.find(entry.key()));
            }
        }
        return touched;
    }
}
