package org.vicinity.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.vicinity.launcher.LaunchFailure;

/** The file that marks a data directory as filled by the benchmark, which writes to no other. */
final class Seal {
    private static final String FILE = "bench-places";

    private Seal() {}

    /** How many places the folder was filled with; empty if it is new. */
    static OptionalInt read(Path folder) throws IOException {
        if (Files.isRegularFile(folder.resolve(FILE))) {
            return OptionalInt.of(
                    Integer.parseInt(Files.readString(folder.resolve(FILE)).strip()));
        }
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isEmpty()) {
                    return OptionalInt.empty();
                }
            }
        }
        if (Files.exists(folder)) {
            throw new LaunchFailure(
                    folder + " is not empty, and no benchmark has finished filling it:" + " give --keep a new folder.");
        }
        return OptionalInt.empty();
    }

    static void write(Path folder, int places) throws IOException {
        Files.writeString(folder.resolve(FILE), places + "\n");
    }
}
