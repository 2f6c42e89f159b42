package org.vicinity.search.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.AllowedParameters;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.search.engine.MatchCounter;
import org.vicinity.search.rules.MapCluster;
import org.vicinity.search.rules.MercatorTiles;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.understanding.Interpretation;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.searchindex.PlaceCard;

@RestController
final class ClusterController {
    private static final int MAX_ZOOM = 24;

    private final MatchCounter matchCounter;
    private final SearchResolver resolver;
    private final CursorCodec cursors;
    private final Clock clock;

    record ClustersResponse(
            List<Marker> clusters,
            boolean countsAreExact,
            @Nullable String didYouMean,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Interpretation interpretation) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Marker(
            double lat,
            double lng,
            long count,
            @Nullable String businessId,
            @Nullable String name) {
        static Marker of(MapCluster cluster) {
            PlaceCard only = cluster.only();
            return new Marker(
                    cluster.centre().lat(),
                    cluster.centre().lng(),
                    cluster.count(),
                    only == null ? null : only.id(),
                    only == null ? null : only.name());
        }
    }

    ClusterController(MatchCounter matchCounter, SearchResolver resolver, CursorCodec cursors, Clock clock) {
        this.matchCounter = matchCounter;
        this.resolver = resolver;
        this.cursors = cursors;
        this.clock = clock;
    }

    @GetMapping("/v1/search/clusters")
    @AllowedParameters({
        "bbox",
        "zoom",
        "q",
        "reading",
        "category",
        "attributes",
        "min_rating",
        "price",
        "open_now",
        "open_at"
    })
    ClustersResponse clusters(
            QueryParameters query,
            MatchSource source,
            @RequestHeader HttpHeaders headers,
            HttpServletResponse response) {
        if (query.list("bbox").isEmpty()) {
            throw RefusedException.invalid("bbox is required, as south,west,north,east");
        }
        double zoom = query.decimal("zoom").orElse(-1.0);
        if (zoom < 0 || zoom > MAX_ZOOM) {
            throw RefusedException.invalid("zoom is required, and must be a number from 0 to " + MAX_ZOOM);
        }
        Instant now = clock.instant();
        SearchRequest request = SearchRequest.parse(query, now);
        SearchArea box = request.areas().get(0);
        MercatorTiles tiles = MercatorTiles.over(box, (int) zoom);
        if (request.hasWords()) {
            response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        }
        ResolvedSearch read = query.text("reading")
                .map(token -> resolver.inBox(request, PinnedReading.fromToken(cursors, request, token), now))
                .orElseGet(() -> request.hasWords()
                        ? resolver.firstPage(source, request, headers, now, 1)
                        : resolver.inBox(request, PinnedReading.NONE, now));
        MatchCounter.ClusterList found = matchCounter.clusters(read.search(), tiles);
        QueryReading reading = read.reading();
        return new ClustersResponse(
                found.list().stream().map(Marker::of).toList(),
                found.exact(),
                read.correction(),
                reading == null ? null : Interpretation.of(reading, null));
    }
}
