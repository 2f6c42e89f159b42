package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names one person for good. Its bucket holds the list of their reviews. */
public record UserId(@JsonValue String value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public UserId {
        Buckets.check("user", value);
    }

    public static UserId random() {
        return new UserId(Buckets.newId(Buckets.any()));
    }

    /** The same id every time for someone who is known by another system's name, with nothing stored. */
    public static UserId knownElsewhere(String system, String name) {
        return new UserId(Buckets.idOfDigest(Digests.sha256(system, name)));
    }

    @Override
    public Refusal notFound() {
        return Buckets.missing("user", value);
    }

    @Override
    public String toString() {
        return value;
    }
}
