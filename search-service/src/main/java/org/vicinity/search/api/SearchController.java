package org.vicinity.search.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Busy;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.Query;
import org.vicinity.chassis.api.Takes;
import org.vicinity.places.Spelling;
import org.vicinity.search.activity.Sightings;
import org.vicinity.search.engine.Census;
import org.vicinity.search.rules.Match;

@RestController
final class SearchController {
    private final Finder finder;
    private final Lookups lookups;
    private final Census census;
    private final Cursors cursors;
    private final PageWriter writer;
    private final Sightings sightings;
    private final Clock clock;

    private enum Facet {
        CATEGORY
    }

    SearchController(
            Finder finder,
            Lookups lookups,
            Census census,
            Cursors cursors,
            PageWriter writer,
            Sightings sightings,
            Clock clock) {
        this.finder = finder;
        this.lookups = lookups;
        this.census = census;
        this.cursors = cursors;
        this.writer = writer;
        this.sightings = sightings;
        this.clock = clock;
    }

    @Busy
    @GetMapping("/v1/search")
    @Takes({
        "lat",
        "lng",
        "radius_m",
        "bbox",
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
    byte[] search(Query query, HttpServletRequest asked, HttpServletResponse answer) {
        SearchRequest request = SearchRequest.parse(query, clock.instant());
        int limit = query.limit();
        boolean total = query.flag("total");
        boolean byCategory = query.list("facets").stream()
                .map(facet -> Spelling.choice("facet", facet, Facet.class))
                .toList()
                .contains(Facet.CATEGORY);
        Optional<Bookmark> bookmark = query.cursor().map(cursor -> Bookmark.open(cursors, request, cursor));
        Instant now = bookmark.map(Bookmark::now).orElseGet(clock::instant);

        Lookup lookup = lookups.of(asked);
        // One more than the page holds tells whether there is a next one.
        Finder.Found found = bookmark.map(from -> finder.next(lookup, request, from, limit + 1))
                .orElseGet(() -> finder.first(lookup, request, now, limit + 1));
        answer.setHeader("Cache-Status", lookup.cacheStatus());
        List<Match> matches = found.matches();
        String next = matches.size() <= limit
                ? null
                : new Bookmark(
                                found.search().area(),
                                now,
                                found.correction(),
                                matches.get(limit - 1).rank())
                        .seal(cursors, request);
        PageEnd end = PageEnd.of(found, next);
        List<Match> page = matches.subList(0, Math.min(limit, matches.size()));
        String text = found.correction() == null ? request.text() : found.correction();
        sightings.note(asked::getHeader, found.search(), text, page, bookmark.isEmpty());
        return writer.write(
                page,
                found.search().filters().at(),
                total || byCategory ? end.with(census.tally(found.search(), byCategory), total, byCategory) : end);
    }
}
