package org.vicinity.review.reading;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.store.review.Author;
import org.vicinity.store.review.ReviewStatus;
import org.vicinity.store.review.ReviewView;

/**
 * @param businessName only in a person's list, where each review is of another business
 * @param generated true for a review of the demo town
 */
record ShownReview(
        ReviewId id,
        BusinessId businessId,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String businessName,
        Author user,
        int stars,
        String text,
        List<String> photoUrls,
        int usefulCount,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Object reply,
        int version,
        ReviewStatus status,
        boolean generated) {

    static ShownReview of(ReviewView review) {
        return of(review, null);
    }

    static ShownReview of(ReviewView review, @Nullable String businessName) {
        return new ShownReview(
                review.id(),
                review.businessId(),
                businessName,
                review.author(),
                review.stars(),
                review.text(),
                List.of(),
                0,
                review.createdAt(),
                review.updatedAt(),
                null,
                review.version(),
                review.status(),
                review.generated());
    }
}
