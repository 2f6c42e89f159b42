package org.vicinity.web.api;

import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** A change of a listing that someone asked for. */
public record Edit(String status, JsonNode proposed, Instant createdAt) {
    public record Listed(List<Edit> edits) {}

    public static List<Edit> mine(Api api, String business) {
        return api.get(Link.to("/v1/businesses/{}/edits/me", business), Listed.class)
                .edits();
    }

    public boolean waits() {
        return status.equals("pending_moderation");
    }
}
