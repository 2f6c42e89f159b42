package org.vicinity.web.search;

import java.util.List;
import java.util.Optional;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.HomeTown;
import org.vicinity.web.api.InterpretationView;
import org.vicinity.web.api.LocationView;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.SearchResultPage;
import org.vicinity.web.api.UrlBuilder;

/**
 * Runs the search page's search. The API keeps to the area that it is given, while a visitor expects a place in the
 * query to win over the area that the page happened to show.
 *
 * @param cursor empty for the first page
 * @param skipped how many results the earlier pages had
 */
record SiteSearch(ApiClient api, HomeTown home, String cursor, int skipped) {
    private static final int MAX_SUGGESTIONS = 5;
    private static final int SHORT_PREFIX_CODE_POINTS = 3;

    SearchResults run(SearchForm search) {
        SearchLocation where = SearchLocation.of(search, home, api);
        try {
            SearchResults results = find(search, where);
            return findElsewhere(results).orElse(results);
        } catch (ProblemException problem) {
            if (!problem.isAbout("location") || search.get("near").isEmpty() || search.isNearMe()) {
                throw problem;
            }
            return withUnknownPlace(search);
        }
    }

    private SearchResults find(SearchForm search, SearchLocation where) {
        SearchResultPage found = api.get(
                UrlBuilder.to("/v1/search")
                        .with(where.area())
                        .with(search.withoutLocation().values())
                        .with("total", true)
                        .with("facets", "category")
                        .with("cursor", cursor),
                SearchResultPage.class);
        return new SearchResults(search, where.asFoundIn(found), found, skipped, List.of());
    }

    /** Moves the search to a location that the query names outside the area. The API finds one only from a point with no radius. */
    private Optional<SearchResults> findElsewhere(SearchResults results) {
        SearchForm search = results.search();
        SearchResultPage found = results.found();
        SearchResultPage.DistanceOrigin origin = found.distanceFrom();
        boolean isAnswered = !found.results().isEmpty()
                && found.interpretation().ignoredWords().isEmpty();
        boolean isUnlimited = search.hasPoint() && search.get("radius_m").isEmpty();
        if (isAnswered || isUnlimited || origin == null || search.get("q").isEmpty() || !cursor.isEmpty()) {
            return Optional.empty();
        }
        InterpretationView reading =
                interpret(search.get("q"), SearchLocation.point(search.around(origin.lat(), origin.lng())));
        return Optional.ofNullable(reading.location())
                .filter(location -> !location.equals(found.interpretation().location())
                        || found.results().isEmpty())
                .map(location -> search.around(location.lat(), location.lng()))
                .map(there -> find(there, SearchLocation.point(there)));
    }

    /** The text may be the start of a name, or "near me" in another language. Otherwise similar names are offered. */
    private SearchResults withUnknownPlace(SearchForm search) {
        String near = search.get("near");
        Optional<LocationView> completed = locations(near).stream().findFirst();
        if (completed.isPresent()) {
            SearchForm corrected = search.with("near", completed.get().fullName());
            return find(corrected, SearchLocation.of(corrected, home, api));
        }
        SearchForm nearMe = search.with("near", SearchForm.NEAR_ME);
        SearchLocation fallback = SearchLocation.of(nearMe, home, api);
        InterpretationView reading = interpret(near, fallback);
        if (reading.nearMe()
                && reading.parts().size() == 1
                && reading.ignoredWords().isEmpty()) {
            return find(nearMe, fallback);
        }
        List<LocationView> similar = near.contains(",") ? locations(near.substring(0, near.indexOf(','))) : List.of();
        if (similar.isEmpty() && near.codePointCount(0, near.length()) > SHORT_PREFIX_CODE_POINTS) {
            similar = locations(near.substring(0, near.offsetByCodePoints(0, SHORT_PREFIX_CODE_POINTS)));
        }
        return new SearchResults(search, null, SearchResultPage.EMPTY, 0, similar);
    }

    private InterpretationView interpret(String query, SearchLocation where) {
        return api.uncounted()
                .tryGet(
                        UrlBuilder.to("/v1/search")
                                .with("q", query)
                                .with(where.area())
                                .with("limit", 1),
                        SearchResultPage.class)
                .map(SearchResultPage::interpretation)
                .orElse(InterpretationView.NONE);
    }

    private List<LocationView> locations(String prefix) {
        if (prefix.isBlank()) {
            return List.of();
        }
        return api.tryGet(UrlBuilder.to("/v1/locations").with("q", prefix), LocationView.ListResponse.class).stream()
                .flatMap(response -> response.locations().stream())
                .limit(MAX_SUGGESTIONS)
                .toList();
    }
}
