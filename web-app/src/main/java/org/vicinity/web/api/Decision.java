package org.vicinity.web.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record Decision(
        String id,
        String kind,
        String subjectId,
        @Nullable String businessId,
        String action,
        String summary,
        String reason,
        boolean automatic,
        boolean canAppeal,
        @Nullable String userId,
        @Nullable String causedBy,
        @Nullable String undoes,
        Instant createdAt) {

    public record Audit(List<Decision> items, @Nullable String nextCursor, List<String> unreachable) {}
}
