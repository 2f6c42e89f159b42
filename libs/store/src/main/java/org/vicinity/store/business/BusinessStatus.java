package org.vicinity.store.business;

import java.util.Locale;

/** Whether a business is there to be found. */
public enum BusinessStatus {
    ACTIVE,
    /** Gone from pages and search. The row stays, so that its version can overrule late events. */
    REMOVED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    static BusinessStatus get(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }
}
