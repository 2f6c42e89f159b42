package org.vicinity.store.review;

import org.vicinity.places.Position;

/** The orders of a business's reviews. */
public enum ReviewOrder {
    NEWEST,
    /** Most votes first, then newest. */
    USEFUL;

    public Position positionOf(ReviewView review) {
        return this == NEWEST
                ? review.position()
                : new Position(
                        review.usefulCount(), review.createdAt(), review.id().value());
    }
}
