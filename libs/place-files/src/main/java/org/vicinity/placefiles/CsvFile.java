package org.vicinity.placefiles;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a table as people save it: what is only layout is passed over, and every other row is answered for. */
record CsvFile(Input input, CsvHeader header) implements Format {
    private static final Pattern TOTAL =
            Pattern.compile("(?iu)((grand|sub) ?)?(totals?|sum|summe|gesamt|count|合計|итого)([ :].*)?");

    static CsvFile open(Input input, ReadOptions options) throws IOException {
        input.checkText(CsvRecords.MAX_CHARS);
        return new CsvFile(input, CsvHeader.find(input, options.columns()));
    }

    @Override
    public void read(Rows rows, Scratch scratch) throws IOException {
        try (Reader text = input.text(rows.progress(0, 1))) {
            CsvRecords records = new CsvRecords(text, header.separator());
            double latSum = 0;
            for (CsvRecords.Entry row = records.next(this::isPlace); row != null; row = records.next(this::isPlace)) {
                if (row.line() <= header.line()) {
                    continue;
                }
                String where = "line " + row.line();
                if (row.fault() != null) {
                    rows.reject(where, row.fault());
                } else if (!isLayout(row.cells(), latSum)) {
                    Map<Field, String> fields = header.columns().pick(row.cells());
                    deliver(where, row.cells(), fields, rows);
                    latSum += isPlace(fields) ? Coordinates.read(fields.get(Field.LAT), "NS") : 0;
                }
            }
        }
    }

    private void deliver(String where, List<String> cells, Map<Field, String> fields, Rows rows) {
        if (cells.stream().skip(header.cells().size()).anyMatch(cell -> !cell.isBlank())) {
            rows.reject(
                    where,
                    "it has " + cells.size() + " cells and the header has "
                            + header.cells().size() + ". Put quotes around a value that holds the separator");
            return;
        }
        rows.add(where, fields, List.of(), () -> Coordinates.parse(fields.get(Field.LAT), fields.get(Field.LNG)));
    }

    /** An empty row, the header again, or a total. A filling station called Total has a position of its own. */
    private boolean isLayout(List<String> cells, double latSum) {
        String first = cells.stream()
                .map(Words::tidy)
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElse("");
        if (first.isEmpty()) {
            return true;
        }
        if (TOTAL.matcher(first).matches()) {
            boolean bare = header.columns().pick(cells).keySet().stream()
                    .noneMatch(field -> field == Field.LAT || field == Field.LNG);
            return bare || (latSum != 0 && Math.abs(lat(cells) - latSum) < 1e-6);
        }
        return cells.size() >= header.width()
                && IntStream.range(0, header.width())
                        .allMatch(i -> Words.key(cells.get(i))
                                .equals(Words.key(header.cells().get(i))));
    }

    private boolean isPlace(List<String> cells) {
        return isPlace(header.columns().pick(cells));
    }

    private static boolean isPlace(Map<Field, String> fields) {
        return !Double.isNaN(
                Coordinates.read(fields.get(Field.LAT), "NS") + Coordinates.read(fields.get(Field.LNG), "EW"));
    }

    private double lat(List<String> cells) {
        return Coordinates.read(header.columns().pick(cells).get(Field.LAT), "NS");
    }
}
