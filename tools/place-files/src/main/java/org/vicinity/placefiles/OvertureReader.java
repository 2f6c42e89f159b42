package org.vicinity.placefiles;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.errors.RefusedException;

/**
 * Reads Overture's places from GeoParquet with DuckDB, which is limited to its built-in extensions and downloads
 * nothing.
 *
 * @param select the query that returns each row as JSON, with its geometry as text
 */
record OvertureReader(Path file, String select, long count) implements FormatReader {
    private static final List<String> REQUIRED_COLUMNS = List.of("id", "geometry", "names");
    private static final List<String> CATEGORY_COLUMNS = List.of("taxonomy", "basic_category", "categories");
    private static final List<String> OPTIONAL_COLUMNS =
            List.of("addresses", "brand", "phones", "websites", "operating_status", "confidence", "sources");
    private static final String FROM = " FROM read_parquet(?, hive_partitioning = false)";

    static OvertureReader open(Path file) throws CorruptFileException {
        try (Connection connection = connect()) {
            Map<String, String> types = new HashMap<>();
            query(connection, file, "DESCRIBE SELECT *" + FROM, row -> types.put(row.getString(1), row.getString(2)));
            if (!types.keySet().containsAll(REQUIRED_COLUMNS)
                    || Collections.disjoint(types.keySet(), CATEGORY_COLUMNS)) {
                throw RefusedException.invalid(
                        "The file is Parquet, but not of Overture's places, which have the columns "
                                + String.join(", ", REQUIRED_COLUMNS) + " and taxonomy");
            }
            String geometry = "BLOB".equals(types.get("geometry")) ? "ST_GeomFromWKB(geometry)" : "geometry";
            String members = Stream.of(REQUIRED_COLUMNS, CATEGORY_COLUMNS, OPTIONAL_COLUMNS)
                    .flatMap(List::stream)
                    .filter(types::containsKey)
                    .map(name -> "'" + name + "': " + (name.equals("geometry") ? geometry + "::VARCHAR" : name))
                    .collect(Collectors.joining(", "));
            long[] count = {0};
            query(connection, file, "SELECT count(*)" + FROM, row -> count[0] = row.getLong(1));
            return new OvertureReader(file, "SELECT to_json({" + members + "})::VARCHAR" + FROM, count[0]);
        } catch (SQLException e) {
            throw new CorruptFileException("its start", e);
        }
    }

    @Override
    public void read(RowDispatcher rows, DiskBackedMaps maps) throws IOException {
        DoubleConsumer progress = rows.progress(0, 1);
        long[] number = {0};
        try (Connection connection = connect()) {
            query(connection, file, select, row -> {
                String where = "row " + ++number[0];
                JsonLines.findObject(row.getString(1))
                        .ifPresentOrElse(
                                place -> OverturePlace.deliver(where, place, rows),
                                () -> rows.reject(where, "it is too large to read"));
                progress.accept((double) number[0] / count);
            });
        } catch (SQLException e) {
            throw new CorruptFileException("row " + number[0], e);
        }
        if (number[0] < count) {
            throw new CorruptFileException("row " + number[0], "it should have " + count + " rows");
        }
    }

    private interface RowVisitor {
        void visit(ResultSet row) throws SQLException;
    }

    private static void query(Connection connection, Path file, String sql, RowVisitor visitor) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            // DuckDB treats a file name as a glob, so wildcards are escaped with brackets.
            statement.setString(1, file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]"));
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    visitor.visit(rows);
                }
            }
        }
    }

    private static Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "autoinstall_known_extensions", "false",
                "autoload_known_extensions", "false",
                "jdbc_stream_results", "true",
                "threads", "1",
                "memory_limit", "1GB",
                "temp_directory", ""));
        return DriverManager.getConnection("jdbc:duckdb:", settings);
    }
}
