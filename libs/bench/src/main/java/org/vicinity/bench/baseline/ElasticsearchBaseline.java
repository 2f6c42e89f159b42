package org.vicinity.bench.baseline;

import java.time.Clock;
import java.util.List;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.check.Shown;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Reply;
import org.vicinity.bench.seed.Servers;
import org.vicinity.bench.world.Hours;
import org.vicinity.bench.world.Question;
import org.vicinity.bench.world.Spot;
import org.vicinity.bench.world.Stars;
import org.vicinity.searchindex.Cells;
import org.vicinity.searchindex.PlaceIndex;

/**
 * The product's own index, asked for the top 20 in one routed request. It is told the local minute of the week, and its
 * rounded distances and scores are taken as they come.
 */
public final class ElasticsearchBaseline {
    /** Lucene promises distances to 40 cm. */
    private static final double SLACK_M = 0.5;

    private final String headers;
    private final Samples samples;
    private final Clock clock;

    public ElasticsearchBaseline(Servers servers, Samples samples, Clock clock) {
        this.headers = "Authorization: " + servers.indexAuthorization() + "\r\n";
        this.samples = samples;
        this.clock = clock;
    }

    public Call selective(Question question) {
        Spot from = question.bounds().southWest();
        Spot to = question.bounds().northEast();
        String path = "/" + PlaceIndex.ALIAS + "/_search?routing="
                + String.join(",", Cells.touching(from.lat(), from.lng(), to.lat(), to.lng()));
        String origin = "[" + question.centre().lng() + "," + question.centre().lat() + "]";
        int minute = Hours.minuteOfWeek(clock.instant(), question.city().zone());
        String body = "{\"size\":" + Question.RESULTS + ",\"track_total_hits\":false,"
                + "\"query\":{\"function_score\":{\"query\":{\"bool\":{\"filter\":["
                + "{\"geo_distance\":{\"distance\":\"" + question.radiusM() + "m\",\"location\":" + origin + "}},"
                + "{\"term\":{\"categories\":\"" + question.category() + "\"}},"
                + "{\"range\":{\"rating_tenths\":{\"gte\":" + question.minTenths() + "}}},"
                + "{\"term\":{\"may_be_open\":" + minute + "}}]}},"
                + "\"functions\":[{\"field_value_factor\":{\"field\":\"bayesian\"}},"
                + "{\"gauss\":{\"location\":{\"origin\":" + origin + ",\"scale\":\"" + question.scaleM() + "m\"}}}],"
                + "\"score_mode\":\"multiply\",\"boost_mode\":\"replace\"}}}";
        Call call = Call.json("elasticsearch", "POST", path, headers, body);
        return samples.wants(call.kind())
                ? call.readBy(reply -> samples.keepSearch(call.kind(), question, reply, SLACK_M, () -> shown(reply)))
                : call;
    }

    private static List<Shown> shown(Reply reply) {
        return reply.json()
                .requiredAt("/hits/hits")
                .valueStream()
                .map(hit -> hit.requiredAt("/_source/card"))
                .map(card -> new Shown(
                        card.required("id").stringValue(),
                        card.required("name").stringValue(),
                        new Spot(
                                card.at("/point/lat").doubleValue(),
                                card.at("/point/lng").doubleValue()),
                        card.at("/categories/0").stringValue(),
                        new Stars(
                                card.at("/rating/star_sum").intValue(),
                                card.at("/rating/review_count").intValue()),
                        null))
                .toList();
    }
}
