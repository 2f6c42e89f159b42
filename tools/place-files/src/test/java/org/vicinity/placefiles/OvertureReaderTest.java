package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;

class OvertureReaderTest {
    private static final String PLACES = """
            SELECT 'p' || i AS id, %s AS geometry,
                   {'primary': CASE WHEN i <> 1 THEN 'Café ' || i END, 'common': MAP {'ja': '喫茶', 'not a tag': 'x'}} AS names,
                   {'primary': 'coffee_shop', 'hierarchy': ['food_and_drink', 'coffee_shop'], 'alternates': ['hotel', 'tea_room']} AS taxonomy,
                   [{'freeform': '1 Pier Rd', 'locality': 'Oban', 'country': 'GB'}] AS addresses,
                   ['+441632960001'] AS phones, ['pier.example'] AS websites, 'temporarily_closed' AS operating_status,
                   [{'dataset': 'meta', 'license': 'CDLA-Permissive-2.0'}] AS sources
            FROM range(2) AS numbers (i)""";
    private static final String POINT = "'POINT (-5.4712345 56.41)'::GEOMETRY";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {POINT, "ST_AsWKB(" + POINT + ")"})
    void aRowLoadsWithItsNamesStatusAndCredit(String geometry) throws Exception {
        Loaded loaded = Loaded.from(parquet(PLACES.formatted(geometry)), ReadOptions.DEFAULTS);

        assertThat(loaded.places)
                .containsExactly(new SourcedListing(
                        "overture:p0",
                        new Listing(
                                "Café 0",
                                new GeoPoint(56.41, -5.4712345),
                                List.of("coffee", "tea"),
                                new Address("1 Pier Rd", "Oban", null, null, "GB"),
                                null,
                                null,
                                "+441632960001",
                                "https://pier.example",
                                ClosureStatus.TEMPORARILY,
                                Map.of("ja", "喫茶"),
                                List.of()),
                        "Overture Maps Foundation, with data from Meta (CDLA-Permissive-2.0)"));
        assertThat(loaded.rejected).singleElement().asString().contains("row 2", "name");
    }

    @Test
    void aRowGivesItsBrandItsOtherNamesAndWhatItsCategoryImplies() throws Exception {
        String rows = PLACES.formatted(POINT)
                .replace(
                        "AS names,",
                        "AS names, {'names': {'primary': 'Bean', 'common': MAP {'ja': '豆', 'en': 'Bean'}}} AS brand,")
                .replace(
                        "'common': MAP {'ja': '喫茶'",
                        "'rules': [{'variant': 'short', 'value': 'C0'}], 'common': MAP {'ja': '喫茶'")
                .replace("'hotel'", "'vegan_restaurant'");

        Listing listing =
                Loaded.from(parquet(rows), ReadOptions.DEFAULTS).places.get(0).listing();

        assertThat(listing.brand()).isEqualTo("Bean");
        assertThat(listing.otherNames()).containsExactly("C0", "豆");
        assertThat(listing.attributes()).containsExactly(Attribute.VEGETARIAN, Attribute.VEGAN);
    }

    @ParameterizedTest
    @CsvSource({"0, open, true", "0.9, permanently_closed, true", "0.01, open, false", "NULL, open, false"})
    void aRowIsGoneIfItIsClosedForGoodOrSurelyDoesNotExist(String confidence, String status, boolean gone)
            throws Exception {
        String rows = PLACES.formatted(POINT)
                .replace("'temporarily_closed'", confidence + "::DOUBLE AS confidence, '" + status + "'");

        Loaded loaded = Loaded.from(parquet(rows), ReadOptions.DEFAULTS);

        assertThat(loaded.gone).isEqualTo(gone ? List.of("overture:p0", "overture:p1") : List.of());
        assertThat(loaded.places).hasSize(gone ? 0 : 1);
    }

    @Test
    void otherAndDamagedParquetFilesAreRefused() throws Exception {
        Path other = parquet("SELECT 1 AS id");
        assertThatThrownBy(() -> PlaceFile.open(other, ReadOptions.DEFAULTS))
                .hasMessageContaining("not of Overture's places");

        Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(other), 40));
        assertThatThrownBy(() -> PlaceFile.open(cut, ReadOptions.DEFAULTS)).hasMessageContaining("cannot be read");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            food_and_drink restaurant asian_restaurant japanese_restaurant ramen_restaurant, ramen
            food_and_drink restaurant asian_restaurant never_heard_of_restaurant,            asian
            food_and_drink casual_eatery bakery,                                             bakery
            shopping food_and_beverage_store specialty_foods_store pasta_store,              food_shop
            services_and_business legal_service attorney_or_law_firm tax_law,                lawyer
            """)
    void aTermThatIsNotKnownTakesTheCategoryAboveIt(String path, String id) {
        assertThat(SourceCategories.ofOverture(List.of(path.split(" ", -1)), List.of(), List.of()))
                .containsExactly(id);
    }

    /** Uses a file name that DuckDB would treat as a glob. */
    private Path parquet(String query) throws SQLException, IOException {
        Path file = folder.resolve("written.parquet");
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("COPY (" + query + ") TO '" + file + "'");
        }
        return Files.move(file, folder.resolve("it's [1]*.parquet"));
    }
}
