package org.vicinity.store.review;

import java.time.Instant;
import org.vicinity.places.ReviewId;

/** A place in a list of reviews, newest first. An edit does not move a review. */
public record Position(Instant createdAt, ReviewId id) {
    public static final Position START =
            new Position(Instant.parse("9999-01-01T00:00:00Z"), new ReviewId("z".repeat(20)));
}
