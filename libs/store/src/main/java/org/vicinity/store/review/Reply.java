package org.vicinity.store.review;

import java.time.Instant;
import org.vicinity.places.UserId;

/** The business's answer to a review. */
public record Reply(UserId userId, String text, ReviewStatus status, Instant createdAt, Instant updatedAt) {}
