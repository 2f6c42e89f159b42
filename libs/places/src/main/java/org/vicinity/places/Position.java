package org.vicinity.places;

import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A place in a list that is ordered by a score, then by time, then by id. A list without a score gives 0. */
public record Position(int score, Instant at, String id) {
    public static final Comparator<Position> ORDER =
            Comparator.comparingInt(Position::score).thenComparing(Position::at).thenComparing(Position::id);

    public Position(Instant at, Object id) {
        this(0, at, id.toString());
    }

    /** Where a list that runs from the greatest down goes on. */
    public static Position orTop(@Nullable Position after) {
        return after != null ? after : new Position(Integer.MAX_VALUE, Instant.parse("9999-01-01T00:00:00Z"), "");
    }

    /** Where a list that runs from the least up goes on. */
    public static Position orBottom(@Nullable Position after) {
        return after != null ? after : new Position(0, Instant.EPOCH, "");
    }
}
