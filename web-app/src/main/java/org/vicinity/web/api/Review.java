package org.vicinity.web.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param businessName only in a person's list */
public record Review(
        String id,
        String businessId,
        @Nullable String businessName,
        Author user,
        int stars,
        String text,
        List<Photo> photos,
        int usefulCount,
        Instant createdAt,
        @Nullable Reply reply,
        String status,
        boolean generated) {

    public record Author(String id, String name) {}

    public record Reply(String text, String status, Instant createdAt) {}

    /** @param mine the reader's own, in a business's list */
    public record Batch(
            List<Review> reviews,
            @Nullable String nextCursor,
            @Nullable Review mine,
            List<String> votedUseful) {}

    public boolean published() {
        return status.equals("published");
    }
}
