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
import org.vicinity.bench.check.AnswerSamples;
import org.vicinity.bench.check.ReturnedPlace;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.bench.seed.SqlConnection;
import org.vicinity.bench.world.BenchQuery;
import org.vicinity.bench.world.LatLon;
import org.vicinity.bench.world.StarTotals;

/** Baseline that queries PostGIS over JDBC, with statements that the server prepares and plans once. */
public final class PostgisBaseline implements AutoCloseable {
    private final Supplier<SqlConnection> connector;
    private final AnswerSamples samples;
    private final Clock clock;
    private final List<SqlConnection> pool = new ArrayList<>();

    public PostgisBaseline(Supplier<SqlConnection> connector, AnswerSamples samples, Clock clock) {
        this.connector = connector;
        this.samples = samples;
        this.clock = clock;
    }

    /** Runs closed-loop load, with one thread for each connection. */
    public ResponseStats runClosedLoop(
            String kind, PostgisQuery variant, Supplier<BenchQuery> queries, int connections, Duration time) {
        while (pool.size() < connections) {
            SqlConnection sql = connector.get();
            sql.run("SET plan_cache_mode = force_generic_plan");
            pool.add(sql);
        }
        ResponseStats stats = new ResponseStats().withDuration(time);
        long end = System.nanoTime() + time.toNanos();
        FleetServers.inParallel(
                pool.subList(0, connections),
                sql -> sql.call(connection -> {
                    while (true) {
                        TimedResponse response = execute(connection, kind, variant, next(queries));
                        if (response.doneNanos() - end >= 0) {
                            return true;
                        }
                        stats.add(response);
                    }
                }));
        return stats;
    }

    private synchronized BenchQuery next(Supplier<BenchQuery> queries) {
        return queries.get();
    }

    private TimedResponse execute(Connection connection, String kind, PostgisQuery variant, BenchQuery benchQuery)
            throws SQLException {
        long start = System.nanoTime();
        try (PreparedStatement query = connection.prepareStatement(variant.text())) {
            List<Number> values = variant.values(benchQuery, clock.instant());
            for (int i = 0; i < values.size(); i++) {
                query.setObject(i + 1, values.get(i));
            }
            try (ResultSet rows = query.executeQuery()) {
                TimedResponse response = TimedResponse.withoutBody(200, start);
                if (samples.shouldSample(kind)) {
                    List<ReturnedPlace> places = readPlaces(rows);
                    samples.recordSearch(kind, benchQuery, response, AnswerSamples.EXACT_TOLERANCE_M, () -> places);
                }
                return response;
            }
        }
    }

    private static List<ReturnedPlace> readPlaces(ResultSet rows) throws SQLException {
        List<ReturnedPlace> places = new ArrayList<>();
        while (rows.next()) {
            places.add(new ReturnedPlace(
                    rows.getString(1),
                    rows.getString(2),
                    new LatLon(rows.getDouble(3), rows.getDouble(4)),
                    rows.getString(5),
                    new StarTotals(rows.getInt(6), rows.getInt(7)),
                    new ReturnedPlace.Live(rows.getDouble(8), (Boolean) rows.getObject(9))));
        }
        return places;
    }

    @Override
    public void close() {
        pool.forEach(SqlConnection::close);
    }
}
