package org.vicinity.demotown;

import java.util.ArrayList;
import java.util.List;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;

/** The demo town's generated neighbourhoods and landmarks. Its towns, streets and postcodes follow from addresses. */
public final class DemoLocations {
    private static final int NEIGHBOURHOOD_RADIUS_M = 550;
    private static final int LANDMARK_RADIUS_M = 30;
    private static final int WEIGHT = 40;

    private DemoLocations() {}

    public static List<GazetteerEntry> generate() {
        List<GazetteerEntry> entries = new ArrayList<>();
        for (PhraseLists neighbourhood : PhraseLists.read("neighbourhoods.txt")) {
            // One that gave its name to its town would compete with the town for it.
            if (!neighbourhood.first("name").equals(neighbourhood.first("locality"))) {
                GeoPoint middle = AddressGenerator.pointIn(neighbourhood, 0, 0);
                entries.add(entry(neighbourhood, LocationKind.NEIGHBOURHOOD, "name", middle, NEIGHBOURHOOD_RADIUS_M));
            }
            if (neighbourhood.has("landmark")) {
                GeoPoint site = AddressGenerator.pointIn(neighbourhood, 110, 60);
                entries.add(entry(neighbourhood, LocationKind.LANDMARK, "landmark", site, LANDMARK_RADIUS_M));
            }
        }
        return List.copyOf(entries);
    }

    private static GazetteerEntry entry(
            PhraseLists neighbourhood, LocationKind kind, String nameKey, GeoPoint centre, int radiusM) {
        return new GazetteerEntry(
                "demo-" + kind.id() + "-" + neighbourhood.id(),
                kind,
                neighbourhood.first(nameKey),
                List.of(),
                new Address(null, neighbourhood.first("locality"), "CA", null, "US"),
                WEIGHT,
                centre,
                GazetteerEntry.Extent.around(centre, radiusM),
                radiusM,
                null);
    }
}
