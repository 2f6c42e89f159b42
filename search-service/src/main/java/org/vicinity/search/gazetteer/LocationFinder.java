package org.vicinity.search.gazetteer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.search.gazetteer.Gazetteer.Freshness;
import org.vicinity.search.gazetteer.LocationSource.Likeness;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.searchindex.AddressTerms;
import org.vicinity.searchindex.LocationName;

/** Finds the entries that a whole name may mean: near a point from memory, and elsewhere from the index. */
final class LocationFinder {
    static final double NEARBY_M = 20_000;

    private static final double MAX_REACH_M = 40_000;

    /** A street at the edge of a town may lie beyond what is known of the town. */
    private static final double IN_TOWN_M = 3000;

    private static final int MAX_CANDIDATES = 20;

    /** "Salem New Hampshire" */
    private static final int MAX_REGION_WORDS = 2;

    /** What a lookup in the index asks for. Streets of addresses take requests of their own. */
    private enum Breadth {
        WITHOUT_ADDRESSED_STREETS,
        EVERY_KIND
    }

    private final LocationSource source;
    private final LocationTiles tiles;

    LocationFinder(LocationSource source, LocationTiles tiles) {
        this.source = source;
        this.tiles = tiles;
    }

    Optional<GazetteerEntry> findNearby(String name, List<String> languages, SearchArea area, Freshness freshness) {
        GeoPoint centre = area.centre();
        double reachM = Math.min(MAX_REACH_M, Math.max(NEARBY_M, area.reachM()));
        List<LocationTable> tables =
                freshness == Freshness.CURRENT ? tiles.around(centre, reachM) : tiles.rememberedAround(centre, reachM);
        List<LocationMatch> found = matches(name, languages, tables, false);
        found.removeIf(match -> match.entry().extent().metresTo(centre) > NEARBY_M
                && !area.contains(match.entry().centre()));
        return first(found, centre);
    }

    /** A typing error is allowed for only once no reading of the text is a name. */
    Optional<GazetteerEntry> find(String text, List<String> languages, @Nullable GeoPoint near) {
        LocationText whole = LocationText.parse(text);
        if (LocationName.of(whole.name()).base().isEmpty()) {
            return Optional.empty();
        }
        return find(whole, languages, near, false, false)
                .or(() -> whole.splits().stream()
                        .flatMap(split -> find(split, languages, near, false, true).stream())
                        .findFirst())
                // With no point to tell the country by, the text may be in a case of a language that was not given.
                .or(() -> find(
                        whole,
                        Stream.concat(languages.stream(), Stream.of("fi")).toList(),
                        near,
                        true,
                        false));
    }

