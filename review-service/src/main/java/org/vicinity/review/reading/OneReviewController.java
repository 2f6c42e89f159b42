package org.vicinity.review.reading;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.places.ReviewId;
import org.vicinity.places.Role;
import org.vicinity.store.review.ReviewHistory;
import org.vicinity.store.review.ReviewReader;
import org.vicinity.store.review.ReviewStatus;
import org.vicinity.store.review.ReviewView;
import org.vicinity.tokens.Caller;

@RestController
final class OneReviewController {
    private final ReviewReader reader;
    private final ReviewHistory history;

    record History(ShownReview review, List<ReviewHistory.Entry> versions) {}

    OneReviewController(ReviewReader reader, ReviewHistory history) {
        this.reader = reader;
        this.history = history;
    }

    @GetMapping("/v1/reviews/{id}")
    ShownReview review(@PathVariable ReviewId id) {
        return reader.find(id)
                .filter(review -> review.status() == ReviewStatus.PUBLISHED)
                .map(ShownReview::of)
                .orElseThrow(id::notFound);
    }

    @GetMapping("/v1/admin/reviews/{id}/history")
    History history(Caller caller, @PathVariable ReviewId id) {
        caller.require(Role.MODERATOR);
        ReviewView review = reader.find(id).orElseThrow(id::notFound);
        return new History(ShownReview.of(review), history.of(review));
    }
}
