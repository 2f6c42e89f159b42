package org.vicinity.bench.baseline;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.check.Shown;
import org.vicinity.bench.load.Reply;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.seed.Servers;
import org.vicinity.bench.seed.Sql;
import org.vicinity.bench.world.Question;
import org.vicinity.bench.world.Spot;
import org.vicinity.bench.world.Stars;

/** PostGIS over JDBC, through statements that the server has prepared and planned once. */
public final class PostgisBaseline implements AutoCloseable {
    private final Supplier<Sql> server;
    private final Samples samples;
    private final Clock clock;
    private final List<Sql> pool = new ArrayList<>();

    public PostgisBaseline(Supplier<Sql> server, Samples samples, Clock clock) {
        this.server = server;
        this.samples = samples;
        this.clock = clock;
    }

    /** A closed loop, with a thread for each connection. */
    public Tally closed(String kind, PostgisQuery form, Supplier<Question> questions, int connections, Duration time) {
        while (pool.size() < connections) {
            Sql sql = server.get();
            sql.run("SET plan_cache_mode = force_generic_plan");
            pool.add(sql);
        }
        Tally tally = new Tally().over(time);
        long end = System.nanoTime() + time.toNanos();
        Servers.together(
                pool.subList(0, connections),
                sql -> sql.call(connection -> {
                    while (true) {
                        Reply reply = ask(connection, kind, form, next(questions));
                        if (reply.doneNanos() - end >= 0) {
                            return true;
                        }
                        tally.add(reply);
                    }
                }));
        return tally;
    }

    private synchronized Question next(Supplier<Question> questions) {
        return questions.get();
    }

    private Reply ask(Connection connection, String kind, PostgisQuery form, Question question) throws SQLException {
        long start = System.nanoTime();
        try (PreparedStatement query = connection.prepareStatement(form.text())) {
            List<Number> values = form.values(question, clock.instant());
            for (int i = 0; i < values.size(); i++) {
                query.setObject(i + 1, values.get(i));
            }
            try (ResultSet rows = query.executeQuery()) {
                Reply reply = Reply.bare(200, start);
                if (samples.wants(kind)) {
                    List<Shown> shown = shown(rows);
                    samples.keepSearch(kind, question, reply, Samples.EXACT_M, () -> shown);
                }
                return reply;
            }
        }
    }

    private static List<Shown> shown(ResultSet rows) throws SQLException {
        List<Shown> shown = new ArrayList<>();
        while (rows.next()) {
            shown.add(new Shown(
                    rows.getString(1),
                    rows.getString(2),
                    new Spot(rows.getDouble(3), rows.getDouble(4)),
                    rows.getString(5),
                    new Stars(rows.getInt(6), rows.getInt(7)),
                    new Shown.Live(rows.getDouble(8), (Boolean) rows.getObject(9))));
        }
        return shown;
    }

    @Override
    public void close() {
        pool.forEach(Sql::close);
    }
}