    /** A town as it is spelt, perhaps with its region. Any search may ask, so it takes few requests. */
    Optional<GazetteerEntry> findTown(String text, List<String> languages, @Nullable GeoPoint near) {
        LocationText whole = LocationText.parse(text);
        return Stream.concat(Stream.of(whole), whole.splits().stream().limit(MAX_REGION_WORDS))
                .map(reading -> {
                    List<LocationMatch> found =
                            anywhere(reading.name(), languages, near, false, Breadth.WITHOUT_ADDRESSED_STREETS);
                    return first(inRegion(found, reading.qualifiers(), !reading.equals(whole)), near);
                })
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow)
                .findFirst()
                .filter(entry -> entry.kind() == LocationKind.TOWN);
    }

    /** @param strict whether a region has to be known to fit, because the text may not mean one at all */
    private Optional<GazetteerEntry> find(
            LocationText text, List<String> languages, @Nullable GeoPoint near, boolean misspelt, boolean strict) {
        GeoPoint at = text.at();
        if (at != null) {
            return matches(text.name(), languages, tiles.around(at, 1), misspelt).stream()
                    .map(LocationMatch::entry)
                    .min(Comparator.comparingDouble(entry -> entry.centre().metresTo(at)));
        }
        List<String> qualifiers = text.qualifiers();
        Predicate<LocationMatch> otherKind =
                match -> text.kind() != null && match.entry().kind() != text.kind();
        for (GazetteerEntry town :
                qualifiers.isEmpty() ? List.<GazetteerEntry>of() : enclosing(qualifiers, languages, near, misspelt)) {
            Extent extent = town.extent().widened(IN_TOWN_M);
            List<LocationMatch> inside =
                    matches(text.name(), languages, tiles.around(town.centre(), NEARBY_M), misspelt);
            inside.removeIf(
                    otherKind.or(match -> !extent.intersects(match.entry().extent())));
            inside.replaceAll(match -> new LocationMatch(
                    match.entry(),
                    match.quality() * (town.name().equals(match.entry().within().locality()) ? 3 : 1)));
            if (!inside.isEmpty()) {
                return first(inside, town.centre());
            }
        }
        // A street of addresses has no region that could be known to fit.
        List<LocationMatch> found = anywhere(
                text.name(),
                languages,
                near,
                misspelt,
                strict ? Breadth.WITHOUT_ADDRESSED_STREETS : Breadth.EVERY_KIND);
        found.removeIf(otherKind);
        return first(inRegion(found, qualifiers, strict), near);
    }

    /** The towns, neighbourhoods and postcodes that the first qualifier may mean. */
    private List<GazetteerEntry> enclosing(
            List<String> qualifiers, List<String> languages, @Nullable GeoPoint near, boolean misspelt) {
        String name = qualifiers.get(0);
        List<LocationMatch> found = anywhere(name, languages, near, misspelt, Breadth.WITHOUT_ADDRESSED_STREETS);
        // "80331 München"
        String withoutNumber = AddressTerms.street(name);
        if (found.isEmpty() && !withoutNumber.equals(name)) {
            found = anywhere(withoutNumber, languages, near, misspelt, Breadth.WITHOUT_ADDRESSED_STREETS);
        }
        found.removeIf(match ->
                match.entry().kind() == LocationKind.STREET || match.entry().kind() == LocationKind.LANDMARK);
        List<LocationMatch> fitting = inRegion(found, qualifiers.subList(1, qualifiers.size()), false);
        return LocationMatch.ranked(fitting.isEmpty() ? found : fitting, near, 3).stream()
                .map(LocationMatch::entry)
                .toList();
    }

    private static List<LocationMatch> inRegion(List<LocationMatch> found, List<String> qualifiers, boolean strict) {
        List<LocationMatch> fitting = new ArrayList<>();
        for (LocationMatch match : found) {
            GazetteerEntry entry = match.entry();
            // "CA 94109" ends in a postcode.
            int fit = qualifiers.stream()
                    .mapToInt(text -> text.equalsIgnoreCase(entry.within().locality())
                            ? 1
                            : LocationText.fitOfRegion(text.replaceFirst("\\s+[\\d-]+$", ""), entry))
                    .min()
                    .orElse(1);
            // After a street, a longer word is a town, and the street was not found in it.
            boolean mayBeRegions =
                    entry.kind() == LocationKind.TOWN || qualifiers.stream().allMatch(text -> text.length() <= 3);
            if (fit > 0 || (fit == 0 && !strict && mayBeRegions)) {
                fitting.add(new LocationMatch(entry, match.quality() * (fit > 0 ? 1 : 0.2)));
            }
        }
        return fitting;
    }

    private List<LocationMatch> anywhere(
            String name, List<String> languages, @Nullable GeoPoint near, boolean misspelt, Breadth breadth) {
        LocationName typed = LocationName.of(name);
        if (typed.base().isEmpty()) {
            return new ArrayList<>();
        }
        Set<String> bases = new LinkedHashSet<>(
                List.of(typed.base(), LocationName.of(AddressTerms.street(name)).base()));
        bases.remove("");
        List<GazetteerEntry> entries = new ArrayList<>(
                misspelt ? source.addressedTowns(name, false) : source.addressedTownsBeginningWith(name));
        for (String base : bases) {
            entries.addAll(source.importedLike(base, misspelt ? Likeness.ONE_ERROR : Likeness.EQUAL));
            if (breadth == Breadth.EVERY_KIND) {
                entries.addAll(source.addressedLike(LocationKind.STREET, base + " ", Likeness.PREFIX, null));
            }
        }
        if (misspelt && breadth == Breadth.EVERY_KIND) {
            entries.addAll(source.addressedLike(LocationKind.STREET, typed.key(), Likeness.ONE_ERROR, null));
        }
        Inflections.fixedStart(typed, languages).ifPresent(start -> {
            entries.addAll(source.importedLike(start, Likeness.PREFIX));
            entries.addAll(source.addressedTownsBeginningWith(start));
        });
        if (name.chars().anyMatch(Character::isDigit)) {
            entries.addAll(
                    source.addressedLike(LocationKind.POSTCODE, AddressTerms.postcodeKey(name), Likeness.EQUAL, null));
        }
        List<LocationTable> tables = new ArrayList<>(List.of(new LocationTable(entries)));
        if (near != null) {
            tables.addAll(tiles.around(near, NEARBY_M));
        }
        List<LocationMatch> found = matches(name, languages, tables, misspelt);
        // An address in another language than the text, such as München for "Munich", has the town's region.
        found.stream()
                .map(LocationMatch::entry)
                .filter(entry -> entry.kind() == LocationKind.TOWN
                        && !LocationName.of(entry.name()).base().equals(typed.base()))
                .map(GazetteerEntry::name)
                .distinct()
                .limit(1)
                .toList()
                .forEach(own -> source.addressedTownsBeginningWith(own).stream()
                        .filter(town -> town.name().equals(own))
                        .forEach(town -> found.add(new LocationMatch(town, 0.1))));
        return new ArrayList<>(LocationMatch.ranked(found, near, MAX_CANDIDATES));
    }

    private static List<LocationMatch> matches(
            String name, List<String> languages, List<LocationTable> tables, boolean misspelt) {
        List<LocationMatch> found = matches(LocationName.of(name), languages, tables, misspelt);
        if (found.isEmpty() && name.chars().anyMatch(Character::isDigit)) {
            found = matches(LocationName.of(AddressTerms.postcode(name)), languages, tables, false);
            if (found.isEmpty()) {
                found = matches(LocationName.of(AddressTerms.street(name)), languages, tables, misspelt);
                found.removeIf(match -> match.entry().kind() != LocationKind.STREET);
            }
        }
        return found;
    }

    private static List<LocationMatch> matches(
            LocationName typed, List<String> languages, List<LocationTable> tables, boolean misspelt) {
        List<LocationMatch> found = new ArrayList<>();
        if (!typed.base().isEmpty()) {
            tables.forEach(table -> table.addNamed(typed, found));
            tables.forEach(table -> table.addInflected(typed, languages, found));
            if (found.isEmpty() && misspelt) {
                tables.forEach(table -> table.addMisspelt(typed, found));
            }
        }
        return found;
    }

    private static Optional<GazetteerEntry> first(List<LocationMatch> found, @Nullable GeoPoint near) {
        return LocationMatch.ranked(found, near, 1).stream().findFirst().map(LocationMatch::entry);
    }
}
