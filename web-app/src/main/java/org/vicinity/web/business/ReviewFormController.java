package org.vicinity.web.business;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.ReviewView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.EditConflictPage;
import org.vicinity.web.request.FlashMessage;
import org.vicinity.web.request.FormValues;
import org.vicinity.web.request.VisitorRequest;
import tools.jackson.databind.JsonNode;

/** Writing and deleting a review. The browser uploads photos directly to a URL that the API signs. */
@RestController
final class ReviewFormController {
    @GetMapping("/biz/{id}/review")
    ResponseEntity<String> form(VisitorRequest v, @PathVariable String id) {
        BusinessView business = v.api().business(id);
        Optional<ReviewView> mine = v.api().find(mine(business.id()), ReviewView.class);
        return show(
                v,
                new ReviewForm(
                        business.id(),
                        business.name(),
                        mine.map(ReviewView::stars)
                                .filter(any -> !v.form().has("stars"))
                                .orElse(v.form().number("stars")),
                        mine.map(ReviewView::text).orElse(""),
                        mine.map(ReviewView::attachedPhotos).orElse(List.of()),
                        mine.isPresent(),
                        versionOf(mine)));
    }

    /** A refused draft is shown again from the form alone, since the API may be what failed. */
    @PostMapping("/biz/{id}/review")
    ResponseEntity<String> write(VisitorRequest v, @PathVariable String id) {
        FormValues form = v.form();
        ReviewForm draft = new ReviewForm(
                id,
                form.text("place"),
                form.number("stars"),
                form.untrimmed("text"),
                form.all("photo"),
                form.has("replaces"),
                form.text("expected"));
        return v.submit(
                () -> {
                    if (draft.stars() == 0) {
                        throw ProblemException.invalid("Choose from one to five stars.");
                    }
                    return save(v, draft);
                },
                () -> show(v, draft));
    }

    @PostMapping("/biz/{id}/review/delete")
    ResponseEntity<String> delete(VisitorRequest v, @PathVariable String id) {
        v.api().delete(mine(id).with("expected_updated_at", v.form().text("expected")));
        return v.redirect("/biz/" + id, FlashMessage.REVIEW_DELETED);
    }

    @PostMapping("/biz/{id}/uploads")
    JsonNode signUpload(VisitorRequest v, @PathVariable String id) {
        return v.api()
                .post(
                        UrlBuilder.to("/v1/photos/upload-url"),
                        Map.of(
                                "business_id",
                                id,
                                "content_type",
                                v.form().text("type"),
                                "content_length",
                                v.form().number("size")));
    }

    @GetMapping("/photos/{id}")
    ResponseEntity<JsonNode> progress(VisitorRequest v, @PathVariable String id) {
        return ResponseEntity.ok()
                .cacheControl(CacheControl.noStore())
                .body(v.api().get(UrlBuilder.to("/v1/photos/{}", id), JsonNode.class));
    }

    private static ResponseEntity<String> save(VisitorRequest v, ReviewForm draft) {
        UrlBuilder review = mine(draft.businessId());
        Map<String, Object> body =
                new HashMap<>(Map.of("stars", draft.stars(), "text", draft.text(), "photo_ids", draft.photos()));
        if (!draft.expected().isEmpty()) {
            body.put("expected_updated_at", draft.expected());
        }
        try {
            boolean published =
                    v.api().put(review, body).path("status").asString().equals("published");
            return v.redirect(
                    "/biz/" + draft.businessId() + "#reviews",
                    published ? FlashMessage.REVIEW_PUBLISHED : FlashMessage.REVIEW_HELD);
        } catch (ProblemException refused) {
            if (refused.status() != 409 || draft.expected().isEmpty()) {
                throw refused;
            }
            Optional<ReviewView> newer = v.api().find(review, ReviewView.class);
            if (versionOf(newer).equals(draft.expected())) {
                throw refused;
            }
            Map<String, Object> model =
                    new HashMap<>(Map.of("draft", draft.withExpectedVersion(versionOf(newer)), "stale", true));
            newer.ifPresent(found -> model.put("newer", found));
            return EditConflictPage.show(
                    v,
                    "Your review has changed since you opened this form.",
                    "business/reviewForm",
                    model,
                    "#saved-review");
        }
    }

    private static String versionOf(Optional<ReviewView> review) {
        return review.map(ReviewView::reviewVersion).orElse(ReviewView.NO_VERSION);
    }

    private static ResponseEntity<String> show(VisitorRequest v, ReviewForm draft) {
        return v.render("business/reviewForm", Map.of("draft", draft));
    }

    private static UrlBuilder mine(String business) {
        return UrlBuilder.to("/v1/businesses/{}/reviews/me", business);
    }
}
