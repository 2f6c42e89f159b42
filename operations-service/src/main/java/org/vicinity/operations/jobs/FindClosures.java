package org.vicinity.operations.jobs;

import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Component;
import org.vicinity.store.closure.SilenceSweep;
import org.vicinity.store.shard.Databases;

@Component
record FindClosures(Databases databases, Clock clock) implements Job {
    @Override
    public About about() {
        return new About(
                "find-closures",
                "Asks the moderators about places whose activity has stopped",
                "0 30 4 * * *",
                "Daily at 04:30 UTC");
    }

    @Override
    public String run(Instant due, boolean offSchedule) {
        SilenceSweep sweep = new SilenceSweep(databases, clock);
        int withdrawn = sweep.withdraw();
        return "Places that may have closed: " + sweep.raise() + " new, " + withdrawn + " withdrawn";
    }
}
