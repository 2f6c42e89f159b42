package org.vicinity.places;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;

/** Names one photo for good. */
public record PhotoId(@JsonValue String value) implements Id {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PhotoId {
        Buckets.check("photo", value);
    }

    public static PhotoId newIn(int bucket) {
        return new PhotoId(Buckets.newId(bucket));
    }

    /** Empty for a text that could be no photo's id. */
    public static Optional<PhotoId> tryParse(String text) {
        return Optional.of(text).filter(Buckets::isId).map(PhotoId::new);
    }

    @Override
    public Refusal notFound() {
        return Buckets.missing("photo", value);
    }

    @Override
    public String toString() {
        return value;
    }
}
