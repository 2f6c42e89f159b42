package org.vicinity.review.reading;

import java.util.List;
import java.util.Optional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.Query;
import org.vicinity.chassis.api.Takes;
import org.vicinity.places.BusinessId;
import org.vicinity.store.review.ReviewReader;
import org.vicinity.store.review.ReviewView;
import org.vicinity.store.review.ReviewWriter;
import org.vicinity.tokens.Caller;

@RestController
final class BusinessReviewsController {
    private final ReviewReader reader;
    private final FirstPages firstPages;
    private final Cursors cursors;

    private enum Sort {
        NEWEST
    }

    BusinessReviewsController(ReviewReader reader, FirstPages firstPages, Cursors cursors) {
        this.reader = reader;
        this.firstPages = firstPages;
        this.cursors = cursors;
    }

    /** Someone who has ever reviewed the business reads past the caches, so the list shows their last write too. */
    @GetMapping("/v1/businesses/{id}/reviews")
    @Takes({"sort", "limit", "cursor"})
    Record list(@PathVariable BusinessId id, Optional<Caller> caller, Query query) {
        Paging paging = new Paging(cursors, "reviews of " + id + " by " + query.choice("sort", Sort.NEWEST), query);
        if (caller.isEmpty()) {
            return page(id, paging, true);
        }
        ReviewReader.Own own = reader.own(id, caller.get().id());
        return page(id, paging, !own.everReviewed())
                .with(own.live().map(ShownReview::of).orElse(null));
    }

    @GetMapping("/v1/businesses/{id}/reviews/me")
    ShownReview mine(Caller caller, @PathVariable BusinessId id) {
        return reader.own(id, caller.id()).live().map(ShownReview::of).orElseThrow(ReviewWriter::noReview);
    }

    private ReviewPage page(BusinessId id, Paging paging, boolean mayBeCached) {
        List<ReviewView> found = (mayBeCached ? firstPages.find(id, paging) : Optional.<List<ReviewView>>empty())
                .orElseGet(
                        () -> reader.newest(id, paging.after(), paging.wanted()).reviews());
        return new ReviewPage(paging.page(found).stream().map(ShownReview::of).toList(), paging.nextCursor(found));
    }
}
