package org.vicinity.store.business;

import static org.vicinity.store.business.ListingField.ADDRESS;
import static org.vicinity.store.business.ListingField.ATTRIBUTES;
import static org.vicinity.store.business.ListingField.CATEGORIES;
import static org.vicinity.store.business.ListingField.NAMES;
import static org.vicinity.store.business.ListingField.OPENING_HOURS;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.EditableHours;
import org.vicinity.hours.OpeningHours;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.Listing;

/** Finds the parts in which two listings differ, and copies parts from one listing to another. */
public final class ListingDiff {
    private static final ListingFieldEntries UNKNOWN_WEEK = new ListingFieldEntries(EditableHours.DAYS.stream()
            .map(day -> Map.entry(day, EditableHours.UNKNOWN))
            .toList());

    private final Set<? extends ListingPart> parts;
    private final Listing source;
    private final Listing target;

    private ListingDiff(Set<? extends ListingPart> parts, Listing source, Listing target) {
        this.parts = parts;
        this.source = source;
        this.target = target;
    }

    public static Set<ListingPart> between(Listing before, Listing after) {
        Set<ListingPart> parts = new HashSet<>();
        for (ListingField field : ListingField.values()) {
            if (!Objects.equals(field.valueIn(before), field.valueIn(after))) {
                Set<String> keys = changedKeys(field, before, after);
                keys.forEach(key -> parts.add(new ListingPart.Entry(field, key)));
                if (keys.isEmpty()) {
                    parts.add(field);
                }
            }
        }
        return parts;
    }

    /** The target, with those parts copied from the source. Refuses a result that exceeds a listing's limits. */
    static Listing copy(Set<? extends ListingPart> parts, Listing source, Listing target) {
        ListingDiff diff = new ListingDiff(parts, source, target);
        List<String> categories = diff.merged(CATEGORIES, Listing::categories, ListingFieldEntries::keys);
        // Two edits may each remove a different category and so leave none.
        return diff.listing(
                categories.isEmpty() && !diff.keysOf(CATEGORIES).isEmpty() ? source.categories() : categories);
    }

    /** As {@link #copy}, except that the target's own categories stay first, and that it may be left with none. */
    static Listing fill(Set<? extends ListingPart> parts, Listing source, Listing target) {
        ListingDiff diff = new ListingDiff(parts, source, target);
        return diff.listing(diff.merged(
                CATEGORIES,
                Listing::categories,
                ids -> ids.keys().stream()
                        .sorted(Comparator.comparing(id -> !target.categories().contains(id)))
                        .toList()));
    }

    /** Empty for a field that is only ever set whole. */
    static Optional<ListingFieldEntries> findEntries(ListingField field, Listing listing) {
        return switch (field) {
            case ADDRESS -> Optional.of(lines(listing.address()));
            case NAMES -> Optional.of(ListingFieldEntries.of(listing.names()));
            case CATEGORIES -> Optional.of(ListingFieldEntries.of(listing.categories()));
            case ATTRIBUTES -> Optional.of(states(listing));
            case OTHER_NAMES -> Optional.of(ListingFieldEntries.of(listing.otherNames()));
            case OPENING_HOURS ->
                listing.openingHours() == null
                        ? Optional.of(UNKNOWN_WEEK)
                        : OpeningHours.tryParse(listing.openingHours())
                                .map(hours -> ListingFieldEntries.of(hours.rules()));
            case NAME, POINT, PRICE, PHONE, WEBSITE, CLOSED, BRAND, DESCRIPTION -> Optional.empty();
        };
    }

    private static Set<String> changedKeys(ListingField field, Listing before, Listing after) {
        ListingFieldEntries old = findEntries(field, before).orElse(null);
        ListingFieldEntries wanted = findEntries(field, after).orElse(null);
        if (old == null || wanted == null) {
            return Set.of();
        }
        Set<String> keys = wanted.differingFrom(old);
        if (old.equals(UNKNOWN_WEEK) && givesSomeDaysOnly(after, wanted)) {
            keys.retainAll(wanted.keys());
        }
        return keys.isEmpty() ? Set.of(ListingFieldEntries.ARRANGEMENT) : keys;
    }

