package org.vicinity.web.owner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.OwnedBusinesses;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.ReviewView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.EditConflictPage;
import org.vicinity.web.request.FlashMessage;
import org.vicinity.web.request.VisitorRequest;
import tools.jackson.databind.JsonNode;

@RestController
final class OwnerController {
    @GetMapping("/biz/{id}/claim")
    ResponseEntity<String> claimForm(VisitorRequest v, @PathVariable String id) {
        return v.render("owner/claim", Map.of("business", v.api().business(id)));
    }

    @PostMapping("/biz/{id}/claim")
    ResponseEntity<String> claim(VisitorRequest v, @PathVariable String id) {
        return v.submit(
                () -> {
                    v.api()
                            .post(
                                    UrlBuilder.to("/v1/businesses/{}/claims", id),
                                    Map.of("evidence", v.form().text("evidence")));
                    return v.redirect("/owner", FlashMessage.CLAIMED);
                },
                () -> claimForm(v, id));
    }

    @GetMapping("/owner")
    ResponseEntity<String> businesses(VisitorRequest v) {
        return v.render("owner/businesses", Map.of("overview", OwnerOverview.of(v.api())));
    }

    @GetMapping("/owner/inbox")
    ResponseEntity<String> inbox(VisitorRequest v) {
        String only = v.form().text("business");
        List<BusinessView> businesses = v.api().get(OwnedBusinesses.URL, OwnedBusinesses.class).businesses().stream()
                .filter(business -> only.isEmpty() || business.id().equals(only))
                .toList();
        OwnerReviewPage ownerReviewPage = OwnerReviewPage.of(
                v.api(), businesses, only.isEmpty() ? "" : v.form().text("cursor"));
        return v.render(
                "owner/inbox",
                Map.of("inbox", ownerReviewPage, "all", v.form().has("all"), "owns", !businesses.isEmpty()));
    }

    @PostMapping("/reviews/{id}/reply")
    ResponseEntity<String> reply(VisitorRequest v, @PathVariable String id) {
        Map<String, String> body = new HashMap<>(Map.of("text", v.form().text("text")));
        if (v.form().has("expected")) {
            body.put("expected_updated_at", v.form().text("expected"));
            body.put("expected_review_updated_at", v.form().text("expected_review"));
        }
        try {
            JsonNode stored = v.api().put(UrlBuilder.to("/v1/reviews/{}/reply", id), body);
            return v.redirect(
                    v.currentUrl(),
                    stored.path("status").asString().equals("published")
                            ? FlashMessage.REPLY_PUBLISHED
                            : FlashMessage.REPLY_HELD);
        } catch (ProblemException refused) {
            if (refused.status() != 409) {
                throw refused;
            }
            ReviewView review = v.api().get(UrlBuilder.to("/v1/reviews/{}", id), ReviewView.class);
            boolean sameReview = review.reviewVersion().equals(v.form().text("expected_review"));
            if (sameReview && review.replyVersion().equals(v.form().text("expected"))) {
                throw refused;
            }
            return EditConflictPage.show(
                    v,
                    "Not published yet: the " + (sameReview ? "reply" : "review")
                            + " has changed since you opened this page. It is shown above as it is now. Publish again if yours still fits.",
                    "owner/staleReply",
                    Map.of("review", review),
                    "#review-" + id);
        }
    }

    @PostMapping("/reviews/{id}/reply/delete")
    ResponseEntity<String> deleteReply(VisitorRequest v, @PathVariable String id) {
        v.api()
                .delete(UrlBuilder.to("/v1/reviews/{}/reply", id)
                        .with("expected_updated_at", v.form().text("expected")));
        return v.redirect(v.currentUrl(), FlashMessage.REPLY_DELETED);
    }
}
