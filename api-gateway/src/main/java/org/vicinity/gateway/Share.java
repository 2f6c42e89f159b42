package org.vicinity.gateway;

import io.micrometer.core.instrument.Counter;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.LongAdder;

/** The requests that one service has been given and has not answered. Past the bound, none waits. */
final class Share {
    private final Semaphore places;
    private final LongAdder refused = new LongAdder();
    private final Counter shed;

    Share(int bound, Counter shed) {
        this.shed = shed;
        this.places = new Semaphore(bound);
    }

    boolean tryEnter() {
        boolean entered = places.tryAcquire();
        if (!entered) {
            refused.increment();
            shed.increment();
        }
        return entered;
    }

    void leave() {
        places.release();
    }

    long takeRefusedCount() {
        return refused.sumThenReset();
    }
}
