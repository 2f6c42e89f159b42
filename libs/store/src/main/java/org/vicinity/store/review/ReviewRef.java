package org.vicinity.store.review;

import org.vicinity.places.BusinessId;
import org.vicinity.places.ReviewId;
import org.vicinity.places.UserId;

/** Enough to find a review on its business's shard, and its entry on its author's. */
public record ReviewRef(ReviewId reviewId, BusinessId businessId, UserId userId) {}
