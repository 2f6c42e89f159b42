package org.vicinity.review.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

record ReviewPage(List<ShownReview> reviews, @Nullable String nextCursor) {
    /** @param mine the caller's own review, wherever it stands in the list */
    record SignedIn(
            List<ShownReview> reviews,
            @Nullable String nextCursor,
            @Nullable ShownReview mine) {}

    SignedIn with(@Nullable ShownReview mine) {
        return new SignedIn(reviews, nextCursor, mine);
    }
}
