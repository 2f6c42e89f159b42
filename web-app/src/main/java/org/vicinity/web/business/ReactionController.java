package org.vicinity.web.business;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.Api;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Review;
import org.vicinity.web.visit.Notice;
import org.vicinity.web.visit.Visitor;
import tools.jackson.databind.JsonNode;

/** Votes and reports. */
@RestController
final class ReactionController {
    private static final Map<String, String> REPORTS = Map.of(
            "review", "/v1/reviews/{}/report", "reply", "/v1/reviews/{}/reply/report", "photo", "/v1/photos/{}/report");

    @PostMapping("/reviews/{id}/useful")
    ResponseEntity<String> vote(Visitor v, @PathVariable String id) {
        Link vote = Link.to("/v1/reviews/{}/useful", id);
        boolean voted = v.form().text("vote").equals("true");
        JsonNode answer = voted ? v.api().post(vote, null) : v.api().delete(vote);
        return v.scripted()
                ? v.show(
                        "parts/useful",
                        Map.of("id", id, "count", answer.path("useful_count").asInt(), "voted", voted))
                : v.goTo(v.here() + "#review-" + id);
    }

    @GetMapping("/report/{kind:review|reply|photo}/{id}")
    ResponseEntity<String> form(Visitor v, @PathVariable String kind, @PathVariable String id) {
        Map<String, Object> model = new HashMap<>(Map.of("kind", kind, "id", id));
        Api api = v.api();
        if (!kind.equals("photo")) {
            model.put("review", api.get(Link.to("/v1/reviews/{}", id), Review.class));
        }
        return v.show("business/report", model);
    }

    @PostMapping("/report/{kind:review|reply|photo}/{id}")
    ResponseEntity<String> report(Visitor v, @PathVariable String kind, @PathVariable String id) {
        String reason = (v.form().text("reason") + "\n" + v.form().text("details")).strip();
        return v.attempt(
                () -> {
                    v.api().post(Link.to(Objects.requireNonNull(REPORTS.get(kind)), id), Map.of("reason", reason));
                    return v.goTo(v.form().page("next", "/"), Notice.REPORTED);
                },
                () -> form(v, kind, id));
    }
}
