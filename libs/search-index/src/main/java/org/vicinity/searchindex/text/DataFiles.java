package org.vicinity.searchindex.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Reads this package's word lists. */
final class DataFiles {
    private DataFiles() {}

    /** The lines that are neither blank nor comments. */
    static List<String> lines(String name) {
        try (InputStream in = Objects.requireNonNull(DataFiles.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
