package org.vicinity.indexer;

import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.indexing.LocationIndexer;
import org.vicinity.searchindex.PlaceIndex;

/** Builds the index of locations again after a loss, and finishes what an interrupted import left. */
@Component
final class LocationIndexJob {
    private final LocationIndexer indexer;

    LocationIndexJob(ShardRouter router, PlaceIndex index) {
        this.indexer = new LocationIndexer(router, index);
    }

    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void catchUp() {
        RecurringWork.run(indexer::catchUp);
    }
}
