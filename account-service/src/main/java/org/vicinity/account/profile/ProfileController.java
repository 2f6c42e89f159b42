package org.vicinity.account.profile;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.account.signin.Passwords;
import org.vicinity.chassis.api.Attempt;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.places.Role;
import org.vicinity.places.UserId;
import org.vicinity.store.account.AccountBook;
import org.vicinity.store.account.AccountBook.Amendment;
import org.vicinity.store.account.AccountBook.Credentials;
import org.vicinity.store.account.Profile;
import org.vicinity.store.account.SessionBook;
import org.vicinity.tokens.Caller;

/** These routes go by the account as it is now, not by what a token said some minutes ago. */
@RestController
final class ProfileController {
    private final AccountBook accounts;
    private final SessionBook sessions;
    private final Passwords passwords;

    /** Someone from an outside issuer has no stored account, and so no address or date. */
    record Shown(
            UserId id,
            @Nullable String email,
            String name,
            List<Role> roles,
            @Nullable Instant createdAt) {
        static Shown of(Profile profile) {
            return new Shown(
                    profile.id(),
                    profile.email(),
                    profile.name(),
                    profile.roles().stream().sorted().toList(),
                    profile.createdAt());
        }
    }

    record Change(
            @Nullable String name,
            @Nullable String password,
            @Nullable String currentPassword) {}

    record Roles(@Nullable List<String> roles) {}

    ProfileController(AccountBook accounts, SessionBook sessions, Passwords passwords) {
        this.accounts = accounts;
        this.sessions = sessions;
        this.passwords = passwords;
    }

    @GetMapping("/v1/me")
    Shown me(Caller caller) {
        return accountOf(caller)
                .map(account -> Shown.of(account.profile()))
                .orElseGet(() -> new Shown(
                        caller.id(),
                        null,
                        caller.name(),
                        caller.roles().stream().sorted().toList(),
                        null));
    }

    @PatchMapping("/v1/me")
    Shown change(Caller caller, Attempt attempt, @RequestBody Change change) {
        Credentials account = accountOf(caller)
                .orElseThrow(() -> new Refusal(Refusal.Kind.FORBIDDEN, "Change this account where you sign in"));
        String hash = change.password() == null ? null : newHash(account, change);
        RequestKey key = attempt.key(caller.id().value(), (hash == null) + " " + change.name());
        return Shown.of(accounts.amend(caller.id(), new Amendment(change.name(), hash, caller.session()), key));
    }

    @PutMapping("/v1/admin/users/{id}/roles")
    Shown assignRoles(Caller caller, Attempt attempt, @PathVariable UserId id, @RequestBody Roles body) {
        new Caller(caller.id(), caller.name(), Set.copyOf(me(caller).roles()), null).require(Role.ADMIN);
        if (body.roles() == null) {
            throw Refusal.invalid("roles is required: an array such as [\"moderator\"]");
        }
        Set<Role> roles = body.roles().stream().map(Role::get).collect(Collectors.toCollection(TreeSet::new));
        return Shown.of(
                accounts.changeRoles(id, old -> roles, attempt.key(caller.id().value(), roles.toString())));
    }

    private Optional<Credentials> accountOf(Caller caller) {
        if (caller.session() != null && !sessions.isOpen(caller.session())) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "This session has ended. Sign in again.");
        }
        return accounts.find(caller.id());
    }

    /** A repeat of a change that went through finds the new password in place, and is let through as well. */
    private String newHash(Credentials account, Change change) {
        if (change.currentPassword() == null) {
            throw Refusal.invalid("current_password is required to set a new password");
        }
        if (!passwords.matches(change.currentPassword(), account.passwordHash())
                && !passwords.matches(change.password(), account.passwordHash())) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "current_password is wrong");
        }
        return passwords.hash(change.password());
    }
}
