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
import java.util.stream.Stream;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.check.Shown;
import org.vicinity.bench.load.Reply;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.seed.Servers;
import org.vicinity.bench.seed.Sql;
import org.vicinity.bench.world.Hours;
import org.vicinity.bench.world.Question;
import org.vicinity.bench.world.Spot;
import org.vicinity.bench.world.Stars;

/**
 * PostGIS over JDBC, through statements that the server has prepared and planned once. It is told the local minute of the
 * week. The index finds the box around the circle, and the distance is a haversine in plain SQL, which is faster than
 * {@code ST_DWithin} and {@code ST_Distance} on geography. Only the best 20 rows are read whole.
 */
public final class PostgisBaseline implements AutoCloseable {
    private static final String QUERY = """
            SELECT id, name, lat, lng, categories[1], star_sum, review_count, distance_m, open @> ?::int,
                price, timezone, street, locality, postcode, country, attributes
            FROM (
                SELECT address, distance_m, bayesian * exp(? * distance_m * distance_m) AS score
                FROM (
                    SELECT ctid AS address, bayesian, 12742017.5428 * asin(sqrt(
                        sin(radians(lat - ?) / 2) ^ 2 + ? * cos(radians(lat)) * sin(radians(lng - ?) / 2) ^ 2)) AS distance_m
                    FROM place WHERE point && ST_MakeEnvelope(?, ?, ?, ?, 4326) %s OFFSET 0) near
                WHERE distance_m <= ? ORDER BY score DESC LIMIT 20) best
            JOIN place ON place.ctid = address ORDER BY score DESC""";
    private static final String WIDE = QUERY.formatted("");
    private static final String SELECTIVE =
            QUERY.formatted("AND category BETWEEN ? AND ? AND rating_tenths >= ? AND open @> ?::int");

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
    public Tally closed(String kind, Supplier<Question> questions, int connections, Duration time) {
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
                        Reply reply = ask(connection, kind, next(questions));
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

    private Reply ask(Connection connection, String kind, Question question) throws SQLException {
        long start = System.nanoTime();
        try (PreparedStatement query = connection.prepareStatement(question.category() == null ? WIDE : SELECTIVE)) {
            List<Number> values = values(question);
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

    private List<Number> values(Question question) {
        int minute = Hours.minuteOfWeek(clock.instant(), question.city().zone());
        double decay = Math.log(0.5) / (question.scaleM() * question.scaleM());
        Spot centre = question.centre();
        Question.Box box = question.bounds();
        List<Number> values = new ArrayList<>(
                List.of(minute, decay, centre.lat(), Math.cos(Math.toRadians(centre.lat())), centre.lng()));
        Stream.of(box.southWest(), box.northEast())
                .forEach(corner -> values.addAll(List.of(corner.lng(), corner.lat())));
        if (question.category() != null) {
            PostgisTable.Range subtree = PostgisTable.subtree(question.category());
            values.addAll(List.of(subtree.first(), subtree.last(), question.minTenths(), minute));
        }
        values.add((double) question.radiusM());
        return values;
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
