package org.vicinity.search.api;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.AllowedParameters;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.NameSuggester;
import org.vicinity.search.activity.SearchRecorder;
import org.vicinity.search.engine.MatchCounter;
import org.vicinity.search.rules.SearchMatch;

/** Runs a search from its query parameters, records it, and returns the serialised page of results. */
@RestController
final class SearchController {
    private final SearchResolver resolver;
    private final MatchCounter matchCounter;
    private final CursorCodec cursors;
    private final SearchPageWriter writer;
    private final SearchRecorder searchRecorder;
    private final Clock clock;

    private enum Facet {
        CATEGORY
    }

    SearchController(
            SearchResolver resolver,
            MatchCounter matchCounter,
            CursorCodec cursors,
            SearchPageWriter writer,
            SearchRecorder searchRecorder,
            Clock clock) {
        this.resolver = resolver;
        this.matchCounter = matchCounter;
        this.cursors = cursors;
        this.writer = writer;
        this.searchRecorder = searchRecorder;
        this.clock = clock;
    }

    /** Every search runs here: Spring calls this for a single one, and {@link SearchBatchRoute} for each of a batch. */
    @GetMapping("/v1/search")
    @AllowedParameters({
        "lat",
        "lng",
        "radius_m",
        "bbox",
        "location",
        "q",
        "category",
        "attributes",
        "min_rating",
        "price",
        "open_now",
        "open_at",
        "sort",
        "total",
        "facets",
        "limit",
        "cursor"
    })
    ResponseEntity<byte[]> search(QueryParameters query, MatchSource source, @RequestHeader HttpHeaders headers) {
        SearchRequest request = SearchRequest.parse(query, clock.instant());
        int limit = query.limit();
        boolean total = query.flag("total");
        boolean byCategory = query.list("facets").stream()
                .map(facet -> NameSuggester.parseEnum("facet", facet, Facet.class))
                .toList()
                .contains(Facet.CATEGORY);
        Optional<SearchCursor> searchCursor =
                query.cursor().map(cursor -> SearchCursor.decode(cursors, request, cursor));
        // Fetching one more than the page holds shows whether there is a next page.
        ResolvedSearch found = searchCursor
                .map(from -> resolver.nextPage(source, request, from, limit + 1))
                .orElseGet(() -> resolver.firstPage(source, request, headers, clock.instant(), limit + 1));
        List<SearchMatch> matches = found.matches();
        List<SearchMatch> page = matches.subList(0, Math.min(limit, matches.size()));
        String next = matches.size() <= limit
                ? null
                : SearchCursor.after(
                                found,
                                page,
                                searchCursor.map(SearchCursor::shown).orElse(ShownPlaces.NONE))
                        .encode(cursors, request);
        SearchPageMetadata metadata = SearchPageMetadata.of(found, next, cursors);
        searchRecorder.record(headers::getFirst, found.search(), found.recordedText(), page, searchCursor.isEmpty());
        byte[] json = writer.write(
                page,
                found.search().filters(),
                total || byCategory
                        ? metadata.with(matchCounter.countMatches(found.search(), byCategory), total, byCategory)
                        : metadata);
        ResponseEntity.BodyBuilder response = ResponseEntity.ok().header("Cache-Status", source.cacheStatus());
        return (request.hasWords() ? response.varyBy(HttpHeaders.ACCEPT_LANGUAGE) : response).body(json);
    }
}
