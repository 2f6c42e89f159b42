package org.vicinity.web.moderation;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.Api;
import org.vicinity.web.api.Business;
import org.vicinity.web.api.Decision;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Review;
import org.vicinity.web.chart.Chart;
import org.vicinity.web.chart.Unit;
import tools.jackson.databind.JsonNode;

/**
 * A queue item with all that helps to judge it.
 *
 * @param versions a review's, oldest first
 * @param decisions those made on its subject before
 * @param record its author's latest published reviews
 * @param merge for a duplicate
 */
public record Dossier(
        Queue.Item item,
        @Nullable Business business,
        List<Version> versions,
        List<Decision> decisions,
        List<Review> record,
        @Nullable MergePreview merge) {

    private static final int RECORD = 3;

    public record Version(int version, int stars, String text, String status, Instant changedAt) {}

    record History(List<Version> versions) {}

    /** Of a place that may have closed. */
    public Chart activity() {
        List<JsonNode> weeks = item.subject().path("weeks").valueStream().toList();
        List<@Nullable Double> actions = new ArrayList<>();
        weeks.forEach(week -> actions.add(week.path("actions").asDouble()));
        return new Chart(
                "Views, calls, directions and website clicks by week",
                Unit.COUNT,
                4,
                List.of(),
                weeks.stream()
                        .map(week -> LocalDate.parse(week.path("from").asString())
                                .atStartOfDay(ZoneOffset.UTC)
                                .toInstant())
                        .toList(),
                List.of(new Chart.Line("Last week", 0, actions, actions.get(actions.size() - 1))));
    }

    /** Whatever has gone since the item was raised, or cannot be had now, is left out. */
    static Dossier of(Queue.Item item, Api api) {
        Link audit = Link.to("/v1/admin/audit").with("subject_id", item.subjectId());
        return new Dossier(
                item,
                Optional.ofNullable(item.businessId())
                        .flatMap(id -> api.getIfPossible(Link.to("/v1/businesses/{}", id), Business.class))
                        .orElse(null),
                Optional.of(item.subjectId())
                        .filter(any -> item.subjectKind().equals("review"))
                        .flatMap(id -> api.getIfPossible(Link.to("/v1/admin/reviews/{}/history", id), History.class))
                        .map(History::versions)
                        .orElse(List.of()),
                api.get(audit, Decision.Audit.class).items(),
                Optional.ofNullable(item.userId())
                        .flatMap(id -> api.getIfPossible(
                                Link.to("/v1/users/{}/reviews", id).with("limit", RECORD), Review.Batch.class))
                        .map(Review.Batch::reviews)
                        .orElse(List.of()),
                item.subjectKind().equals("duplicate") ? preview(item.subject(), api) : null);
    }

    private static @Nullable MergePreview preview(JsonNode pair, Api api) {
        Link link = MergePreview.link(
                pair.path("business_id").asString(), pair.path("other_id").asString());
        return api.getIfPossible(link.with("choose", true), MergePreview.class).orElse(null);
    }
}
