package org.vicinity.operations.jobs;

import java.time.Instant;
import org.springframework.stereotype.Component;
import org.vicinity.indexing.DeletedDocumentPurge;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.searchindex.PlaceIndex;

@Component
record PurgeIndexJob(PlaceIndex index, IndexGenerations generations) implements ScheduledJob {
    @Override
    public JobDefinition definition() {
        return new JobDefinition(
                "purge-index",
                "Removes replaced documents, and with them the words of erased reviews, from the search index's files",
                "0 50 4 * * *",
                "Daily at 04:50 UTC");
    }

    @Override
    public String run(Instant due, boolean unscheduled) {
        return "Started merging " + String.join(" and ", new DeletedDocumentPurge(index, generations).start());
    }
}