    /**
     * A listing's first hours, such as {@code Tu 08:00-12:00}, must not close the days that someone else supplies.
     * Hours that cover most of the week, or name a closed or unknown day, apply to every day.
     */
    private static boolean givesSomeDaysOnly(Listing listing, ListingFieldEntries rules) {
        long days = rules.keys().stream().filter(EditableHours.DAYS::contains).count();
        return days <= EditableHours.DAYS.size() / 2
                && !rules.toMap().containsValue(EditableHours.UNKNOWN)
                && !OpeningHours.parse(Objects.requireNonNull(listing.openingHours()))
                        .namesClosedWeekday();
    }

    private Listing listing(List<String> categories) {
        ListingFieldEntries attributes = merged(ATTRIBUTES, ListingDiff::states, Function.identity());
        return new Listing(
                listingToReadFor(ListingField.NAME).name(),
                listingToReadFor(ListingField.POINT).point(),
                categories,
                merged(ADDRESS, Listing::address, ListingDiff::address),
                hours(),
                listingToReadFor(ListingField.PRICE).price(),
                listingToReadFor(ListingField.PHONE).phone(),
                listingToReadFor(ListingField.WEBSITE).website(),
                listingToReadFor(ListingField.CLOSED).closed(),
                merged(NAMES, Listing::names, ListingFieldEntries::toMap),
                attributes(attributes, true),
                attributes(attributes, false),
                listingToReadFor(ListingField.BRAND).brand(),
                merged(ListingField.OTHER_NAMES, Listing::otherNames, ListingFieldEntries::keys),
                listingToReadFor(ListingField.DESCRIPTION).description());
    }

    private Listing listingToReadFor(ListingField field) {
        return parts.contains(field) ? source : target;
    }

    private Set<String> keysOf(ListingField field) {
        return parts.stream()
                .filter(part -> part.field() == field && part instanceof ListingPart.Entry)
                .map(part -> ((ListingPart.Entry) part).key())
                .collect(Collectors.toSet());
    }

    private <T> T merged(ListingField field, Function<Listing, T> whole, Function<ListingFieldEntries, T> assemble) {
        Set<String> keys = keysOf(field);
        if (keys.isEmpty() || parts.contains(field)) {
            return whole.apply(listingToReadFor(field));
        }
        return assemble.apply(findEntries(field, target)
                .orElseThrow()
                .with(keys, findEntries(field, source).orElseThrow()));
    }

    /** Hours keep their author's spelling unless two people's have to be combined. */
    private @Nullable String hours() {
        Set<String> keys = keysOf(OPENING_HOURS);
        if (keys.isEmpty() || parts.contains(OPENING_HOURS)) {
            return listingToReadFor(OPENING_HOURS).openingHours();
        }
        ListingFieldEntries offered = findEntries(OPENING_HOURS, source).orElse(null);
        ListingFieldEntries present = findEntries(OPENING_HOURS, target).orElse(null);
        if (offered == null
                || present == null
                || (target.openingHours() == null && keys.containsAll(changedKeys(OPENING_HOURS, target, source)))) {
            return source.openingHours();
        }
        String merged = EditableHours.text(present.with(keys, offered).toMap());
        if (merged.equals(EditableHours.text(offered.toMap()))) {
            return source.openingHours();
        }
        return merged.equals(EditableHours.text(present.toMap()))
                ? target.openingHours()
                : OpeningHours.parse(merged).text();
    }

    private static ListingFieldEntries states(Listing listing) {
        Map<String, String> states = new LinkedHashMap<>();
        listing.knownAttributes().forEach((attribute, offered) -> states.put(attribute.id(), offered.toString()));
        return ListingFieldEntries.of(states);
    }

    private static List<Attribute> attributes(ListingFieldEntries states, boolean offered) {
        return states.entries().stream()
                .filter(state -> Boolean.parseBoolean(state.getValue()) == offered)
                .map(state -> Attribute.get(state.getKey()))
                .toList();
    }

    private static ListingFieldEntries lines(Address address) {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.compute("street", (line, none) -> address.street());
        lines.compute("locality", (line, none) -> address.locality());
        lines.compute("region", (line, none) -> address.region());
        lines.compute("postcode", (line, none) -> address.postcode());
        lines.compute("country", (line, none) -> address.country());
        return ListingFieldEntries.of(lines);
    }

    private static Address address(ListingFieldEntries lines) {
        return new Address(
                lines.find("street"),
                lines.find("locality"),
                lines.find("region"),
                lines.find("postcode"),
                lines.find("country"));
    }
}
