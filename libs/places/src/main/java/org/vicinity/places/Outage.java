package org.vicinity.places;

import org.jspecify.annotations.Nullable;

/** A server that the work needs is not answering. The same work can succeed later; a write may or may not have landed. */
public final class Outage extends RuntimeException {
    private final String detail;

    /** The detail is shown to clients, so it names the part and never its address. */
    public Outage(String detail, @Nullable Throwable cause) {
        super(detail, cause);
        this.detail = detail;
    }

    public String detail() {
        return detail;
    }
}
