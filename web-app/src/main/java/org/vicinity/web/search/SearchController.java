package org.vicinity.web.search;

import java.util.List;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.Found;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Problem;
import org.vicinity.web.api.Town;
import org.vicinity.web.visit.Visitor;

@RestController
final class SearchController {
    private static final int FAVOURITES = 8;
    private static final int TOWNS = 12;

    @GetMapping("/")
    ResponseEntity<String> home(Visitor v) {
        List<Town> towns = List.of();
        Found best = Found.NOTHING;
        boolean answered = true;
        try {
            towns = Where.towns(v.anonymous(), "");
            Link rated = Link.to("/v1/search").with(Where.largestOf(towns).area());
            best = v.anonymous().unseen().get(rated.with("sort", "rating").with("limit", FAVOURITES), Found.class);
        } catch (Problem problem) {
            answered = false;
        }
        return v.show(
                "search/home",
                Map.of(
                        "where", Where.largestOf(towns),
                        "towns", towns.stream().limit(TOWNS).toList(),
                        "best", best.results(),
                        "answered", answered));
    }

    @GetMapping("/search")
    ResponseEntity<String> search(Visitor v) {
        Search search = Search.of(v.form());
        try {
            Where where = Where.of(search, v.anonymous()).orElse(null);
            Found found = where == null ? Found.NOTHING : find(v, search, where);
            return v.show(
                    "search/search",
                    Map.of("page", new Results(search, where, found, v.form().number("skipped"))));
        } catch (Problem problem) {
            if (v.scripted()) {
                throw problem;
            }
            return v.showRefused(problem, "search/search", Map.of("page", new Results(search, null, Found.NOTHING, 0)));
        }
    }

    private static Found find(Visitor v, Search search, Where where) {
        Link link = Link.to("/v1/search")
                .with(where.area())
                .with(search.anywhere().values())
                .with("total", true)
                .with("facets", "category")
                .with("cursor", v.form().text("cursor"));
        return (v.isPerson() ? v.anonymous() : v.anonymous().unseen()).get(link, Found.class);
    }
}
