package org.vicinity.searchindex.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** Reads this package's word lists. */
final class DataFiles {
    private DataFiles() {}

    /** The lines that are neither blank nor comments. */
    static List<String> lines(String name) {
        try {
            return new ClassPathResource(name, DataFiles.class)
                    .getContentAsString(UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
