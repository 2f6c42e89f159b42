package org.vicinity.system.site;

import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Someone who has signed up and in. */
public record Person(String id, String email, String refreshToken, Api api) {
    public static final String PASSWORD = "correct horse battery";

    public static Person signUp(Api visitor, String name) {
        String email = newEmail();
        String id = visitor.post("/v1/accounts", Map.of("email", email, "password", PASSWORD, "name", name))
                .expect(201)
                .get("id")
                .asString();
        return new Person(id, email, "", visitor).signInAgain();
    }

    public static String newEmail() {
        return UUID.randomUUID() + "@example.org";
    }

    /** As on another device. */
    public Person signInAgain() {
        JsonNode tokens = api.post("/v1/sessions", Map.of("email", email, "password", PASSWORD))
                .ok();
        return new Person(
                id,
                email,
                tokens.get("refresh_token").asString(),
                api.bearing(tokens.get("access_token").asString()));
    }
}
