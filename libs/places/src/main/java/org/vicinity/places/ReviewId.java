package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names one review for good. Its bucket holds the locator row that leads to its business. */
public record ReviewId(@JsonValue String value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ReviewId {
        Buckets.check("review", value);
    }

    public static ReviewId newIn(int bucket) {
        return new ReviewId(Buckets.newId(bucket));
    }

    @Override
    public Refusal notFound() {
        return Buckets.missing("review", value);
    }

    @Override
    public String toString() {
        return value;
    }
}
