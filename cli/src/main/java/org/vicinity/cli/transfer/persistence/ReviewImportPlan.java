package org.vicinity.cli.transfer.persistence;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.rules.Visibility;

/**
 * Decides what to do with new reviews on one shard. Each user keeps one live review of a business, the newest.
 *
 * @param replaced older reviews by the authors of the added ones
 * @param postponed reviews of a business that is being merged, or has been; the latter are readdressed to the survivor
 */
record ReviewImportPlan(
        Map<ReviewId, ImportOutcome> outcomes,
        List<ExportedReview> added,
        List<ReviewId> replaced,
        List<ExportedReview> postponed) {

    private record AuthorKey(BusinessId business, UserId user) {}

    /** @param moderated hidden or awaiting a moderator, which an import must not bypass */
    private record ExistingReview(AuthorKey key, ReviewId id, String recency, boolean deleted, boolean moderated) {}

    private record BusinessState(
            boolean listed, boolean frozen, @Nullable BusinessId mergedInto) {}

    static ReviewImportPlan of(JdbcClient sql, List<ExportedReview> reviews) {
        Map<BusinessId, BusinessState> states = loadBusinessStates(sql, reviews);
        Map<AuthorKey, List<ExistingReview>> existing = loadExistingReviews(sql, reviews);
        Map<ReviewId, ImportOutcome> outcomes = new HashMap<>();
        Map<AuthorKey, ExportedReview> newest = new LinkedHashMap<>();
        List<ExportedReview> postponed = new ArrayList<>();
        for (ExportedReview review : reviews) {
            BusinessState state = states.getOrDefault(review.businessId(), new BusinessState(false, false, null));
            AuthorKey key = new AuthorKey(review.businessId(), review.userId());
            List<ExistingReview> others = existing.getOrDefault(key, List.of());
            ExportedReview newestInBatch = newest.get(key);
            if (state.frozen()) {
                postponed.add(review);
            } else if (state.mergedInto() != null) {
                postponed.add(review.withBusinessId(state.mergedInto()));
            } else if (!state.listed()) {
                outcomes.put(review.id(), ImportOutcome.NO_BUSINESS);
            } else if (others.stream()
                            .anyMatch(other ->
                                    other.moderated() || other.recency().compareTo(review.recency()) >= 0)
                    || (newestInBatch != null && newestInBatch.recency().compareTo(review.recency()) >= 0)) {
                outcomes.put(review.id(), ImportOutcome.UNCHANGED);
            } else {
                newest.put(key, review);
                outcomes.put(
                        review.id(),
                        newestInBatch == null && others.stream().allMatch(ExistingReview::deleted)
                                ? ImportOutcome.CREATED
                                : ImportOutcome.UPDATED);
            }
        }
        List<ReviewId> replaced = newest.keySet().stream()
                .flatMap(key -> existing.getOrDefault(key, List.of()).stream())
                .filter(other -> !other.deleted())
                .map(ExistingReview::id)
                .toList();
        return new ReviewImportPlan(outcomes, List.copyOf(newest.values()), replaced, postponed);
    }

    private static Map<BusinessId, BusinessState> loadBusinessStates(JdbcClient sql, List<ExportedReview> reviews) {
        return sql
                .sql("SELECT id, " + Visibility.LISTED
                        + ", frozen_by IS NOT NULL, canonical_id FROM business WHERE id = ANY (?)")
                .param(SqlValues.texts(reviews, ExportedReview::businessId))
                .query((row, n) -> Map.entry(
                        new BusinessId(row.getString(1)),
                        new BusinessState(
                                row.getBoolean(2),
                                row.getBoolean(3),
                                SqlValues.optional(row, "canonical_id", BusinessId::new))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static Map<AuthorKey, List<ExistingReview>> loadExistingReviews(
            JdbcClient sql, List<ExportedReview> reviews) {
        return sql
                .sql("""
                SELECT r.* FROM (SELECT DISTINCT * FROM unnest(?::text[], ?::text[])) AS pair (business_id, user_id),
                LATERAL (SELECT business_id, user_id, id, updated_at, status IN ('deleted', 'superseded') AS deleted,
                                taken_down OR status IN ('hidden', 'pending_moderation') AS judged
                         FROM review WHERE business_id = pair.business_id AND user_id = pair.user_id OFFSET 0) r""")
                .params(
                        SqlValues.texts(reviews, ExportedReview::businessId),
                        SqlValues.texts(reviews, ExportedReview::userId))
                .query((row, n) -> new ExistingReview(
                        new AuthorKey(new BusinessId(row.getString(1)), new UserId(row.getString(2))),
                        new ReviewId(row.getString(3)),
                        ExportedReview.recency(SqlValues.time(row, "updated_at"), row.getString(3)),
                        row.getBoolean("deleted"),
                        row.getBoolean("judged")))
                .list()
                .stream()
                .collect(Collectors.groupingBy(ExistingReview::key));
    }
}
