package org.vicinity.search.api;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.AllowedParameters;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.engine.TownFinder;
import org.vicinity.search.gazetteer.IndexedGazetteer;
import org.vicinity.search.gazetteer.LocationSuggestion;
import org.vicinity.search.popular.PopularTerms;
import org.vicinity.search.rules.Town;
import org.vicinity.search.understanding.Vocabulary;
import org.vicinity.search.understanding.VocabularyCompletions;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.PrefixQuery;

@RestController
final class SuggestionController {
    private static final int DEFAULT_BUSINESSES = 8;
    private static final int MAX_VOCABULARY_TERMS = 3;
    private static final int MAX_OTHER_SUGGESTIONS = 5;
    private static final int MAX_LOCALITIES = 10;
    private static final int MAX_LOCATIONS = 40;

    private final TownFinder townFinder;
    private final IndexedGazetteer gazetteer;
    private final PopularTerms popular;
    private final Vocabulary vocabulary;

    record SuggestionsResponse(
            List<PlaceSuggestion> businesses,
            List<CategorySuggestion> categories,
            List<LocalityResponse> localities,
            List<LocationResponse> locations,
            List<String> terms) {}

    record CategorySuggestion(String id, String label) {}

    record LocationsResponse(List<LocationResponse> locations) {}

    record LocalitiesResponse(List<LocalityResponse> localities) {}

    record PlaceSuggestion(
            String businessId,
            String name,
            double lat,
            double lng,
            @Nullable Double distanceM,
            List<String> categories,
            Address address,
            @Nullable Double rating,
            int reviewCount) {

        static PlaceSuggestion of(PlaceCard card, @Nullable GeoPoint from) {
            return new PlaceSuggestion(
                    card.id(),
                    card.name(),
                    card.point().lat(),
                    card.point().lng(),
                    from == null ? null : SearchPageWriter.displayDistance(from.metresTo(card.point())),
                    card.categories(),
                    card.address(),
                    card.rating().average(),
                    card.rating().reviewCount());
        }
    }

    SuggestionController(
            TownFinder townFinder, IndexedGazetteer gazetteer, PopularTerms popular, Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
        this.gazetteer = gazetteer;
        this.townFinder = townFinder;
        this.popular = popular;
    }

    @GetMapping("/v1/autocomplete")
    @AllowedParameters({"q", "lat", "lng", "limit"})
    SuggestionsResponse autocomplete(
            QueryParameters query,
            MatchSource source,
            @RequestHeader HttpHeaders headers,
            HttpServletResponse response) {
        GeoPoint from = point(query);
        int limit = query.text("limit").isPresent() ? query.limit() : DEFAULT_BUSINESSES;
        int otherLimit = Math.min(limit, MAX_OTHER_SUGGESTIONS);
        String text = SearchRequest.text(query);
        if (text == null) {
            return new SuggestionsResponse(List.of(), List.of(), List.of(), List.of(), List.of());
        }
        PrefixQuery typed = new PrefixQuery(text);
        List<PlaceCard> places = source.completions(typed, from, limit);
        response.setHeader("Cache-Status", source.cacheStatus());
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        VocabularyCompletions known = vocabulary.complete(
                typed,
                AcceptedLanguages.andLocal(
                        AcceptedLanguages.of(headers, vocabulary::has),
                        from == null ? List.of() : gazetteer.languagesAt(from)));
        List<String> names =
                places.stream().flatMap(card -> card.names().stream()).toList();
        return new SuggestionsResponse(
                places.stream().map(card -> PlaceSuggestion.of(card, from)).toList(),
                known.categories().stream()
                        .limit(otherLimit)
                        .map(category -> new CategorySuggestion(category.id(), category.label()))
                        .toList(),
                townFinder.beginningWith(typed, otherLimit, source.isCacheActive()).stream()
                        .map(LocalityResponse::of)
                        .toList(),
                gazetteer.suggest(text, from, otherLimit, source.isCacheActive()).stream()
                        .map(LocationResponse::of)
                        .toList(),
                Stream.of(
                                popular.completing(typed, from),
                                known.phrases().stream()
                                        .limit(MAX_VOCABULARY_TERMS)
                                        .toList(),
                                typed.completions(names))
                        .flatMap(List::stream)
                        .distinct()
                        .limit(otherLimit)
                        .toList());
    }

    @GetMapping("/v1/locations")
    @AllowedParameters({"q", "lat", "lng", "limit"})
    LocationsResponse locations(QueryParameters query) {
        GeoPoint from = point(query);
        int limit = query.text("limit").isPresent() ? Math.min(query.limit(), MAX_LOCATIONS) : MAX_LOCALITIES;
        String text = SearchRequest.text(query);
        List<LocationSuggestion> found =
                text == null ? gazetteer.largestTowns(limit) : gazetteer.suggest(text, from, limit, false);
        return new LocationsResponse(found.stream().map(LocationResponse::of).toList());
    }

    @GetMapping("/v1/localities")
    @AllowedParameters({"q"})
    LocalitiesResponse localities(QueryParameters query) {
        String text = SearchRequest.text(query);
        List<Town> towns = text == null
                ? townFinder.largest(MAX_LOCALITIES)
                : townFinder.beginningWith(new PrefixQuery(text), MAX_LOCALITIES, false);
        return new LocalitiesResponse(towns.stream().map(LocalityResponse::of).toList());
    }

    private static @Nullable GeoPoint point(QueryParameters query) {
        Optional<Double> lat = query.decimal("lat");
        Optional<Double> lng = query.decimal("lng");
        if (lat.isPresent() != lng.isPresent()) {
            throw RefusedException.invalid("lat and lng go together; give both or neither");
        }
        return lat.isPresent() && lng.isPresent() ? new GeoPoint(lat.get(), lng.get()) : null;
    }
}
