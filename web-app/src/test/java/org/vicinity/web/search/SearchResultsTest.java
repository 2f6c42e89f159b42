package org.vicinity.web.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.request.Forms;

class SearchResultsTest {
    private static final SearchResultPage FOUND = ApiSamples.parse(SearchResultPage.class, """
            {'total': 10, 'radius_m': 2000.0, 'did_you_mean': 'noodles', 'facets': {'category': [
              {'id': 'restaurant', 'count': 10}, {'id': 'japanese', 'count': 6},
              {'id': 'ramen', 'count': 4}, {'id': 'shop', 'count': 1}]}}""");

    @Test
    void aCategoryThatEveryResultHasIsNotOffered() {
        assertThat(results("q=nodles").refinements(ApiSamples.CATEGORIES))
                .extracting(SearchResultPage.FacetCount::id)
                .containsExactly("japanese", "ramen", "shop");
    }

    @Test
    void underAChosenCategoryOnlyItsDescendantsAreOffered() {
        assertThat(results("category=japanese").refinements(ApiSamples.CATEGORIES))
                .extracting(SearchResultPage.FacetCount::id)
                .containsExactly("ramen");
    }

    @Test
    void aRefinementKeepsTheSpellingAndRadiusThatItWasCountedWith() {
        assertThat(results("q=nodles")
                        .refinedTo(new SearchResultPage.FacetCount("ramen", 4))
                        .href())
                .isEqualTo("/search?q=noodles&category=ramen&radius_m=2000");
    }

    @Test
    void aPlaceInTheQueryIsNamedOnceAndTheMapFollowsIt() {
        SearchResults page = read("q=bars on Weir Lane&bbox=1,1,2,2", """
                'location': {'name': 'Weir Lane', 'kind': 'street', 'lat': 1, 'lng': 2},
                'parts': [{'kind': 'location', 'label': 'Weir Lane', 'query_without': 'bars'}]""");

        assertThat(page.heading(ApiSamples.CATEGORIES)).isEqualTo("“bars” on Weir Lane");
        assertThat(page.distanceNote()).isEqualTo("distances from the middle of Weir Lane");
        assertThat(page.mapBox()).isEmpty();
        assertThat(page.widerHref()).contains("/search?q=bars&lat=1.0&lng=2.0");
    }

    @Test
    void nearMeNeedsThePositionUntilThePlaceBoxHasIt() {
        assertThat(read("q=tea near me&lat=1&lng=2", "'near_me': true").needsPosition())
                .isTrue();
        assertThat(read("near=my location", "").needsPosition()).isTrue();
        assertThat(read("q=tea&lat=1&lng=2", "").needsPosition()).isFalse();

        SearchResults located = read("q=tea near me&near=Near me&lat=1&lng=2&sort=distance", "'near_me': true");
        assertThat(located.needsPosition()).isFalse();
        assertThat(located.distanceNote()).isEqualTo("nearest to you first");
    }

    @Test
    void distancesCountFromTheVisitorEvenOnANamedStreet() {
        SearchResults page = read(
                "q=bars on Weir Lane&near=Near me&lat=1&lng=2",
                "'location': {'name': 'Weir Lane', 'kind': 'street', 'lat': 1.1, 'lng': 2}");

        assertThat(page.distanceNote()).isEqualTo("distances from you");
    }

    @Test
    void theMapReadsTheQueryAsTheListDid() {
        SearchResultPage found = ApiSamples.parse(SearchResultPage.class, "{'reading': 'abc.def'}");

        assertThat(new SearchResults(SearchForm.of(Forms.of("q=ramen with wifi")), null, found, 0, List.of())
                        .clustersHref())
                .isEqualTo("/v1/search/clusters?q=ramen+with+wifi&reading=abc.def");
    }

    @Test
    void plainWordsGetNoChip() {
        assertThat(read("q=tin", "'parts': [{'kind': 'words', 'label': 'tin', 'query_without': ''}]")
                        .parts())
                .isEmpty();
    }

    private static SearchResults read(String query, String interpretation) {
        SearchForm search = SearchForm.of(Forms.of(query));
        SearchResultPage found = ApiSamples.parse(
                SearchResultPage.class,
                "{'distance_from': {'lat': 1, 'lng': 2}, 'interpretation': {" + interpretation + "}}");
        return new SearchResults(search, SearchLocation.point(search).asFoundIn(found), found, 0, List.of());
    }

    private static SearchResults results(String query) {
        return new SearchResults(SearchForm.of(Forms.of(query)), null, FOUND, 0, List.of());
    }
}
