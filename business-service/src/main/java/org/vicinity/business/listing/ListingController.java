package org.vicinity.business.listing;

import java.net.URI;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.business.page.BusinessPage;
import org.vicinity.business.page.BusinessPages;
import org.vicinity.chassis.api.Attempt;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Listing;
import org.vicinity.places.Role;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.ListingWriter;
import org.vicinity.tokens.Caller;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@RestController
final class ListingController {
    private final ListingWriter listings;
    private final BusinessPages pages;
    private final JsonMapper json;

    record Created(BusinessId id, String status) {}

    ListingController(ListingWriter listings, BusinessPages pages, JsonMapper json) {
        this.listings = listings;
        this.pages = pages;
        this.json = json;
    }

    @PostMapping("/v1/businesses")
    ResponseEntity<Created> create(Caller caller, Attempt attempt, @RequestBody ListingFields fields) {
        caller.require(Role.MODERATOR);
        Listing listing = fields.listing();
        fields.requireCategory();
        Business created = listings.create(
                listing, caller.id(), attempt.key(caller.id().value(), json.writeValueAsString(listing)));
        return ResponseEntity.created(URI.create("/v1/businesses/" + created.id()))
                .body(new Created(created.id(), created.status().id()));
    }

    @PatchMapping("/v1/businesses/{id}")
    BusinessPage edit(Caller caller, Attempt attempt, @PathVariable BusinessId id, @RequestBody JsonNode body) {
        caller.require(Role.MODERATOR);
        ListingPatch patch = new ListingPatch(json, body);
        return pages.afterWrite(
                listings.edit(id, patch, caller.id(), attempt.key(caller.id().value(), patch.content())));
    }
}
