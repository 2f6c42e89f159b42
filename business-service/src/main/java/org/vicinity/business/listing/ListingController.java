package org.vicinity.business.listing;

import java.net.URI;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.business.listing.persistence.ListingEditProposals;
import org.vicinity.business.listing.persistence.ListingEditor;
import org.vicinity.business.page.BusinessPageService;
import org.vicinity.chassis.api.IdempotentRequest;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Caller;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.identity.ModerationId;
import org.vicinity.identity.Role;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.duplicate.DuplicateFinder;
import org.vicinity.store.member.CurrentUser;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.moderation.ModerationStatus;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@RestController
final class ListingController {
    private final ListingEditor listings;
    private final ListingEditProposals edits;
    private final DuplicateFinder duplicates;
    private final CurrentUserResolver users;
    private final BusinessPageService pages;
    private final JsonMapper json;

    /** @param applied the fields that took effect at once */
    record EditProposalResponse(ModerationId editId, ModerationStatus status, List<String> applied) {}

    /** @param duplicates listed places that the new one probably duplicates */
    record CreatedResponse(BusinessId id, BusinessStatus status, List<DuplicateFinder.DuplicateCandidate> duplicates) {}

    record OwnEditsResponse(List<ListingEditProposals.ProposedEdit> edits) {}

    ListingController(
            ListingEditor listings,
            ListingEditProposals edits,
            DuplicateFinder duplicates,
            CurrentUserResolver users,
            BusinessPageService pages,
            JsonMapper json) {
        this.duplicates = duplicates;
        this.listings = listings;
        this.edits = edits;
        this.users = users;
        this.pages = pages;
        this.json = json;
    }

    @PostMapping("/v1/businesses")
    ResponseEntity<CreatedResponse> create(
            Caller caller, IdempotentRequest request, @RequestBody ListingRequest fields) {
        CurrentUser user = users.requireActive(caller);
        Listing listing = fields.listing();
        fields.requireCategory();
        ListingEditor.CreatedBusiness created = listings.create(
                listing, user.caller(), request.key(caller.id().value(), json.writeValueAsString(listing)));
        return ResponseEntity.created(URI.create("/v1/businesses/" + created.id()))
                .body(new CreatedResponse(created.id(), created.status(), findDuplicates(listing, created.id())));
    }

    /**
     * The role is part of the idempotency fingerprint, because a moderator's edit and a proposal store different
     * responses.
     */
    @PatchMapping("/v1/businesses/{id}")
    ResponseEntity<Record> edit(
            Caller caller, IdempotentRequest request, @PathVariable BusinessId id, @RequestBody JsonNode body) {
        boolean moderator = users.requireActive(caller).caller().hasRole(Role.MODERATOR);
        ListingPatch patch = new ListingPatch(json, body);
        IdempotencyKey key = request.key(caller.id().value(), moderator + patch.canonicalJson());
        if (moderator) {
            Business edited = listings.edit(id, patch, caller.id(), key);
            pages.invalidate(edited.id(), edited.version());
            return ResponseEntity.ok(pages.of(edited));
        }
        ListingEditProposals.EditReceipt receipt = edits.propose(id, patch, caller.id(), key);
        pages.invalidate(receipt.businessId(), receipt.businessVersion());
        return ResponseEntity.accepted()
                .body(new EditProposalResponse(receipt.editId(), receipt.status(), receipt.applied()));
    }

    @GetMapping("/v1/businesses/{id}/edits/me")
    OwnEditsResponse ownEdits(Caller caller, @PathVariable BusinessId id) {
        return new OwnEditsResponse(edits.findByUser(id, users.resolve(caller).id()));
    }

    /** The place is already stored, so another shard being down must not fail the request. */
    private List<DuplicateFinder.DuplicateCandidate> findDuplicates(Listing listing, BusinessId createdId) {
        try {
            return duplicates.findCandidates(listing, createdId);
        } catch (UnavailableException e) {
            return List.of();
        }
    }
}
