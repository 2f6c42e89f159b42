package org.vicinity.web.listing;

import java.util.List;
import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.DuplicateCandidates;
import org.vicinity.web.api.EditView;
import org.vicinity.web.api.OwnedBusinesses;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.TownView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.request.FlashMessage;
import org.vicinity.web.request.FormValues;
import org.vicinity.web.request.VisitorRequest;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

@RestController
final class ListingFormController {
    @GetMapping("/add")
    ResponseEntity<String> addForm(VisitorRequest v) {
        String centre = v.homeTown()
                .find(url -> v.api().tryGet(url, TownView.ListResponse.class))
                .map(town -> DisplayFormat.degrees(town.lat()) + "," + DisplayFormat.degrees(town.lng()))
                .orElse("");
        return v.render("listing/add", Map.of("listing", ListingForm.typed(v.form()), "centre", centre));
    }

    @PostMapping("/add")
    ResponseEntity<String> add(VisitorRequest v) {
        return v.submit(
                () -> {
                    ObjectNode fields = ListingForm.typed(v.form()).fields();
                    JsonNode created = v.api()
                            .idempotent(v.form().text("once"), fields)
                            .post(UrlBuilder.to("/v1/businesses"), fields);
                    return created.path("status").asString().equals("pending_moderation")
                            ? v.redirect("/", FlashMessage.PLACE_SUGGESTED)
                            : v.redirect(
                                    UrlBuilder.to("/biz/{}", created.path("id").asString()), FlashMessage.PLACE_ADDED);
                },
                () -> addForm(v));
    }

    /** Called while the form is being filled in, to show whether the place is already listed. */
    @GetMapping("/add/lookalikes")
    ResponseEntity<String> possibleDuplicates(VisitorRequest v) {
        UrlBuilder url = UrlBuilder.to("/v1/businesses/duplicates");
        for (String field : List.of("name", "lat", "lng", "street", "phone")) {
            url = url.with(field, v.form().text(field));
        }
        List<DuplicateCandidates.Candidate> found = v.isSignedIn()
                ? v.api()
                        .tryGet(url, DuplicateCandidates.class)
                        .map(DuplicateCandidates::candidates)
                        .orElse(List.of())
                : List.of();
        return v.render("listing/duplicates", Map.of("candidates", found));
    }

    @GetMapping("/biz/{id}/edit")
    ResponseEntity<String> editForm(VisitorRequest v, @PathVariable String id) {
        BusinessView business = v.api().business(id);
        ListingForm current = ListingForm.of(business);
        return v.render(
                "listing/edit",
                Map.of(
                        "business", business,
                        "listing", v.isPost() ? ListingForm.typed(v.form()) : current,
                        "shown", v.typed("shown", current.fields().toString()),
                        "owner",
                                v.api()
                                        .get(OwnedBusinesses.URL, OwnedBusinesses.class)
                                        .includes(business.id()),
                        "pendingEdits",
                                EditView.mine(v.api(), business.id()).stream()
                                        .filter(EditView::isPending)
                                        .toList()));
    }

    @PostMapping("/biz/{id}/edit")
    ResponseEntity<String> edit(VisitorRequest v, @PathVariable String id) {
        return v.submit(
                () -> {
                    ObjectNode changes = ListingForm.typed(v.form()).changesSince(shown(v.form()));
                    if (changes.isEmpty()) {
                        throw ProblemException.invalid("You have not changed anything yet.");
                    }
                    JsonNode response = v.api()
                            .idempotent(v.form().text("once"), changes)
                            .patch(UrlBuilder.to("/v1/businesses/{}", id), changes);
                    return v.redirect(v.form().page("next", "/biz/" + id), outcome(response));
                },
                () -> editForm(v, id));
    }

    private static JsonNode shown(FormValues form) {
        try {
            return JsonMapper.shared().readTree(form.text("shown"));
        } catch (JacksonException e) {
            throw ProblemException.invalid("This form is damaged. Reload its page.");
        }
    }

    private static FlashMessage outcome(JsonNode response) {
        if (!response.path("status").asString().equals("pending_moderation")) {
            return FlashMessage.EDIT_APPLIED;
        }
        return response.path("applied").isEmpty() ? FlashMessage.EDIT_QUEUED : FlashMessage.EDIT_PARTLY_APPLIED;
    }
}
