package org.vicinity.cli.transfer.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.testsupport.TestDatabases;

class PlaceTransferTest {
    @AutoClose
    private final TestDatabases databases = TestDatabases.migrated();

    private final ShardRouter router = databases.router();

    @Test
    void aRestoreThatIsOvertakenOnItsSecondShardStillCountsItsOwnPlacesAsCreated() {
        List<ExportedPlace> batch = List.of(placeOn(0), placeOn(1), placeOn(1));
        List<ImportOutcome> competingResults = new ArrayList<>();
        AtomicInteger readings = new AtomicInteger();
        // The clock is read just before each shard is written, so the competing restore runs from inside it.
        InstantSource clock = () -> {
            if (readings.incrementAndGet() == 2) {
                competingResults.addAll(CompletableFuture.supplyAsync(
                                () -> new PlaceTransfer(router, Clock.systemUTC()).restore(List.of(batch.get(1)), true),
                                work -> new Thread(work).start())
                        .join());
            }
            return Instant.now();
        };

        List<ImportOutcome> outcomes = new PlaceTransfer(router, clock.withZone(ZoneOffset.UTC)).restore(batch, true);

        assertThat(competingResults).containsExactly(ImportOutcome.CREATED);
        assertThat(outcomes).containsExactly(ImportOutcome.CREATED, ImportOutcome.UNCHANGED, ImportOutcome.CREATED);
        assertThat(new BusinessReader(router)
                        .findAll(batch.stream().map(ExportedPlace::id).toList()))
                .hasSize(3);
    }

    private static ExportedPlace placeOn(int shard) {
        BusinessId id = BusinessId.newIn(shard);
        Listing listing =
                new Listing("Restored", new GeoPoint(0, 0), List.of("cafe"), Address.NONE, null, null, null, null);
        return new ExportedPlace(
                id, null, listing, ZoneId.of("Etc/UTC"), null, List.of("restored:" + id), null, List.of(), List.of());
    }
}
