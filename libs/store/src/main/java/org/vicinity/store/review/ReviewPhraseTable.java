package org.vicinity.store.review;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.events.ReviewChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.business.Business;
import org.vicinity.store.rules.Visibility;

/** Reads the phrases that places are known for, and marks them as stale. The rating aggregator computes them. */
public final class ReviewPhraseTable {
    /** A phrase needs this many reviewers. */
    public static final int MIN_REVIEWERS = 2;

    /** The reviews from which the phrases of the row {@code p} come. */
    public static final String NEWEST_REVIEWS = """
            SELECT id, content_version, text, created_at FROM review WHERE business_id = p.business_id AND %s
            ORDER BY created_at DESC, id DESC LIMIT 500""".formatted(Visibility.PUBLISHED);

    /** An aggregate over {@link #NEWEST_REVIEWS} that changes whenever their text may have. */
    public static final String DIGEST = "md5(coalesce(string_agg(id || content_version, ' ' ORDER BY id), ''))";

    private static final String MARK_STALE = """
            INSERT INTO review_phrases AS p (business_id, stale_version, priority)
            SELECT id, version, ? FROM business WHERE id = ANY (?)
            ON CONFLICT (business_id) DO UPDATE SET stale_version = excluded.stale_version,
                priority = CASE WHEN p.stale_version IS NULL THEN excluded.priority ELSE least(p.priority, excluded.priority) END,
                due_at = CASE WHEN p.stale_version IS NULL THEN greatest(p.due_at, excluded.due_at) ELSE p.due_at END""";

    /** The order in which stale phrases are recomputed. The ordinal is stored. */
    public enum Priority {
        /** Text may have been withdrawn, which must not wait behind an import. */
        CHANGED,
        ADDED,
        /** Reviews that are older than the table. */
        BACKFILL
    }

    private ReviewPhraseTable() {}

    /**
     * The phrases of those businesses that have any. They are at least as new as the businesses' versions. Makes no
     * query for a business with too few reviews.
     */
    public static Map<BusinessId, List<String>> read(ShardRouter router, Collection<Business> businesses) {
        List<BusinessId> reviewed = businesses.stream()
                .filter(business -> business.histogram().rating().reviewCount() >= MIN_REVIEWERS)
                .map(Business::id)
                .toList();
        return router
                .readEach(
                        reviewed,
                        id -> id,
                        (sql, ids) -> sql.sql(
                                        "SELECT business_id, phrases FROM review_phrases WHERE business_id = ANY (?) AND phrases <> '{}'")
                                .param(SqlValues.texts(ids))
                                .query((row, n) ->
                                        Map.entry(new BusinessId(row.getString(1)), SqlValues.texts(row, "phrases")))
                                .list())
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Marks the businesses whose published text these events may have changed. The caller must hold their locks. */
    public static void markStale(JdbcClient sql, List<ReviewChanged> events) {
        events.stream()
                // A review that is still at its first version has only had a vote, a reply or a photo changed.
                .filter(event -> event.reviewVersion() != 1 || !event.before().equals(event.after()))
                .collect(Collectors.groupingBy(
                        ReviewPhraseTable::priorityOf,
                        Collectors.mapping(ReviewChanged::businessId, Collectors.toSet())))
                .forEach((priority, ids) -> markStale(sql, ids, priority));
    }

    /** The caller must hold the businesses' locks. */
    @SuppressWarnings("EnumOrdinal")
    public static void markStale(JdbcClient sql, Collection<BusinessId> ids, Priority priority) {
        sql.sql(MARK_STALE).params(priority.ordinal(), SqlValues.texts(ids)).update();
    }

    private static Priority priorityOf(ReviewChanged event) {
        String published = ReviewStatus.PUBLISHED.id();
        boolean added = !event.before().status().equals(published)
                && (event.reviewVersion() == 1 || event.after().status().equals(published));
        return added ? Priority.ADDED : Priority.CHANGED;
    }
}
