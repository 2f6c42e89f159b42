package org.vicinity.pagecache;

import java.util.Locale;
import org.vicinity.places.BusinessId;

/** What is cached about a business. */
public enum PageKind {
    BUSINESS,
    REVIEWS;

    /** The number changes with the form of what is cached, so that no release reads another's. */
    static final String PREFIX = "vicinity:2:";

    public String key(BusinessId id) {
        return PREFIX + name().toLowerCase(Locale.ROOT) + ":" + id;
    }
}
