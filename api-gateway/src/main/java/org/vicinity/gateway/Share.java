package org.vicinity.gateway;

import io.micrometer.core.instrument.Counter;
import java.util.concurrent.Semaphore;

/** The requests that one service has been given and has not answered. Past the bound, none waits. */
final class Share {
    private final Semaphore places;
    private final Counter shed;
    private long reported;

    Share(int bound, Counter shed) {
        this.shed = shed;
        this.places = new Semaphore(bound);
    }

    boolean tryEnter() {
        boolean entered = places.tryAcquire();
        if (!entered) {
            shed.increment();
        }
        return entered;
    }

    void leave() {
        places.release();
    }

    synchronized long takeRefusedCount() {
        long earlier = reported;
        reported = (long) shed.count();
        return reported - earlier;
    }
}
