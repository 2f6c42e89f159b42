package org.vicinity.cli.transfer.persistence;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.rules.Visibility;

/** Reads published reviews in bounded pages, however many a business has. */
public final class ReviewExport {
    private static final int PAGE_SIZE = 1000;
    private static final String SELECT = """
            SELECT r.*, (SELECT jsonb_build_object('text', text, 'created_at', created_at, 'updated_at', updated_at)
                         FROM reply WHERE review_id = r.id AND %1$s) AS reply
            FROM review r
            WHERE business_id = ANY (?) AND %1$s AND (business_id, created_at, id) > (?, ?::timestamptz, ?)
            ORDER BY business_id, created_at, id LIMIT ?""".formatted(Visibility.PUBLISHED);

    private static final Comparator<ExportedReview> ORDER = Comparator.<ExportedReview, String>comparing(
                    review -> review.businessId().value())
            .thenComparing(ExportedReview::createdAt)
            .thenComparing(review -> review.id().value());

    private final ShardRouter router;

    public ReviewExport(ShardRouter router) {
        this.router = router;
    }

    public void forEach(Collection<BusinessId> businesses, Consumer<ExportedReview> reviews) {
        List<ExportedReview> page = pageAfter(businesses, null);
        page.forEach(reviews);
        while (page.size() == PAGE_SIZE) {
            page = pageAfter(businesses, page.get(PAGE_SIZE - 1));
            page.forEach(reviews);
        }
    }

    private List<ExportedReview> pageAfter(Collection<BusinessId> businesses, @Nullable ExportedReview last) {
        return router
                .readEach(
                        businesses,
                        id -> id,
                        (sql, shardIds) -> sql.sql(SELECT)
                                .params(
                                        SqlValues.texts(shardIds),
                                        last == null ? "" : last.businessId().value(),
                                        SqlValues.time(last == null ? Instant.EPOCH : last.createdAt()),
                                        last == null ? "" : last.id().value(),
                                        PAGE_SIZE)
                                .query((row, n) -> mapRow(row))
                                .list())
                .stream()
                .sorted(ORDER)
                .limit(PAGE_SIZE)
                .toList();
    }

    private static ExportedReview mapRow(ResultSet row) throws SQLException {
        return new ExportedReview(
                new ReviewId(row.getString("id")),
                new BusinessId(row.getString("business_id")),
                new UserId(row.getString("user_id")),
                row.getString("author_name"),
                row.getInt("stars"),
                row.getString("text"),
                row.getInt("useful_count"),
                row.getInt("version"),
                row.getBoolean("generated"),
                SqlValues.time(row, "created_at"),
                SqlValues.time(row, "updated_at"),
                SqlValues.optional(row, "reply", json -> SqlValues.fromJson(json, ExportedReview.Response.class)));
    }
}
