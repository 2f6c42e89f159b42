package org.vicinity.operations.jobs;

import java.time.Instant;
import org.springframework.stereotype.Component;
import org.vicinity.places.Outage;
import org.vicinity.upkeep.Findings;
import org.vicinity.upkeep.Reconciliation;

@Component
record Reconcile(Reconciliation reconciliation) implements Job {
    @Override
    public About about() {
        return new About(
                "reconcile",
                "Holds ratings, users' lists and the search index against PostgreSQL, and repairs any drift",
                "0 0 3 * * *",
                "Daily at 03:00 UTC");
    }

    @Override
    public String run(Instant due, boolean offSchedule) {
        Findings findings = reconciliation.run(true, (step, share) -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new Outage("The service was stopped. The next run goes on from here", null);
            }
        });
        return "Checked " + findings.checked() + ", and repaired a drift of " + findings.drift();
    }
}
