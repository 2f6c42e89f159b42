package org.vicinity.web.account;

import java.util.Map;
import java.util.function.Supplier;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Problem;
import org.vicinity.web.visit.Notice;
import org.vicinity.web.visit.Visitor;

/** Signing up, in and out, and the pages that a mail links to. Opening such a link changes nothing until its button is pressed. */
@RestController
final class SignInController {
    @GetMapping({"/signin", "/signup", "/forgot", "/reset", "/verify"})
    ResponseEntity<String> form(Visitor v) {
        return v.show(v.settings().issuer().isBlank() ? "account" + v.path() : "account/elsewhere", Map.of());
    }

    @PostMapping("/signin")
    ResponseEntity<String> signIn(Visitor v) {
        return attempt(v, () -> {
            v.session().signIn(v.form().text("email"), v.form().exact("password"));
            return v.goTo(v.form().page("next", "/"));
        });
    }

    @PostMapping("/signup")
    ResponseEntity<String> signUp(Visitor v) {
        String email = v.form().text("email");
        String password = v.form().exact("password");
        return attempt(v, () -> {
            v.anonymous()
                    .post(
                            Link.to("/v1/accounts"),
                            Map.of(
                                    "email",
                                    email,
                                    "password",
                                    password,
                                    "name",
                                    v.form().text("name")));
            v.session().signIn(email, password);
            return v.goTo(v.form().page("next", "/"), Notice.WELCOME);
        });
    }

    /** The browser forgets its tokens even if the API cannot be told. */
    @PostMapping("/signout")
    ResponseEntity<String> signOut(Visitor v) {
        try {
            if (v.signedIn()) {
                v.api().delete(Link.to("/v1/sessions/current"));
            }
        } finally {
            v.session().forget();
        }
        return v.goTo("/", Notice.SIGNED_OUT);
    }

    @PostMapping("/verify")
    ResponseEntity<String> verify(Visitor v) {
        return attempt(v, () -> {
            redeem(v, "/v1/accounts/verification", Map.of("token", v.form().text("token")));
            return v.goTo("/", Notice.VERIFIED);
        });
    }

    @PostMapping("/forgot")
    ResponseEntity<String> askForReset(Visitor v) {
        return attempt(v, () -> {
            v.anonymous()
                    .post(
                            Link.to("/v1/password-resets"),
                            Map.of("email", v.form().text("email")));
            return v.goTo("/signin", Notice.RESET_SENT);
        });
    }

    @PostMapping("/reset")
    ResponseEntity<String> reset(Visitor v) {
        return attempt(v, () -> {
            redeem(
                    v,
                    "/v1/password-resets/confirm",
                    Map.of("token", v.form().text("token"), "password", v.form().exact("password")));
            v.session().forget();
            return v.goTo("/signin", Notice.PASSWORD_CHANGED);
        });
    }

    /** The API speaks of a token, which the visitor knows only as a link. */
    private static void redeem(Visitor v, String path, Map<String, String> body) {
        try {
            v.anonymous().post(Link.to(path), body);
        } catch (Problem problem) {
            throw problem.isAbout("token")
                    ? Problem.invalid("This link has expired, has been used or is incomplete. Ask for a new one.")
                    : problem;
        }
    }

    private ResponseEntity<String> attempt(Visitor v, Supplier<ResponseEntity<String>> action) {
        return v.attempt(action, () -> form(v));
    }
}
