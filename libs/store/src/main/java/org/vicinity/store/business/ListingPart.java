package org.vicinity.store.business;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.vicinity.errors.NameSuggester;
import org.vicinity.places.Attribute;

/** What an edit sets: a whole field, or one entry of a field. It is stored as {@code PRICE} or {@code ADDRESS.street}. */
public sealed interface ListingPart permits ListingField, ListingPart.Entry {
    /** One line of the address, one day's hours, one attribute, one category, one other name or the name in one language. */
    record Entry(ListingField field, String key) implements ListingPart {
        @Override
        public String label() {
            return field.label() + "." + key;
        }

        @JsonValue
        @Override
        public String toString() {
            return field + "." + key;
        }
    }

    /** Reads both the stored form and the label. */
    @JsonCreator
    static ListingPart get(String name) {
        String[] steps = name.split("\\.", 2);
        ListingField field = NameSuggester.parseEnum("field", steps[0].toLowerCase(Locale.ROOT), ListingField.class);
        return steps.length == 1 ? field : new Entry(field, steps[1]);
    }

    static ListingPart of(Attribute attribute) {
        return new Entry(ListingField.ATTRIBUTES, attribute.id());
    }

    ListingField field();

    /** As the API and exports name it, such as {@code address.street}. */
    String label();

    default boolean overlaps(ListingPart other) {
        return equals(other) || equals(other.field()) || field().equals(other);
    }
}
