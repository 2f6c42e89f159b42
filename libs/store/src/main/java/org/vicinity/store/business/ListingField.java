package org.vicinity.store.business;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.places.Listing;

/** The fields of a listing that can be set independently. Their names are stored. */
public enum ListingField implements ListingPart {
    NAME,
    POINT,
    CATEGORIES,
    ADDRESS,
    OPENING_HOURS,
    PRICE,
    PHONE,
    WEBSITE,
    CLOSED,
    NAMES,
    /** Both the offered and the absent ones, so that one attribute is one part whatever its state. */
    ATTRIBUTES,
    BRAND,
    OTHER_NAMES,
    DESCRIPTION;

    private static final String ABSENT_ATTRIBUTES = "absent_attributes";

    /** Edits set attributes one by one. A stored edit of the whole field was made when there were only these. */
    private static final List<ListingPart> WHOLE_FIELD_ATTRIBUTES = Stream.of(
                    Attribute.WHEELCHAIR, Attribute.OUTDOOR_SEATING, Attribute.TAKEAWAY, Attribute.VEGETARIAN)
            .map(ListingPart::of)
            .toList();

    @Override
    public ListingField field() {
        return this;
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The API field names that make up this field. */
    public List<String> apiNames() {
        return switch (this) {
            case POINT -> List.of("lat", "lng");
            case ATTRIBUTES -> List.of(label(), ABSENT_ATTRIBUTES);
            default -> List.of(label());
        };
    }

    /** The offered listing, with the kept parts taken from the current one. Kept categories follow the offered ones. */
    static Listing preserve(Set<? extends ListingPart> kept, Listing current, Listing offered) {
        return kept.isEmpty() ? offered : ListingDiff.fill(kept, current, offered);
    }

    /**
     * A source's row, with the parts that people have set preserved. Whoever changed one day or one category has looked
     * at the others, so hours and categories are kept whole.
     */
    public static Listing preserveCurated(Set<ListingPart> kept, Listing current, Listing offered) {
        boolean namesFit = current.names().size() + offered.names().size() <= Listing.MAX_NAMES;
        Set<ListingPart> parts = new HashSet<>();
        for (ListingPart part : kept) {
            ListingField field = part.field();
            if (part == ATTRIBUTES) {
                parts.addAll(WHOLE_FIELD_ATTRIBUTES);
            } else if (field != OTHER_NAMES) {
                parts.add(field == ADDRESS || field == ATTRIBUTES || (field == NAMES && namesFit) ? part : field);
            }
        }
        Listing preserved = preserve(parts, current, offered);
        return kept.stream().anyMatch(OTHER_NAMES::overlaps)
                ? preserved.toBuilder()
                        .otherNames(otherNames(kept, current, offered))
                        .build()
                : preserved;
    }

    /** The source's names fill the room that the curated ones leave, and none that a person removed comes back. */
    private static List<String> otherNames(Set<ListingPart> kept, Listing current, Listing offered) {
        Predicate<String> isKept = name -> kept.contains(FormerNames.partFor(name));
        return Stream.concat(
                        current.otherNames().stream().filter(isKept.or(offered.otherNames()::contains)),
                        offered.otherNames().stream().filter(isKept.negate()))
                .distinct()
                .limit(Listing.MAX_OTHER_NAMES)
                .toList();
    }

    /** The field's value as moderators and an edit's author see it, by name. */
    Map<String, @Nullable Object> showIn(Listing listing) {
        Map<String, @Nullable Object> shown = new TreeMap<>();
        if (this == ATTRIBUTES) {
            shown.put(label(), listing.attributes());
            shown.put(ABSENT_ATTRIBUTES, listing.absentAttributes());
        } else {
            shown.put(label(), valueIn(listing));
        }
        return shown;
    }

    @Nullable
    public Object valueIn(Listing listing) {
        return switch (this) {
            case NAME -> listing.name();
            case POINT -> listing.point();
            case CATEGORIES -> listing.categories();
            case ADDRESS -> listing.address();
            case OPENING_HOURS -> listing.openingHours();
            case PRICE -> listing.price();
            case PHONE -> listing.phone();
            case WEBSITE -> listing.website();
            case CLOSED -> listing.closed();
            case NAMES -> listing.names();
            case ATTRIBUTES -> listing.knownAttributes();
            case BRAND -> listing.brand();
            case OTHER_NAMES -> listing.otherNames();
            case DESCRIPTION -> listing.description();
        };
    }
}
