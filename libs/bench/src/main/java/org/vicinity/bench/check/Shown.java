package org.vicinity.bench.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.world.Spot;
import org.vicinity.bench.world.Stars;
import tools.jackson.databind.JsonNode;

/**
 * What an answer says about one place.
 *
 * @param live null from Elasticsearch, which does not work these out
 */
public record Shown(
        String id,
        String name,
        Spot spot,
        String category,
        Stars stars,
        @Nullable Live live) {
    /** @param distanceM null on a page */
    public record Live(@Nullable Double distanceM, @Nullable Boolean open) {}

    public static List<Shown> inSearch(JsonNode answer) {
        return answer.required("results")
                .valueStream()
                .map(result ->
                        of(result, "business_id", result.required("distance_m").doubleValue()))
                .toList();
    }

    public static Shown onPage(JsonNode page) {
        return of(page, "id", null);
    }

    private static Shown of(JsonNode place, String id, @Nullable Double distanceM) {
        int count = place.required("review_count").intValue();
        JsonNode rating = place.required("rating");
        JsonNode open = place.required("is_open");
        return new Shown(
                place.required(id).stringValue(),
                place.required("name").stringValue(),
                new Spot(
                        place.required("lat").doubleValue(),
                        place.required("lng").doubleValue()),
                place.required("categories").required(0).stringValue(),
                new Stars(rating.isNull() ? 0 : (int) Math.round(rating.doubleValue() * count), count),
                new Live(distanceM, open.isNull() ? null : open.booleanValue()));
    }
}
