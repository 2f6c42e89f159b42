package org.vicinity.review.reading;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.Query;
import org.vicinity.places.ReviewId;
import org.vicinity.store.review.Position;
import org.vicinity.store.review.ReviewView;

/** One request's place in a list of reviews. */
final class Paging {
    private final Cursors cursors;
    private final String list;
    private final Position after;
    private final int limit;

    /** @param list names the list, so that its cursors open no other */
    Paging(Cursors cursors, String list, Query query) {
        this.cursors = cursors;
        this.list = list;
        this.limit = query.limit();
        this.after = query.cursor()
                .map(cursor -> cursors.open(list, cursor))
                .map(parts -> new Position(Instant.parse(parts.get(0)), new ReviewId(parts.get(1))))
                .orElse(Position.START);
    }

    Position after() {
        return after;
    }

    /** One more than the page holds tells whether there is a next one. */
    int wanted() {
        return limit + 1;
    }

    List<ReviewView> page(List<ReviewView> found) {
        return found.subList(0, Math.min(limit, found.size()));
    }

    @Nullable
    String nextCursor(List<ReviewView> found) {
        if (found.size() <= limit) {
            return null;
        }
        Position last = found.get(limit - 1).position();
        return cursors.seal(list, last.createdAt(), last.id());
    }
}
