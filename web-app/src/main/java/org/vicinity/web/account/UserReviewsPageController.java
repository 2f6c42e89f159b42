package org.vicinity.web.account;

import java.util.HashMap;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.BlockList;
import org.vicinity.web.api.ReviewView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.moderation.SuspensionView;
import org.vicinity.web.request.VisitorRequest;

/** Pages that list one user's reviews: the visitor's own, and anyone's public profile. */
@RestController
final class UserReviewsPageController {
    @GetMapping("/me/reviews")
    ResponseEntity<String> myReviews(VisitorRequest v) {
        return v.render(
                "account/reviews",
                Map.of("reviewPage", v.api().get(paged(v, UrlBuilder.to("/v1/me/reviews")), ReviewView.Page.class)));
    }

    @GetMapping("/people/{id}")
    ResponseEntity<String> person(VisitorRequest v, @PathVariable String id) {
        ReviewView.Page reviewPage =
                v.anonymous().get(paged(v, UrlBuilder.to("/v1/users/{}/reviews", id)), ReviewView.Page.class);
        boolean blocked = v.isSignedIn()
                && v.api().get(BlockList.URL, BlockList.class).userIds().contains(id);
        Map<String, Object> model = new HashMap<>(Map.of("id", id, "reviewPage", reviewPage, "blocked", blocked));
        if (v.isModerator() && !v.is(id)) {
            SuspensionView.find(v.api(), id).ifPresent(suspension -> model.put("suspension", suspension));
        }
        return v.render("account/person", model);
    }

    private static UrlBuilder paged(VisitorRequest v, UrlBuilder list) {
        return list.with("cursor", v.form().text("cursor"));
    }
}
