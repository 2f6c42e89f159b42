package org.vicinity.search.api;

import java.time.Instant;
import java.util.List;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SortKey;

/**
 * The state that a paging cursor carries: the first page's radius, time and reading, the sort key of the last place
 * shown, and the places shown so far.
 *
 * @param radiusM 0 for a box
 */
record SearchCursor(double radiusM, Instant now, PinnedReading reading, SortKey last, ShownPlaces shown) {
    /** @param page not empty */
    static SearchCursor after(ResolvedSearch found, List<SearchMatch> page, ShownPlaces shownBefore) {
        return new SearchCursor(
                radiusM(found.search().area()),
                found.scope().now(),
                PinnedReading.of(found),
                page.get(page.size() - 1).sortKey(),
                shownBefore.plus(
                        page.stream().map(match -> match.sortKey().id()).toList()));
    }

    String encode(CursorCodec cursors, SearchRequest request) {
        return cursors.encode(
                request.identity(),
                radiusM,
                now.toEpochMilli(),
                last.first(),
                last.second(),
                last.id(),
                reading.encode(),
                shown.digests());
    }

    static SearchCursor decode(CursorCodec cursors, SearchRequest request, String cursor) {
        List<String> parts = cursors.decode(request.identity(), cursor);
        return new SearchCursor(
                Double.parseDouble(parts.get(0)),
                Instant.ofEpochMilli(Long.parseLong(parts.get(1))),
                PinnedReading.decode(parts.get(5)),
                new SortKey(Double.parseDouble(parts.get(2)), Double.parseDouble(parts.get(3)), parts.get(4)),
                parts.size() > 6 ? new ShownPlaces(parts.get(6)) : ShownPlaces.NONE);
    }

    /** A client may omit the radius again, or repeat the one that the first page returned. */
    SearchArea areaAmong(List<SearchArea> areas) {
        return areas.stream()
                .filter(area -> radiusM(area) == radiusM)
                .findFirst()
                .orElseThrow(CursorCodec::invalidCursor);
    }

    private static double radiusM(SearchArea area) {
        return area instanceof CircleArea circle ? circle.radiusM() : 0;
    }
}
