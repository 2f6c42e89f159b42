package org.vicinity.account.profile;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.places.Caller;
import org.vicinity.places.PhotoId;
import org.vicinity.store.account.AccountBook;
import org.vicinity.store.account.Email;
import org.vicinity.store.member.Attempts;
import org.vicinity.store.member.Member;
import org.vicinity.store.member.Members;
import org.vicinity.store.privacy.Erasure;
import org.vicinity.store.privacy.Export;
import tools.jackson.databind.node.ObjectNode;

@RestController
final class PrivacyController {
    private static final Attempts.Limit EXPORTS =
            new Attempts.Limit("exports", 20, Duration.ofHours(1), "The limit is 20 exports an hour");

    private final AccountBook accounts;
    private final Members members;
    private final Attempts attempts;
    private final Export export;
    private final Erasure erasure;
    private final PhotoLinks links;

    PrivacyController(
            AccountBook accounts,
            Members members,
            Attempts attempts,
            Export export,
            Erasure erasure,
            PhotoLinks links) {
        this.accounts = accounts;
        this.members = members;
        this.attempts = attempts;
        this.export = export;
        this.erasure = erasure;
        this.links = links;
    }

    @GetMapping("/v1/me/export")
    ResponseEntity<Map<String, Object>> export(Caller caller) {
        Member member = members.of(caller);
        attempts.take(EXPORTS, member.id(), UUID.randomUUID().toString());
        Map<String, List<ObjectNode>> rows = export.of(member.id());
        rows.getOrDefault("photos", List.of())
                .forEach(photo -> photo.put(
                        "url", links.of(new PhotoId(photo.get("id").asString())).largeUrl()));
        Map<String, Object> all = new TreeMap<>(rows);
        all.put("account", ShownAccount.of(member, accounts));
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"vicinity-export.json\"")
                .body(all);
    }

    /** A repeat succeeds, although the account that would have stored its key is gone. */
    @DeleteMapping("/v1/me")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void erase(Caller caller) {
        accounts.find(caller.id()).ifPresent(account -> {
            String email = account.profile().email();
            erasure.start(members.of(caller).id(), email == null ? "" : new Email(email).digest());
        });
    }
}
