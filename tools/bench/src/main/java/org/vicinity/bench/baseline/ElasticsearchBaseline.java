package org.vicinity.bench.baseline;

import java.time.Clock;
import java.util.List;
import org.vicinity.bench.check.AnswerSamples;
import org.vicinity.bench.check.ReturnedPlace;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.bench.world.BenchQuery;
import org.vicinity.bench.world.GeneratedHours;
import org.vicinity.bench.world.LatLon;
import org.vicinity.bench.world.StarTotals;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.RoutingGeohash;

/**
 * Baseline that queries Vicinity's own index directly for the top 20, in one routed request. The query is given the
 * local minute of the week, and Elasticsearch's rounded distances and scores are accepted as they are.
 */
public final class ElasticsearchBaseline {
    /** Lucene's distances are accurate to 40 cm. */
    private static final double TOLERANCE_M = 0.5;

    private final String headers;
    private final AnswerSamples samples;
    private final Clock clock;

    public ElasticsearchBaseline(FleetServers servers, AnswerSamples samples, Clock clock) {
        this.headers = "Authorization: " + servers.indexAuthorization() + "\r\n";
        this.samples = samples;
        this.clock = clock;
    }

    public LoadRequest selective(BenchQuery query) {
        LatLon from = query.bounds().southWest();
        LatLon to = query.bounds().northEast();
        String path = "/" + PlaceIndex.ALIAS + "/_search?routing="
                + String.join(",", RoutingGeohash.touching(from.lat(), from.lng(), to.lat(), to.lng()));
        String origin = "[" + query.centre().lng() + "," + query.centre().lat() + "]";
        int minute = GeneratedHours.minuteOfWeek(clock.instant(), query.city().zone());
        String body = "{\"size\":" + BenchQuery.PAGE_SIZE + ",\"track_total_hits\":false,"
                + "\"query\":{\"function_score\":{\"query\":{\"bool\":{\"filter\":["
                + "{\"geo_distance\":{\"distance\":\"" + query.radiusM() + "m\",\"location\":" + origin + "}},"
                + "{\"term\":{\"categories\":\"" + query.category() + "\"}},"
                + "{\"range\":{\"rating_tenths\":{\"gte\":" + query.minTenths() + "}}},"
                + "{\"term\":{\"may_be_open\":" + minute + "}}]}},"
                + "\"functions\":[{\"field_value_factor\":{\"field\":\"bayesian\"}},"
                + "{\"gauss\":{\"location\":{\"origin\":" + origin + ",\"scale\":\"" + query.scaleM() + "m\"}}}],"
                + "\"score_mode\":\"multiply\",\"boost_mode\":\"replace\"}}}";
        LoadRequest request = LoadRequest.json("elasticsearch", "POST", path, headers, body);
        return samples.shouldSample(request.kind())
                ? request.withReader(response ->
                        samples.recordSearch(request.kind(), query, response, TOLERANCE_M, () -> parsePlaces(response)))
                : request;
    }

    private static List<ReturnedPlace> parsePlaces(TimedResponse response) {
        return response.json()
                .requiredAt("/hits/hits")
                .valueStream()
                .map(hit -> hit.requiredAt("/_source/card"))
                .map(card -> new ReturnedPlace(
                        card.required("id").stringValue(),
                        card.required("name").stringValue(),
                        new LatLon(
                                card.at("/point/lat").doubleValue(),
                                card.at("/point/lng").doubleValue()),
                        card.at("/categories/0").stringValue(),
                        new StarTotals(
                                card.at("/rating/star_sum").intValue(),
                                card.at("/rating/review_count").intValue()),
                        null))
                .toList();
    }
}
