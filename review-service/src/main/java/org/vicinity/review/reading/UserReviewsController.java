package org.vicinity.review.reading;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.Query;
import org.vicinity.chassis.api.Takes;
import org.vicinity.places.BusinessId;
import org.vicinity.places.UserId;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Businesses;
import org.vicinity.store.review.ReviewStatus;
import org.vicinity.store.review.ReviewView;
import org.vicinity.store.review.UserReviews;
import org.vicinity.tokens.Caller;

@RestController
final class UserReviewsController {
    private final UserReviews lists;
    private final Businesses businesses;
    private final Cursors cursors;

    UserReviewsController(UserReviews lists, Businesses businesses, Cursors cursors) {
        this.lists = lists;
        this.businesses = businesses;
        this.cursors = cursors;
    }

    @GetMapping("/v1/me/reviews")
    @Takes({"limit", "cursor"})
    ReviewPage mine(Caller caller, Query query) {
        return published(caller.id(), query);
    }

    @GetMapping("/v1/users/{id}/reviews")
    @Takes({"limit", "cursor"})
    ReviewPage published(@PathVariable UserId id, Query query) {
        Paging paging = new Paging(cursors, "reviews by " + id, query);
        List<ReviewView> found = lists.newest(id, Set.of(ReviewStatus.PUBLISHED), paging.after(), paging.wanted());
        List<ReviewView> page = paging.page(found);
        Map<BusinessId, String> names = businesses
                .findAll(page.stream().map(ReviewView::businessId).toList())
                .stream()
                .collect(Collectors.toMap(
                        Business::id, business -> business.listing().name()));
        return new ReviewPage(
                page.stream()
                        .map(review -> ShownReview.of(review, names.get(review.businessId())))
                        .toList(),
                paging.nextCursor(found));
    }
}
