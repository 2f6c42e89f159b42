package org.vicinity.drill;

import java.time.Duration;

/** The effect that requests count against at present. */
final class Effects {
    private final Duration patience;
    private Effect current = new Effect();

    Effects(Duration patience) {
        this.patience = patience;
    }

    synchronized Effect.Request begin(String kind) {
        return current.begin(kind);
    }

    /** Returns once the last effect's reads and writes have ended, so that what follows cannot fail them. */
    Effect next() {
        Effect next = new Effect();
        Site.await("earlier requests", patience, replaceWith(next)::hasNoneUnderWay);
        return next;
    }

    private synchronized Effect replaceWith(Effect next) {
        Effect last = current;
        current = next;
        return last;
    }
}
