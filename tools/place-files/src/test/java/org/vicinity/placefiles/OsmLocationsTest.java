package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;

class OsmLocationsTest {
    private static final String CORNERS = """
            <node id='1' lat='10' lon='20'/><node id='2' lat='10' lon='20.1'/><node id='3' lat='10.1' lon='20.1'/><node id='4' lat='10.1' lon='20'/>
            <way id='11'><nd ref='1'/><nd ref='2'/><nd ref='3'/></way>""";
    private static final String CLOSING_WAY = "<way id='12'><nd ref='1'/><nd ref='4'/><nd ref='3'/></way>";
    private static final String TOWN_NODE =
            "<node id='9' lat='10.01' lon='20.01'><tag k='place' v='town'/><tag k='name' v='Oakhollow'/><tag k='old_name' v='Ash;Elm'/></node>";

    @TempDir
    private Path folder;

    @Test
    void aBoundaryAndItsNodeAreOneTownWithTheNamesOfBoth() throws IOException {
        GazetteerEntry town = only(CORNERS + CLOSING_WAY + TOWN_NODE + boundary(6, ""));

        assertThat(town.names()).containsExactly("Oakhollow", "Ash", "Elm", "Eichengrund");
        assertThat(town.centre()).isEqualTo(new GeoPoint(10.01, 20.01));
        assertThat(town.shape()).startsWith("POLYGON");
    }

    @Test
    void theSameFileGivesTheSameShape() throws IOException {
        Set<GazetteerEntry> towns = new HashSet<>();
        for (int i = 0; i < 8; i++) {
            towns.add(only(CORNERS + CLOSING_WAY + boundary(8, "")));
        }

        assertThat(towns).hasSize(1);
    }

    @Test
    void aBoundaryThatTheFileCutsGivesNoShape() throws IOException {
        assertThat(read(CORNERS + boundary(8, ""))).isEmpty();
        assertThat(only(CORNERS + TOWN_NODE + boundary(8, "")).shape()).isNull();
        assertThat(read(CORNERS + CLOSING_WAY.replace("'4'", "'404'") + boundary(8, "")))
                .isEmpty();
    }

    @Test
    void anEnclaveIsAHoleInItsTown() throws IOException {
        String enclave = """
                <node id='5' lat='10.04' lon='20.04'/><node id='6' lat='10.04' lon='20.06'/><node id='7' lat='10.06' lon='20.05'/>
                <way id='13'><nd ref='5'/><nd ref='6'/><nd ref='7'/><nd ref='5'/></way>""";

        assertThat(only(CORNERS + CLOSING_WAY + enclave + boundary(8, "<member type='way' ref='13' role='inner'/>"))
                        .shape())
                .startsWith("POLYGON")
                .contains("), (", "20.05 10.06");
    }

    @Test
    void aCountyIsNoTownAndALowLevelIsANeighbourhood() throws IOException {
        assertThat(read(CORNERS + CLOSING_WAY + boundary(6, ""))).isEmpty();
        assertThat(only(CORNERS + CLOSING_WAY + boundary(10, "")).kind()).isEqualTo(LocationKind.NEIGHBOURHOOD);
    }

    @Test
    void waysOfOneNameAreOneStreetOnlyIfTheyAreNear() throws IOException {
        String nodes = IntStream.of(0, 1, 2, 50, 51)
                .mapToObj(i -> "<node id='" + i + "' lat='-10' lon='" + (-20 + i / 1000.0) + "'/>")
                .collect(Collectors.joining());
        String ways = IntStream.of(0, 1, 50)
                .mapToObj(i -> "<way id='" + i + "'><nd ref='" + i + "'/><nd ref='" + (i + 1)
                        + "'/><tag k='highway' v='residential'/><tag k='name' v='Fenwick Road'/></way>")
                .collect(Collectors.joining());

        assertThat(read(ways + nodes))
                .extracting(GazetteerEntry::shape)
                .containsExactlyInAnyOrder("LINESTRING (-20 -10, -19.998 -10)", "LINESTRING (-19.95 -10, -19.949 -10)");
    }

    private static String boundary(int level, String members) {
        return "<relation id='21'><member type='way' ref='11' role='outer'/><member type='way' ref='12' role='outer'/>"
                + members + "<tag k='boundary' v='administrative'/><tag k='admin_level' v='" + level
                + "'/><tag k='name' v='Oakhollow'/><tag k='name:de' v='Eichengrund'/></relation>";
    }

    private GazetteerEntry only(String elements) throws IOException {
        List<GazetteerEntry> locations = read(elements);
        assertThat(locations).hasSize(1);
        return locations.get(0);
    }

    private List<GazetteerEntry> read(String elements) throws IOException {
        return Loaded.from(folder.resolve("map.osm"), "<osm>" + elements + "</osm>").locations;
    }
}
