package org.vicinity.system.insights;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.places.BusinessId;
import org.vicinity.store.activity.DailyFigures;
import org.vicinity.store.activity.Entry;
import org.vicinity.store.activity.Lane;
import org.vicinity.store.activity.Positions;
import org.vicinity.store.reshard.Move;
import org.vicinity.store.reshard.Mover;
import org.vicinity.store.reshard.Shards;
import org.vicinity.store.schema.Schema;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;
import org.vicinity.system.site.ScratchDatabases;

/** The orders of events that a running fleet meets only by chance. */
class PositionsIT {
    private static final LocalDate DAY = LocalDate.of(2027, 6, 30);
    private static final int BUCKET = 77;

    private Databases databases;

    @Test
    void anEntryIsHandedOverOnceThroughRepeatsAMoveANewTopicAndARebuildThatIsCutOff() {
        try (ScratchDatabases scratch = new ScratchDatabases()) {
            databases = scratch.databases();
            Schema.migrate(databases);
            new Shards(databases).unsettle();
            BusinessId place = BusinessId.newIn(BUCKET);
            databases
                    .home(BUCKET)
                    .change(sql -> sql.sql("INSERT INTO daily_figure VALUES (?, ?, 5, 0, 0, 0)")
                            .params(place.value(), DAY)
                            .update());

            assertThat(offer("old", 0, 3, Positions::advance)).containsExactly(0L, 1L, 2L);
            move();
            assertThat(new DailyFigures(databases).viewsOf(List.of(place), DAY, DAY))
                    .containsEntry(place, 5L);
            assertThat(offer("old", 1, 5, Positions::advance)).containsExactly(3L, 4L);
            assertThat(offer("new", 0, 2, Positions::advance)).containsExactly(0L, 1L);

            assertThat(rewind(2)).containsExactly(BUCKET);
            assertThat(replay(0, 2, 2)).containsExactly(0L, 1L);
            assertThat(offer("old", 4, 7, Positions::advance)).as("late ones").containsExactly(5L, 6L);
            move();
            assertThat(rewind(2)).as("the same run again").isEmpty();
            assertThat(rewind(1)).as("an earlier run that wakes up").isEmpty();
            assertThat(replay(3, 7, 1)).isEmpty();
            assertThat(replay(0, 7, 2)).containsExactly(2L, 3L, 4L);
        }
    }

    private List<Long> offer(
            String stream, long from, long until, BiFunction<JdbcClient, List<Entry>, List<Entry>> work) {
        List<Entry> entries = LongStream.range(from, until)
                .mapToObj(offset -> new Entry(new Lane(BUCKET, DAY, stream), offset, new byte[0]))
                .toList();
        return databases.home(BUCKET).transact(sql -> work.apply(sql, entries)).stream()
                .map(Entry::offset)
                .toList();
    }

    private List<Long> replay(long from, long until, long run) {
        return offer("old", from, until, (sql, entries) -> Positions.replay(sql, entries, run));
    }

    private List<Integer> rewind(long run) {
        return databases.home(BUCKET).transact(sql -> Positions.rewind(sql, DAY, List.of(BUCKET), run));
    }

    private void move() {
        databases.learn();
        Database from = databases.shardOf(BUCKET);
        Move move = new Move(from, databases.shards().get(databases.shards().indexOf(from) == 0 ? 1 : 0));
        try (Mover mover = new Mover(move)) {
            mover.pause(List.of(BUCKET));
            mover.copy();
        }
        move.settle(databases.global());
        databases.learn();
        assertThat(databases.shardOf(BUCKET)).isEqualTo(move.to());
    }
}
