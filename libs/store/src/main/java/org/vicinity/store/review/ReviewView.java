package org.vicinity.store.review;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.vicinity.events.ReviewChanged;
import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.places.UserId;
import org.vicinity.store.shard.Columns;

/** A review as it stood when it was read. */
public record ReviewView(
        ReviewId id,
        BusinessId businessId,
        Author author,
        int stars,
        String text,
        ReviewStatus status,
        int version,
        boolean generated,
        Instant createdAt,
        Instant updatedAt) {

    public Position position() {
        return new Position(createdAt, id);
    }

    ReviewChanged.State state() {
        return new ReviewChanged.State(stars, status.id());
    }

    ReviewChanged changed(ReviewChanged.State before, ReviewChanged.State after, long businessVersion, Instant now) {
        return new ReviewChanged(businessId, businessVersion, id, author.id(), version, before, after, now);
    }

    static ReviewView read(ResultSet row) throws SQLException {
        return new ReviewView(
                new ReviewId(row.getString("id")),
                new BusinessId(row.getString("business_id")),
                new Author(new UserId(row.getString("user_id")), row.getString("author_name")),
                row.getInt("stars"),
                row.getString("text"),
                ReviewStatus.get(row.getString("status")),
                row.getInt("version"),
                row.getBoolean("generated"),
                Columns.time(row, "created_at"),
                Columns.time(row, "updated_at"));
    }
}
