package org.vicinity.search.api;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.chassis.api.Query;
import org.vicinity.chassis.api.Takes;
import org.vicinity.search.engine.ExactScan;
import org.vicinity.search.rules.Area;
import org.vicinity.search.rules.Filters;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Rank;
import org.vicinity.search.rules.Search;

@RestController
final class SearchController {
    private static final int ENOUGH_TO_STOP_WIDENING = 20;

    private final ExactScan scan;
    private final Cursors cursors;
    private final PhotoLinks photos;
    private final Clock clock;

    SearchController(ExactScan scan, Cursors cursors, PhotoLinks photos, Clock clock) {
        this.photos = photos;
        this.scan = scan;
        this.cursors = cursors;
        this.clock = clock;
    }

    @GetMapping("/v1/search")
    @Takes({
        "lat",
        "lng",
        "radius_m",
        "bbox",
        "q",
        "category",
        "min_rating",
        "price",
        "open_now",
        "open_at",
        "sort",
        "limit",
        "cursor"
    })
    SearchPage search(Query query) {
        SearchRequest request = SearchRequest.parse(query, clock.instant());
        int limit = query.limit();
        Optional<Bookmark> bookmark = query.cursor().map(cursor -> Bookmark.open(cursors, request, cursor));
        Instant now = bookmark.map(Bookmark::now).orElseGet(clock::instant);
        Rank after = bookmark.map(Bookmark::last).orElse(null);
        List<Area> areas = bookmark.map(pinned -> List.of(pinned.area())).orElse(request.areas());
        Filters filters = request.filters(now);

        // One more than the page holds tells whether there is a next one.
        int wanted = areas.size() == 1 ? limit + 1 : Math.max(limit + 1, ENOUGH_TO_STOP_WIDENING);
        Area area = areas.get(0);
        List<Match> matches = List.of();
        for (int i = 0; i < areas.size() && matches.size() < ENOUGH_TO_STOP_WIDENING; i++) {
            area = areas.get(i);
            matches = scan.best(new Search(area, filters, request.order()), after, wanted);
        }
        if (matches.size() <= limit) {
            return SearchPage.of(matches, null, area, photos);
        }
        Bookmark next = new Bookmark(area, now, matches.get(limit - 1).rank());
        return SearchPage.of(matches.subList(0, limit), next.seal(cursors, request), area, photos);
    }
}
