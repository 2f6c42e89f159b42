package org.vicinity.web.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.api.TownView;

class SearchLocationTest {
    @Test
    void aNamedTownIsSearchedByItsName() {
        TownView town = town("'name': 'Portland', 'region': 'OR', 'is_named': true, 'bbox': [45, -123, 46, -122]");

        assertThat(SearchLocation.of(town).area()).isEqualTo(Map.of("location", "Portland, OR"));
        assertThat(town.searchHref()).isEqualTo("/search?near=Portland,+OR");
    }

    @Test
    void placesWithNoTownAreSearchedByTheirBox() {
        TownView town = town("'name': 'Around 35.68, 139.76', 'is_named': false, 'bbox': [35, 139, 36, 140]");
        SearchLocation where = SearchLocation.of(town);

        assertThat(where.area()).isEqualTo(Map.of("bbox", "35.00000,139.00000,36.00000,140.00000"));
        assertThat(where.phrase()).isEqualTo("around 35.68, 139.76");
        assertThat(where.centre()).isEqualTo("35.5,139.5");
        assertThat(town.searchHref()).isEqualTo("/search?bbox=35.00000,139.00000,36.00000,140.00000");
    }

    @Test
    void theCentreOfABoxAcrossTheAntimeridianIsInsideIt() {
        TownView town = town("'name': 'Around -16.50, -179.90', 'is_named': false, 'bbox': [-17, 179.5, -16, -178.5]");

        assertThat(SearchLocation.of(town).centre()).isEqualTo("-16.5,-179.5");
    }

    private static TownView town(String fields) {
        return ApiSamples.parse(TownView.class, "{" + fields + "}");
    }
}
