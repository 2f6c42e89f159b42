package org.vicinity.cli.importing;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.LocationKind;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.location.LocationRepository;
import org.vicinity.store.location.TownAssigner;
import org.vicinity.store.location.TownMap;

/** Stores an import's locations, and afterwards gives towns to the places wherever the import changed something. */
final class LocationImport {
    private static final double TILE_DEGREES = 0.2;
    private static final int MAX_TILES_A_SIDE = 40;
    private static final int SHARED_LETTERS = 4;
    private static final int MIN_SHORT_NAME = 6;

    private final LocationRepository repository;
    private final TownAssigner assigner;
    private final Set<Tile> changedTiles = new LinkedHashSet<>();
    private final Set<Tile> readTiles = new LinkedHashSet<>();
    private int read;
    private int changed;

    private record Tile(int row, int column) {
        static Tile of(double lat, double lng) {
            return new Tile((int) Math.floor(lat / TILE_DEGREES), (int) Math.floor(lng / TILE_DEGREES));
        }

        Extent extent() {
            return new Extent(
                            row * TILE_DEGREES,
                            column * TILE_DEGREES,
                            (row + 1) * TILE_DEGREES,
                            (column + 1) * TILE_DEGREES)
                    .widened(1);
        }
    }

    LocationImport(ShardRouter router, Clock clock) {
        repository = new LocationRepository(router);
        assigner = new TownAssigner(router, clock);
    }

    /** The towns are stored first, since the others are labelled with theirs. */
    void write(List<GazetteerEntry> batch) {
        List<GazetteerEntry> towns = batch.stream()
                .filter(entry -> entry.kind() == LocationKind.TOWN)
                .toList();
        save(towns).forEach(town -> mark(changedTiles, town.extent()));
        Map<Tile, TownMap> maps = new HashMap<>();
        save(batch.stream()
                .filter(entry -> entry.kind() != LocationKind.TOWN)
                .map(entry -> maps.computeIfAbsent(
                                Tile.of(entry.centre().lat(), entry.centre().lng()),
                                tile -> repository.townsIn(tile.extent()))
                        .findLikeliest(entry.centre())
                        .map(town -> inTown(entry, town))
                        .orElse(entry))
                .toList());
    }

    /** Unchanged places count too, since the import that stored them may have been interrupted. */
    void placesRead(List<SourcedListing> batch, boolean anyChanged) {
        batch.forEach(row -> mark(
                anyChanged ? changedTiles : readTiles,
                Extent.around(row.listing().point(), TownAssigner.NEIGHBOUR_REACH_M)));
    }

    /** Returns what to tell the operator, a line each. */
    List<String> finish() {
        readTiles.addAll(changedTiles);
        int assigned = readTiles.stream()
                .mapToInt(tile -> assigner.assignAllIn(tile.extent(), !changedTiles.contains(tile)))
                .sum();
        List<String> lines = new ArrayList<>();
        if (read > 0) {
            lines.add("Towns, streets and other locations: " + read + ", of which new or changed: " + changed + ".");
        }
        if (assigned > 0) {
            lines.add("Places that were given their town: " + assigned + ".");
        }
        return lines;
    }

    private List<GazetteerEntry> save(List<GazetteerEntry> entries) {
        Map<String, GazetteerEntry> byId = new LinkedHashMap<>();
        entries.forEach(entry -> byId.put(entry.id(), entry));
        Set<String> ids = byId.isEmpty() ? Set.of() : repository.save(List.copyOf(byId.values()));
        read += byId.size();
        changed += ids.size();
        return byId.values().stream().filter(entry -> ids.contains(entry.id())).toList();
    }

    private static void mark(Set<Tile> tiles, Extent box) {
        Tile first = Tile.of(box.south(), box.west());
        Tile last = Tile.of(box.north(), box.east());
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = first.column();
                    column <= Math.min(last.column(), first.column() + MAX_TILES_A_SIDE);
                    column++) {
                tiles.add(new Tile(row, column));
            }
        }
    }

    /** In its own town, "München Hauptbahnhof" is "Hauptbahnhof", and "Московский Кремль" is "Кремль". */
    private static GazetteerEntry inTown(GazetteerEntry entry, String town) {
        List<String> names = new ArrayList<>(entry.otherNames());
        String[] words = entry.name().split(" ", -1);
        if (entry.kind() == LocationKind.LANDMARK
                && words.length == 2
                && words[1].length() >= MIN_SHORT_NAME
                && words[0].regionMatches(true, 0, town, 0, SHARED_LETTERS)) {
            names.add(words[1]);
        } else if (entry.kind() == LocationKind.LANDMARK
                && entry.name().startsWith(town + " ")
                && entry.name().indexOf(' ', town.length() + 1) > 0) {
            names.add(entry.name().substring(town.length() + 1));
        }
        return entry.withOtherNames(names).withWithin(new Address(null, town, null, null, null));
    }
}
