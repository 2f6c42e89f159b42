package org.vicinity.cli.transfer.persistence;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.places.Stars;
import org.vicinity.store.review.ReviewContent;

/** A published review, limited to what its page shows. The components are the export's format. */
public record ExportedReview(
        ReviewId id,
        BusinessId businessId,
        UserId userId,
        String authorName,
        int stars,
        String text,
        int usefulCount,
        int version,
        boolean generated,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Response reply) {

    private static final int MAX_NAME_CODE_POINTS = 200;
    private static final int MAX_COUNT = 1_000_000_000;
    private static final Instant MAX_TIME = Instant.parse("9999-01-01T00:00:00Z");

    /** The business's reply, without its author. */
    public record Response(String text, Instant createdAt, Instant updatedAt) {
        public Response {
            TextValidator.requiredMultiline("reply.text", text, ReviewContent.MAX_TEXT_CODE_POINTS);
            createdAt = checkAndTruncate(createdAt);
            updatedAt = checkAndTruncate(updatedAt);
        }
    }

    public ExportedReview {
        Stream.of(id, businessId, userId).forEach(Objects::requireNonNull);
        authorName = TextValidator.line("author_name", authorName, MAX_NAME_CODE_POINTS);
        text = new ReviewContent(new Stars(stars), text).text();
        if (usefulCount < 0 || version < 1 || Math.max(usefulCount, version) > MAX_COUNT) {
            throw RefusedException.invalid("useful_count must be from 0, and version from 1, to " + MAX_COUNT);
        }
        createdAt = checkAndTruncate(createdAt);
        updatedAt = checkAndTruncate(updatedAt);
    }

    /** Derives a stable id from another site's id for the review. */
    public static ReviewId idOf(String sourceId, BusinessId business) {
        String digest = UserId.fromExternalName("review", sourceId).value();
        return new ReviewId(business.value().substring(0, 2) + digest.substring(2));
    }

    /** A sort key. Of one user's reviews of one business, the one with the greatest key is live. */
    public String recency() {
        return recency(updatedAt, id.value());
    }

    static String recency(Instant updatedAt, String id) {
        return String.format(Locale.ROOT, "%012d%09d%s", updatedAt.getEpochSecond(), updatedAt.getNano(), id);
    }

    ExportedReview withBusinessId(BusinessId business) {
        return new ExportedReview(
                id,
                business,
                userId,
                authorName,
                stars,
                text,
                usefulCount,
                version,
                generated,
                createdAt,
                updatedAt,
                reply);
    }

    private static Instant checkAndTruncate(Instant time) {
        if (time.isBefore(Instant.EPOCH) || time.isAfter(MAX_TIME)) {
            throw RefusedException.invalid("A date must be from 1970 to 9998, but is " + time);
        }
        return time.truncatedTo(ChronoUnit.MICROS);
    }
}
