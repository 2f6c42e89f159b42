package org.vicinity.account.signin;

import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Attempt;
import org.vicinity.places.Digests;
import org.vicinity.places.Refusal;
import org.vicinity.places.RequestKey;
import org.vicinity.places.Text;
import org.vicinity.places.UserId;
import org.vicinity.store.account.AccountBook;
import org.vicinity.store.account.AccountBook.Credentials;
import org.vicinity.store.account.Email;
import org.vicinity.store.account.SessionBook;
import org.vicinity.tokens.AuthSettings;
import org.vicinity.tokens.Caller;

@RestController
final class SignInController {
    private final AccountBook accounts;
    private final SessionBook sessions;
    private final SessionTokens tokens;
    private final Passwords passwords;
    private final AuthSettings settings;

    record SignUp(
            @Nullable String email,
            @Nullable String password,
            @Nullable String name) {}

    record SignIn(@Nullable String email, @Nullable String password) {}

    record Refresh(@Nullable String refreshToken) {}

    record Created(UserId id) {}

    SignInController(
            AccountBook accounts,
            SessionBook sessions,
            SessionTokens tokens,
            Passwords passwords,
            AuthSettings settings) {
        this.accounts = accounts;
        this.sessions = sessions;
        this.tokens = tokens;
        this.passwords = passwords;
        this.settings = settings;
    }

    /** The key's fingerprint is stored, so it leaves the password out; a repeat is checked against the hash. */
    @PostMapping("/v1/accounts")
    @ResponseStatus(HttpStatus.CREATED)
    Created signUp(Attempt attempt, @RequestBody SignUp body) {
        requireOwnAccounts();
        Email email = Email.parse(body.email());
        String hash = passwords.hash(body.password());
        RequestKey key =
                attempt.key(HexFormat.of().formatHex(Digests.sha256(email.value())), String.valueOf(body.name()));
        UserId id = accounts.signUp(email, hash, body.name(), key);
        if (key != null) {
            String stored = accounts.find(id).map(Credentials::passwordHash).orElse(null);
            if (!hash.equals(stored) && !passwords.matches(body.password(), stored)) {
                throw key.reused();
            }
        }
        return new Created(id);
    }

    @PostMapping("/v1/sessions")
    SessionTokens.Tokens signIn(@RequestBody SignIn body) {
        requireOwnAccounts();
        Optional<Credentials> account = accounts.find(Email.parse(body.email()));
        if (!passwords.matches(
                body.password(), account.map(Credentials::passwordHash).orElse(null))) {
            throw new Refusal(Refusal.Kind.UNAUTHENTICATED, "email or password is wrong");
        }
        return tokens.open(account.orElseThrow().profile());
    }

    @PostMapping("/v1/sessions/refresh")
    SessionTokens.Tokens refresh(@RequestBody Refresh body) {
        requireOwnAccounts();
        return tokens.renew(Text.line("refresh_token", body.refreshToken(), 1000));
    }

    @DeleteMapping("/v1/sessions/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(Caller caller) {
        if (caller.session() == null) {
            throw Refusal.invalid("This token did not come from POST /v1/sessions, so there is no session to end");
        }
        sessions.end(caller.session());
    }

    private void requireOwnAccounts() {
        if (settings.issuer() != null) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "This site signs people in at " + settings.issuer());
        }
    }
}
