package org.vicinity.store.review;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;
import org.vicinity.store.shard.Databases;

/** Reads reviews from their shard, with no cache between. */
public final class ReviewReader {
    private final Databases databases;

    /** The reviews are at least as new as that version of the business. */
    public record Listed(long businessVersion, List<ReviewView> reviews) {}

    /** @param everReviewed true also after a delete, which a cached list may not show yet */
    public record Own(Optional<ReviewView> live, boolean everReviewed) {}

    ReviewReader(Databases databases) {
        this.databases = databases;
    }

    /** Published reviews, newest first. Refuses a business that is not listed. */
    public Listed newest(BusinessId business, Position after, int limit) {
        return databases
                .shardOf(business)
                .read(sql -> new Listed(
                        listedVersion(sql, business),
                        sql.sql("""
                                SELECT * FROM review
                                WHERE business_id = ? AND status = 'published' AND (created_at, id) < (?, ?)
                                ORDER BY created_at DESC, id DESC LIMIT ?""")
                                .params(
                                        business.value(),
                                        Columns.time(after.createdAt()),
                                        after.id().value(),
                                        limit)
                                .query((row, n) -> ReviewView.read(row))
                                .list()));
    }

    public Own own(BusinessId business, UserId user) {
        Optional<ReviewView> latest = databases
                .shardOf(business)
                .read(sql -> sql.sql("""
                        SELECT * FROM review WHERE business_id = ? AND user_id = ?
                        ORDER BY status = 'deleted' LIMIT 1""")
                        .params(business.value(), user.value())
                        .query((row, n) -> ReviewView.read(row))
                        .optional());
        return new Own(latest.filter(review -> review.status() != ReviewStatus.DELETED), latest.isPresent());
    }

    /** Whatever its status. */
    public Optional<ReviewView> find(ReviewId id) {
        return databases
                .shardOf(id)
                .read(sql -> sql.sql("SELECT business_id FROM review_locator WHERE review_id = ?")
                        .param(id.value())
                        .query((row, n) -> new BusinessId(row.getString(1)))
                        .optional())
                .flatMap(business -> databases.shardOf(business).read(sql -> select(sql, List.of(id))).stream()
                        .findFirst());
    }

    /** Those that exist, whatever their status, in no order. */
    List<ReviewView> findAll(Collection<ReviewRef> refs) {
        List<ReviewView> found = new ArrayList<>();
        databases
                .byShard(refs, ReviewRef::businessId)
                .forEach((shard, some) -> found.addAll(shard.read(sql ->
                        select(sql, some.stream().map(ReviewRef::reviewId).toList()))));
        return found;
    }

    private static List<ReviewView> select(JdbcClient sql, List<ReviewId> ids) {
        return sql.sql("SELECT * FROM review WHERE id = ANY (?)")
                .param(Columns.texts(ids))
                .query((row, n) -> ReviewView.read(row))
                .list();
    }

    private static long listedVersion(JdbcClient sql, BusinessId business) {
        return sql.sql("SELECT version FROM business WHERE id = ? AND status = 'active'")
                .param(business.value())
                .query((row, n) -> row.getLong(1))
                .optional()
                .orElseThrow(business::notFound);
    }
}
