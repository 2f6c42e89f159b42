package org.vicinity.search.gazetteer;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.searchindex.LocationName;

/** Some locations in memory, sorted by their names. Immutable. */
final class LocationTable {
    private static final double OTHER_NAME = 0.9;
    private static final double TYPE_LEFT_OUT = 0.5;
    private static final double INFLECTED = 0.8;
    private static final double MISSPELT = 0.3;
    private static final double BEGUN = 0.6;
    private static final double LATER_WORD = 0.3;
    private static final int MAX_SCANNED = 1000;

    private final List<GazetteerEntry> entries;
    private final NavigableMap<String, List<Naming>> byBase = new TreeMap<>();

    /** Only suggestions need it, so it is built on first use. */
    private final SingletonSupplier<NavigableMap<String, List<LocationMatch>>> byTail =
            SingletonSupplier.of(this::indexTails);

    private record Naming(GazetteerEntry entry, LocationName name, double quality) {}

    LocationTable(List<GazetteerEntry> entries) {
        this.entries = entries;
        for (GazetteerEntry entry : entries) {
            for (String name : entry.names()) {
                for (LocationName spelling : LocationName.spellingsOf(name)) {
                    byBase.computeIfAbsent(spelling.base(), any -> new ArrayList<>(1))
                            .add(new Naming(entry, spelling, name.equals(entry.name()) ? 1 : OTHER_NAME));
                }
            }
        }
    }

    int size() {
        return byBase.size() + entries.size();
    }

    void addNamed(LocationName typed, List<LocationMatch> found) {
        byBase.getOrDefault(typed.base(), List.of()).forEach(naming -> add(typed, naming, 1, found));
    }

    void addInflected(LocationName typed, List<String> languages, List<LocationMatch> found) {
        Inflections.fixedStart(typed, languages)
                .ifPresent(start -> startingWith(byBase, start)
                        .filter(naming -> Inflections.isCaseOf(typed, naming.name(), languages))
                        .forEach(naming -> add(typed, naming, INFLECTED, found)));
    }

    void addMisspelt(LocationName typed, List<LocationMatch> found) {
        byBase.forEach((base, namings) -> {
            if (typed.isOneErrorFrom(base)) {
                namings.forEach(naming -> add(typed, naming, MISSPELT, found));
            }
        });
        // The error may be in the word for its type: "Marienplaz".
        if (typed.types().isEmpty()) {
            byTail.obtain().forEach((tail, matches) -> {
                if (typed.isOneErrorFrom(tail)) {
                    matches.stream()
                            .filter(match -> match.quality() > LATER_WORD)
                            .forEach(match -> found.add(new LocationMatch(match.entry(), MISSPELT * match.quality())));
                }
            });
        }
    }

    /** @param start the text {@link LocationName#asTyped} */
    void addBegun(String start, LocationName typed, List<LocationMatch> found) {
        addNamed(typed, found);
        startingWith(byTail.obtain(), start).forEach(found::add);
        startingWith(byBase, typed.base())
                .filter(naming -> naming.name().types().containsAll(typed.types()))
                .forEach(naming -> found.add(new LocationMatch(naming.entry(), BEGUN * naming.quality())));
    }

    private static void add(LocationName typed, Naming naming, double quality, List<LocationMatch> found) {
        boolean whole = naming.name().types().size() == typed.types().size();
        // "A" alone is not A Street.
        if (naming.name().acceptsTypes(typed.types()) && (whole || LocationName.isDistinctive(typed.base()))) {
            found.add(new LocationMatch(naming.entry(), quality * naming.quality() * (whole ? 1 : TYPE_LEFT_OUT)));
        }
    }

    private static <T> Stream<T> startingWith(NavigableMap<String, List<T>> sorted, String start) {
        return sorted.subMap(start, start + Character.MAX_VALUE).values().stream()
                .limit(MAX_SCANNED)
                .flatMap(List::stream);
    }

    private NavigableMap<String, List<LocationMatch>> indexTails() {
        NavigableMap<String, List<LocationMatch>> index = new TreeMap<>();
        for (GazetteerEntry entry : entries) {
            List<String> tails = LocationName.tails(entry.name());
            for (int i = 0; i < tails.size(); i++) {
                index.computeIfAbsent(tails.get(i), any -> new ArrayList<>(1))
                        .add(new LocationMatch(entry, i == 0 ? BEGUN : LATER_WORD));
            }
            entry.otherNames()
                    .forEach(name -> index.computeIfAbsent(LocationName.asTyped(name), any -> new ArrayList<>(1))
                            .add(new LocationMatch(entry, BEGUN * OTHER_NAME)));
        }
        return index;
    }
}
