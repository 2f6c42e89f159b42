package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names one business for good; never reused. */
public record BusinessId(@JsonValue String value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public BusinessId {
        Buckets.check("business", value);
    }

    public static BusinessId newIn(int bucket) {
        return new BusinessId(Buckets.newId(bucket));
    }

    @Override
    public Refusal notFound() {
        return Buckets.missing("business", value);
    }

    @Override
    public String toString() {
        return value;
    }
}
