package org.vicinity.store.docket;

import org.vicinity.places.Id;

/** One thing that can be moderated. */
public record Subject(Kind kind, String id) {
    public Subject(Kind kind, Id id) {
        this(kind, id.value());
    }
}
