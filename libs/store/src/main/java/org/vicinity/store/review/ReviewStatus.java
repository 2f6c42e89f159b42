package org.vicinity.store.review;

import com.fasterxml.jackson.annotation.JsonValue;
import jakarta.persistence.EnumeratedValue;
import java.util.Locale;

/** Only a published review is shown and counted. */
public enum ReviewStatus {
    PUBLISHED("published"),
    DELETED("deleted");

    @EnumeratedValue
    private final String id;

    ReviewStatus(String id) {
        this.id = id;
    }

    @JsonValue
    public String id() {
        return id;
    }

    static ReviewStatus get(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }
}
