package org.vicinity.search.gazetteer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;

/** Keeps the names of the locations around recent searches in memory, in tiles of half a degree. */
final class LocationTiles {
    private static final double SIDE_DEGREES = 0.5;
    private static final int MAX_COLUMNS = 6;

    /** Some 80 MB at most for the two caches together. */
    private static final int MAX_IMPORTED_NAMES = 250_000;

    private static final int MAX_ADDRESSED_NAMES = 100_000;

    private final VersionedCache<String, String> importedVersion;
    private final VersionedCache<Tile, LocationTable> imported;
    private final VersionedCache<Tile, LocationTable> addressed;
    private final VersionedCache<Tile, List<String>> languages;
    private final VersionedCache<Tile, String> addressVersions;

    private record Tile(int row, int column) {
        static Tile of(double lat, double lng) {
            return new Tile((int) Math.floor(Math.min(lat, 89.9) / SIDE_DEGREES), (int)
                    Math.floor(Math.min(lng, 179.9) / SIDE_DEGREES));
        }

        Extent extent() {
            return new Extent(
                    row * SIDE_DEGREES, column * SIDE_DEGREES, (row + 1) * SIDE_DEGREES, (column + 1) * SIDE_DEGREES);
        }
    }

    LocationTiles(LocationSource source, RefreshPolicy policy) {
        importedVersion = new VersionedCache<>(
                policy, 100, any -> 0, any -> source.importedVersion(), any -> source.importedVersion());
        addressVersions = new VersionedCache<>(
                policy,
                100_000,
                any -> 0,
                tile -> Long.toString(policy.now()),
                tile -> source.addressVersion(tile.extent()));
        imported = new VersionedCache<>(
                policy,
                MAX_IMPORTED_NAMES,
                LocationTable::size,
                tile -> importedVersion(),
                tile -> new LocationTable(importedVersion().isEmpty() ? List.of() : source.importedIn(tile.extent())));
        addressed = new VersionedCache<>(
                policy,
                MAX_ADDRESSED_NAMES,
                LocationTable::size,
                addressVersions::get,
                tile -> new LocationTable(source.addressedIn(tile.extent())));
        languages = new VersionedCache<>(
                policy,
                100_000,
                any -> 0,
                addressVersions::get,
                tile -> source.findPlaceIn(tile.extent())
                        .map(CountryLanguages::of)
                        .orElse(List.of()));
    }

    String importedVersion() {
        return importedVersion.get("");
    }

    String addressVersion(GeoPoint point) {
        return addressVersions.get(Tile.of(point.lat(), point.lng()));
    }

    List<String> languagesAt(GeoPoint point) {
        return languages.getRemembered(Tile.of(point.lat(), point.lng()));
    }

    List<LocationTable> around(GeoPoint centre, double reachM) {
        List<LocationTable> tables = new ArrayList<>();
        for (Tile tile : tiles(centre, reachM)) {
            tables.add(imported.get(tile));
            tables.add(addressed.get(tile));
        }
        return tables;
    }

    /** As they were some seconds ago. */
    List<LocationTable> rememberedAround(GeoPoint centre, double reachM) {
        return tiles(centre, reachM).stream()
                .flatMap(tile -> Stream.of(imported.getRemembered(tile), addressed.getRemembered(tile)))
                .toList();
    }

    /** Those that are in memory already. */
    List<LocationTable> loadedAround(GeoPoint centre, double reachM) {
        return tiles(centre, reachM).stream()
                .flatMap(tile -> Stream.concat(imported.peek(tile).stream(), addressed.peek(tile).stream()))
                .toList();
    }

    private static List<Tile> tiles(GeoPoint centre, double reachM) {
        Extent box = Extent.around(centre, reachM);
        Tile first = Tile.of(box.south(), box.west());
        Tile last = Tile.of(box.north(), box.east());
        int middle = Tile.of(centre.lat(), centre.lng()).column();
        List<Tile> tiles = new ArrayList<>();
        for (int row = first.row(); row <= last.row(); row++) {
            for (int column = Math.max(first.column(), middle - MAX_COLUMNS / 2);
                    column <= Math.min(last.column(), middle + MAX_COLUMNS / 2);
                    column++) {
                tiles.add(new Tile(row, column));
            }
        }
        return tiles;
    }
}
