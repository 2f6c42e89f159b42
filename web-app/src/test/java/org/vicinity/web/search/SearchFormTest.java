package org.vicinity.web.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.web.request.Forms;

class SearchFormTest {
    @ParameterizedTest
    @CsvSource({
        "near=Kyoto&bbox=box&lat=1&lng=2&radius_m=500, /search?near=Kyoto",
        "location=Kyoto&lat=1&lng=2, /search?near=Kyoto",
        "near=near me&bbox=box&lat=1&lng=2, /search?near=near+me&lat=1&lng=2",
        "near=Merton&lat=1&lng=2, /search?near=Merton",
        "near=&bbox=box&lat=1&lng=2&radius_m=500, /search?bbox=box",
        "lat=1&lng=2&radius_m=500, /search?lat=1&lng=2&radius_m=500"
    })
    void aNamedPlaceReplacesAnAreaAndAnAreaReplacesAPoint(String query, String href) {
        assertThat(search(query).href()).isEqualTo(href);
    }

    @Test
    void aChangedFilterStartsAgainAtTheFirstPage() {
        assertThat(search("price=3&cursor=abc&skipped=20").toggled("price", "1").href())
                .isEqualTo("/search?price=1,3");
    }

    @Test
    void togglingTheLastValueRemovesTheFilter() {
        assertThat(search("q=tea&price=3").toggled("price", "3").href()).isEqualTo("/search?q=tea");
    }

    @Test
    void clearingTheFiltersKeepsTheQueryAndLetsTheSearchWiden() {
        assertThat(search("q=tea&lat=1&lng=2&radius_m=500&open_now=true&sort=rating")
                        .unfiltered()
                        .href())
                .isEqualTo("/search?q=tea&lat=1&lng=2&sort=rating");
    }

    @Test
    void theMapsClustersShareTheFiltersButNotTheLocationOrOrder() {
        assertThat(search("q=tea&near=Kyoto&open_now=true&sort=rating")
                        .clustersLink()
                        .toString())
                .isEqualTo("/v1/search/clusters?q=tea&open_now=true");
    }

    private static SearchForm search(String query) {
        return SearchForm.of(Forms.of(query));
    }
}
