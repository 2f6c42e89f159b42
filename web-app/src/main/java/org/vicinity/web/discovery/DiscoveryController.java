package org.vicinity.web.discovery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.OptionalContentReader;
import org.vicinity.web.api.TownView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.VisitorRequest;

/**
 * Serves highlights, related places and recommendations. A page loads these fragments after it has rendered, so it
 * never waits for them. Without JavaScript each is a page of its own.
 */
@RestController
final class DiscoveryController {
    private static final int MAX_HIGHLIGHTS = 6;
    private static final int MAX_TERMS = 8;
    private static final int PLACES_PER_ROW = 4;
    private static final int PLACES_PER_PAGE = 12;

    private final OptionalContentReader optionalContent;

    DiscoveryController(OptionalContentReader optionalContent) {
        this.optionalContent = optionalContent;
    }

    @GetMapping("/biz/{id}/more")
    ResponseEntity<String> more(VisitorRequest v, @PathVariable String id) {
        List<HighlightView> highlights = optionalContent
                .find(
                        v.isSignedIn() ? v.api() : v.anonymous(),
                        UrlBuilder.to("/v1/businesses/{}/highlights", id),
                        HighlightView.ListResponse.class)
                .map(HighlightView.ListResponse::highlights)
                .orElse(List.of());
        List<SuggestedPlace> alsoViewed = places(v.anonymous(), UrlBuilder.to("/v1/businesses/{}/also-viewed", id));
        Map<String, Object> model = new HashMap<>(
                Map.of("highlights", first(MAX_HIGHLIGHTS, highlights), "alsoViewed", first(maxPlaces(v), alsoViewed)));
        if (v.isHtmx()) {
            return v.render("discovery/related", model);
        }
        BusinessView business = v.anonymous().business(id);
        model.put("business", business);
        return v.render("discovery/relatedPage", model);
    }

    /** {@code lat} and {@code lng} are a town's centre. Recommendations fall back to it for a user with no history. */
    @GetMapping("/ideas")
    ResponseEntity<String> ideas(VisitorRequest v) {
        Map<String, String> centre = v.form().has("lat")
                ? Map.of("lat", v.form().text("lat"), "lng", v.form().text("lng"))
                : homeTownCentre(v);
        List<String> terms = centre.isEmpty()
                ? List.of()
                : optionalContent
                        .find(v.anonymous(), UrlBuilder.to("/v1/search/top").with(centre), TopSearchList.class)
                        .map(TopSearchList::terms)
                        .orElse(List.of());
        List<SuggestedPlace> recommended = v.isSignedIn() ? recommendations(v.api(), centre) : List.of();
        return v.render(
                v.isHtmx() ? "discovery/ideas" : "discovery/ideasPage",
                Map.of(
                        "terms",
                        first(MAX_TERMS, terms),
                        "centre",
                        centre,
                        "recommendations",
                        first(maxPlaces(v), recommended)));
    }

    private List<SuggestedPlace> recommendations(ApiClient api, Map<String, String> centre) {
        UrlBuilder url = UrlBuilder.to("/v1/me/recommendations");
        List<SuggestedPlace> nearTheirOwn = places(api, url);
        return nearTheirOwn.isEmpty() && !centre.isEmpty() ? places(api, url.with(centre)) : nearTheirOwn;
    }

    private Map<String, String> homeTownCentre(VisitorRequest v) {
        return v.homeTown()
                .find(url -> optionalContent.find(v.anonymous(), url, TownView.ListResponse.class))
                .map(TownView::centreParameters)
                .orElse(Map.of());
    }

    private List<SuggestedPlace> places(ApiClient api, UrlBuilder url) {
        return optionalContent
                .find(api, url, SuggestedPlace.ListResponse.class)
                .map(SuggestedPlace.ListResponse::businesses)
                .orElse(List.of());
    }

    private static int maxPlaces(VisitorRequest v) {
        return v.isHtmx() ? PLACES_PER_ROW : PLACES_PER_PAGE;
    }

    private static <T> List<T> first(int count, List<T> all) {
        return all.subList(0, Math.min(count, all.size()));
    }
}
