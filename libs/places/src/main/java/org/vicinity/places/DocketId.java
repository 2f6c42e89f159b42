package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names something that moderators deal in: an item of their queue, a decision, an edit or a claim. */
public record DocketId(@JsonValue String value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public DocketId {
        Buckets.check("queue item or decision", value);
    }

    public static DocketId newIn(int bucket) {
        return new DocketId(Buckets.newId(bucket));
    }

    @Override
    public Refusal notFound() {
        return Buckets.missing("queue item or decision", value);
    }

    @Override
    public String toString() {
        return value;
    }
}
