package org.vicinity.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;

/** The layout of the directory that holds all of one fleet's files. */
record DataDirectory(Path root) {
    static final boolean AS_ROOT = "root".equals(System.getProperty("user.name"));

    private static final long MEGABYTE = 1024 * 1024;

    DataDirectory {
        root = root.toAbsolutePath().normalize();
    }

    /** The {@code vicinity} script has the same default. */
    static DataDirectory fromEnvironment() {
        return new DataDirectory(variable("VICINITY_DATA")
                .orElseGet(() -> AS_ROOT
                        ? Path.of("/var/lib/vicinity")
                        : variable("XDG_DATA_HOME")
                                .orElse(variable("HOME")
                                        .orElse(Path.of(System.getProperty("user.home")))
                                        .resolve(".local/share"))
                                .resolve("vicinity")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    Path secrets() {
        return root.resolve("secrets.properties");
    }

    Path savedSettings() {
        return root.resolve("settings.properties");
    }

    Path backups() {
        return root.resolve("backups");
    }

    /** The operator's logo and pages. It may be there before the first start. */
    Path site() {
        return root.resolve("site");
    }

    /** A marker file that exists once the demo town has been loaded or declined. */
    Path demoMarker() {
        return root.resolve("demo-settled");
    }

    /** The copy of the jars that the fleet runs from, which a rebuild does not touch. */
    Path programs() {
        return root.resolve("programs");
    }

    Path servers() {
        return root.resolve("servers");
    }

    /** Caddy's certificates, and its keys and account. */
    Path https() {
        return root.resolve("https");
    }

    Path logs() {
        return root.resolve("logs");
    }

    /** Files that are valid for one run of the fleet only. */
    Path run() {
        return root.resolve("run");
    }

    Path upOptionsFile() {
        return run().resolve("request.properties");
    }

    Path address() {
        return run().resolve("address");
    }

    /** A marker file. While it exists, the process is not restarted. */
    Path noRestartMarker(String process) {
        return run().resolve("held").resolve(process);
    }

    /** A command writes a shard's number here to ask the launcher to start that shard's server. */
    Path shardRequestFile() {
        return run().resolve("wanted-shard");
    }

    /** The launcher writes the shard's JDBC URL here once its server is ready. */
    Path shardUrlFile(int number) {
        return run().resolve(PostgresProgram.nameOfShard(number) + ".url");
    }

    Path settingsOf(String process) {
        return run().resolve(process + ".properties");
    }

    private Path lockFile() {
        return root.resolve("vicinity.lock");
    }

    boolean isClaimed() {
        return Files.exists(lockFile());
    }

    /** Initialises the directory for a fleet. Refuses one where that would put someone else's files at risk. */
    void claim() throws IOException {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new LaunchException(root + " is a file: set VICINITY_DATA to a folder.");
        }
        Files.createDirectories(root);
        if (!isClaimed()) {
            for (Path ours : List.of(programs(), servers(), logs(), run(), backups(), savedSettings())) {
                if (Files.exists(ours) && !isClaimed()) {
                    throw new LaunchException(ours + " is not Vicinity's: set VICINITY_DATA to a new or empty folder.");
                }
            }
            if (PrivateFiles.list(root).stream().allMatch(site()::equals)) {
                // Under root the servers run as another user, who must be able to traverse this directory.
                Files.setPosixFilePermissions(
                        root, PosixFilePermissions.fromString(AS_ROOT ? "rwx--x--x" : "rwx------"));
            }
            PrivateFiles.openForAppend(lockFile()).close();
        }
        // Root would take over the files, and their owner's next start would fail.
        if (AS_ROOT && (int) Files.getAttribute(lockFile(), "unix:uid") != 0) {
            throw new LaunchException(root + " belongs to " + Files.getOwner(lockFile())
                    + ": run as that user, or set VICINITY_DATA to another folder.");
        }
        PrivateFiles.createFolder(logs());
        if (Files.notExists(site(), LinkOption.NOFOLLOW_LINKS)) {
            PrivateFiles.createFolder(site().resolve("pages"));
        }
    }

    /**
     * Blocks until no other {@code up} or {@code down} is running on this directory. The operating system releases the
     * lock if its holder dies.
     */
    FileChannel lock() throws IOException {
        FileChannel channel = PrivateFiles.openForAppend(lockFile());
        channel.lock();
        return channel;
    }

    void requireFreeMegabytes(long needed) {
        long free = root.toFile().getUsableSpace() / MEGABYTE;
        if (free < needed && Files.exists(root)) {
            throw new LaunchException("The disk that holds " + root + " is too full, with " + free + " MB free where "
                    + needed + " MB are needed: free some space, or set VICINITY_DATA to another disk.");
        }
    }
}
