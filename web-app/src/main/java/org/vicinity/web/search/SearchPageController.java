package org.vicinity.web.search;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.HomeTown;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.api.TownView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.VisitorRequest;

@RestController
final class SearchPageController {
    private static final int TOP_RATED_COUNT = 8;
    private static final int MAX_TOWNS = 12;

    private final ExampleQueries examples;

    SearchPageController(ExampleQueries examples) {
        this.examples = examples;
    }

    @GetMapping("/")
    ResponseEntity<String> home(VisitorRequest v) {
        List<TownView> towns = List.of();
        Optional<TownView> town = Optional.empty();
        SearchResultPage topRated = SearchResultPage.EMPTY;
        boolean searchAvailable = true;
        try {
            towns = v.anonymous()
                    .get(HomeTown.LARGEST, TownView.ListResponse.class)
                    .localities();
            Optional<TownView> chosen =
                    v.homeTown().findChosen(url -> v.anonymous().find(url, TownView.ListResponse.class));
            town = chosen.isPresent() ? chosen : towns.stream().findFirst();
            UrlBuilder rated = UrlBuilder.to("/v1/search").with(areaOf(town).area());
            topRated = v.anonymous()
                    .uncounted()
                    .get(rated.with("sort", "rating").with("limit", TOP_RATED_COUNT), SearchResultPage.class);
        } catch (ProblemException problem) {
            searchAvailable = false;
        }
        SearchLocation where = areaOf(town);
        return v.render(
                "search/home",
                Map.of(
                        "where", where,
                        "centre", town.map(TownView::centreParameters).orElse(Map.of()),
                        "towns", towns.stream().limit(MAX_TOWNS).toList(),
                        "topRated", topRated.results(),
                        "examples", examples.in(where, topRated.results(), v.anonymous()),
                        "searchAvailable", searchAvailable));
    }

    @GetMapping("/search")
    ResponseEntity<String> search(VisitorRequest v) {
        SearchForm search = SearchForm.of(v.form());
        SiteSearch siteSearch = new SiteSearch(
                v.isCounted() ? v.anonymous() : v.anonymous().uncounted(),
                v.homeTown(),
                v.form().text("cursor"),
                v.form().number("skipped"));
        try {
            return v.render("search/search", Map.of("page", siteSearch.run(search)));
        } catch (ProblemException problem) {
            if (v.isHtmx()) {
                throw problem;
            }
            return v.renderError(
                    problem,
                    "search/search",
                    Map.of("page", new SearchResults(search, null, SearchResultPage.EMPTY, 0, List.of())));
        }
    }

    private static SearchLocation areaOf(Optional<TownView> town) {
        return town.map(SearchLocation::of).orElse(SearchLocation.EVERYWHERE);
    }
}
