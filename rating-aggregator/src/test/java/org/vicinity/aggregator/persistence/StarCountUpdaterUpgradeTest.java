package org.vicinity.aggregator.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.database.shard.Database;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.Event;
import org.vicinity.events.EventJson;
import org.vicinity.events.ReviewChanged;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.testsupport.TestDatabases;

/** Starts from rows that the first release wrote. */
class StarCountUpdaterUpgradeTest {
    private static final BusinessId PLACE = new BusinessId("01bbbbbbbbbbbbbbbbbb");

    @AutoClose
    private final TestDatabases databases = TestDatabases.ofFirstRelease();

    private final ShardRouter router = databases.router();
    private final BusinessReader businesses = new BusinessReader(router);

    @BeforeEach
    void migrate() {
        SchemaMigrator.migrate(router);
    }

    @Test
    void theEventsThatWereNotSentStillCount() {
        List<Event> unsent = new ArrayList<>();
        for (Database database : router.all()) {
            new Outbox(database)
                    .drain(100, 1_000_000, rows -> rows.forEach(row -> unsent.add(EventJson.read(row.payload()))));
        }

        assertThat(businesses.getListed(PLACE).histogram().counts()).containsExactly(0, 0, 1, 0, 0);
        new StarCountUpdater(router).recount(Event.only(ReviewChanged.class, unsent));
        assertThat(businesses.getListed(PLACE).histogram().counts()).containsExactly(0, 0, 0, 0, 1);
    }
}
