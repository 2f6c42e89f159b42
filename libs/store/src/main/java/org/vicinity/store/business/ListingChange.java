package org.vicinity.store.business;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Listing;

/**
 * A person's new values for some fields of a listing.
 *
 * @param values a whole listing, of which only those fields count
 * @param basis the business's version when the change was asked for, which says which of two changes is the newer
 */
public record ListingChange(Set<ListingField> fields, Listing values, long basis) {
    /** Without the fields that a newer change has set since. */
    ListingChange stillDue(Business current) {
        return only(field -> current.origin().curated().getOrDefault(field, 0L) <= basis);
    }

    ListingChange only(Predicate<ListingField> kept) {
        return new ListingChange(fields.stream().filter(kept).collect(Collectors.toSet()), values, basis);
    }

    /** Each field's value in the listing, by the field's name. */
    Map<String, @Nullable Object> shownIn(Listing listing) {
        Map<String, @Nullable Object> shown = new TreeMap<>();
        fields.forEach(field -> shown.put(field.name().toLowerCase(Locale.ROOT), field.of(listing)));
        return shown;
    }
}
