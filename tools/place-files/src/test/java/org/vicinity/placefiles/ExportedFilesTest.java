package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.places.SourcedListing;

class ExportedFilesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+Plus",
                "-Minus",
                "@home",
                "'=quoted",
                "''-twice",
                "'t Hoekje",
                "a;=b",
                "＝wide",
                "Say \"hi\", all"
            })
    void csvAndGeoJsonExportsRoundTrip(String text) throws IOException {
        List<PlaceRow> rows = List.of(row("file:1@aa", text), row("file:1@bb", "Other"));
        StringWriter csv = new StringWriter();
        SafeCsvWriter table = new SafeCsvWriter(csv, PlaceRow.headings());
        rows.forEach(row -> table.write(row.cells().values()));
        String features = rows.stream().map(PlaceRow::toGeoJson).collect(Collectors.joining("\n"));

        assertThat(csv.toString())
                .contains(",-33.9,-0.00001,", "'+27 21")
                .doesNotContainPattern("[,;]\"? *[-=+@＝](?![\\d.]+,)");
        for (Loaded loaded : List.of(
                Loaded.from(folder.resolve("a.csv"), csv.toString()),
                Loaded.from(folder.resolve("a.geojson"), features))) {
            assertThat(loaded.dropped).isEmpty();
            assertThat(loaded.places)
                    .isEqualTo(rows.stream()
                            .map(row -> new SourcedListing(row.sourceId(), row.listing(), "One; Two"))
                            .toList());
        }
    }

    @Test
    void theColumnsOfEarlierReleasesKeepTheirPositions() {
        assertThat(String.join(",", PlaceRow.headings()))
                .startsWith("id,source_id,name,lat,lng,categories,street,locality,region,postcode,country,"
                        + "opening_hours,price,phone,website,closed,names,attributes,rating,review_count,attribution,");
    }

    @Test
    void anExportThatBreaksOffOrIsOfAnotherVersionSaysSo() {
        assertThatThrownBy(() -> Loaded.from(folder.resolve("a"), "{\"vicinity_export\":1}\n{\"place\":{}}\n"))
                .hasMessageContainingAll("line 2", "breaks off");
        assertThatThrownBy(() -> Loaded.from(folder.resolve("a"), "{\"vicinity_export\":2}\n{\"end\":{}}\n"))
                .hasMessageContaining("version '2'");
    }

    private static PlaceRow row(String sourceId, String text) {
        return new PlaceRow(
                BusinessId.newIn(1),
                sourceId,
                new Listing(
                        text,
                        new GeoPoint(-33.9, -0.00001),
                        List.of("ramen", "wine_bar"),
                        new Address(text, "Cape Town", null, "0801", "ZA"),
                        "Mo-Fr 09:00-17:00; Sa 10:00-12:00",
                        2,
                        "+27 21 555 0100",
                        "https://a.example/?b=c",
                        ClosureStatus.TEMPORARILY,
                        Map.of("ja-Latn", text, "yue", "麵"),
                        List.of(Attribute.WHEELCHAIR, Attribute.OUTDOOR_SEATING),
                        List.of(Attribute.TAKEAWAY, Attribute.VEGAN),
                        text,
                        List.of("-Old, Name", "=Short"),
                        text + "\n\nMore."),
                new Rating(9, 2),
                List.of("One", "Two"));
    }
}
