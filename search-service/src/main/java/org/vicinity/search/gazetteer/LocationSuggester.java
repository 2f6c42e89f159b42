package org.vicinity.search.gazetteer;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.search.gazetteer.LocationSource.Likeness;
import org.vicinity.searchindex.AddressTerms;
import org.vicinity.searchindex.LocationName;

/** Completes the name of a location, and labels each suggestion. */
final class LocationSuggester {
    private static final int MAX_CANDIDATES = 40;

    private final LocationSource source;
    private final LocationTiles tiles;
    private final LocationFinder finder;

    LocationSuggester(LocationSource source, LocationTiles tiles, LocationFinder finder) {
        this.source = source;
        this.tiles = tiles;
        this.finder = finder;
    }

    List<LocationSuggestion> suggest(String text, @Nullable GeoPoint near, int limit, boolean busy) {
        LocationText typed = LocationText.parse(text);
        List<LocationMatch> found = begun(typed.name(), near, busy);
        String street = AddressTerms.street(typed.name());
        if (found.isEmpty() && !street.equals(typed.name())) {
            found = begun(street, near, busy);
        }
        List<GazetteerEntry> all = LocationMatch.ranked(found, near, busy ? 2 * limit : MAX_CANDIDATES).stream()
                .map(LocationMatch::entry)
                .toList();
        List<GazetteerEntry> fitting = all.stream()
                .filter(entry -> typed.qualifiers().isEmpty()
                        || begins(typed.qualifiers().get(0), entry))
                .limit(limit)
                .toList();
        if (fitting.isEmpty()) {
            // The text may have a typing error, or end in a region without a comma.
            Optional<GazetteerEntry> whole = busy ? Optional.empty() : finder.find(text, List.of(), near);
            fitting = whole.map(List::of)
                    .orElseGet(() -> source.addressedTowns(text, busy).stream()
                            .limit(limit)
                            .toList());
        }
        return fitting.stream()
                .map(entry -> new LocationSuggestion(entry, label(entry, all)))
                .toList();
    }

    List<LocationSuggestion> largestTowns(int limit) {
        List<GazetteerEntry> towns = source.addressedTowns("", false);
        return towns.stream()
                .limit(limit)
                .map(entry -> new LocationSuggestion(entry, label(entry, towns)))
                .toList();
    }

    private List<LocationMatch> begun(String name, @Nullable GeoPoint near, boolean busy) {
        String start = LocationName.asTyped(name);
        LocationName typed = LocationName.of(name);
        List<LocationMatch> found = new ArrayList<>();
        if (start.isEmpty() || typed.base().isEmpty()) {
            return found;
        }
        List<GazetteerEntry> far = new ArrayList<>(source.addressedTowns(name, busy));
        if (!busy) {
            far.addAll(source.importedLike(start, Likeness.PREFIX));
            if (!typed.base().equals(start)) {
                far.addAll(source.importedLike(typed.base(), Likeness.PREFIX));
            }
            // Anything shorter begins too many of the world's streets.
            if (LocationName.isDistinctive(start)) {
                far.addAll(source.addressedLike(LocationKind.STREET, typed.base(), Likeness.PREFIX, null));
                if (name.chars().anyMatch(Character::isDigit)) {
                    far.addAll(source.addressedLike(
                            LocationKind.POSTCODE, AddressTerms.postcodeKey(name), Likeness.PREFIX, null));
                }
            }
        }
        new LocationTable(far).addBegun(start, typed, found);
        if (near != null && (!busy || LocationName.isDistinctive(start))) {
            (busy ? tiles.loadedAround(near, LocationFinder.NEARBY_M) : tiles.around(near, LocationFinder.NEARBY_M))
                    .forEach(table -> table.addBegun(start, typed, found));
        }
        return found;
    }

    private static boolean begins(String qualifier, GazetteerEntry entry) {
        String start = LocationName.asTyped(qualifier);
        Address within = entry.within();
        return Stream.of(within.locality(), within.region(), within.country())
                .anyMatch(part -> part != null && LocationName.asTyped(part).startsWith(start));
    }

    /** Adds the kind, or failing that the position, if the plain label could mean another of the candidates. */
    private static String label(GazetteerEntry entry, List<GazetteerEntry> candidates) {
        String plain = LocationText.labelOf(entry);
        boolean unqualified = !plain.contains(",");
        List<GazetteerEntry> namesakes = candidates.stream()
                .filter(other -> !other.id().equals(entry.id()) && other.name().equalsIgnoreCase(entry.name()))
                .filter(other -> unqualified
                        || LocationText.labelOf(other).equalsIgnoreCase(plain)
                        || other.extent().intersects(entry.extent()))
                .toList();
        if (namesakes.isEmpty()
                || (entry.kind() == LocationKind.TOWN
                        && namesakes.stream()
                                .allMatch(other ->
                                        other.kind() != LocationKind.TOWN && other.weight() < entry.weight()))) {
            return plain;
        }
        return namesakes.stream().noneMatch(other -> other.kind() == entry.kind())
                ? plain + " (" + entry.kind().id() + ")"
                : String.format(
                        Locale.ROOT,
                        "%s (%.3f, %.3f)",
                        plain,
                        entry.centre().lat(),
                        entry.centre().lng());
    }
}
