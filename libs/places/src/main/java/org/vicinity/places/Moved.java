package org.vicinity.places;

/** What was asked for has been merged into something else. A read is redirected there; a write follows by itself. */
public final class Moved extends RuntimeException {
    private final transient Id from;
    private final transient Id to;

    public Moved(Id from, Id to) {
        super(from + " is now " + to, null, false, false);
        this.from = from;
        this.to = to;
    }

    public Id from() {
        return from;
    }

    public Id to() {
        return to;
    }
}
