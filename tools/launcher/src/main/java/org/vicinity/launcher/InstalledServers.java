package org.vicinity.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The machine's PostgreSQL, Redis and Caddy, for a program that runs a server outside a fleet. */
public final class InstalledServers {
    private static final Path LOCK_FILE = Path.of(
            System.getProperty("java.io.tmpdir"), "vicinity-install-" + System.getProperty("user.name") + ".lock");

    private InstalledServers() {}

    interface Lookup {
        Path find() throws IOException, InterruptedException;
    }

    /** The folder of the newest version's programs. If there is none, installs the packages that {@code up} would. */
    public static Path getPostgres() throws IOException, InterruptedException {
        return whileLocked(LOCK_FILE, () -> {
            if (SystemPrograms.ofThisMachine().findPostgres().isEmpty()) {
                installMissing();
            }
            return SystemPrograms.ofThisMachine().getNewestPostgres();
        });
    }

    /** The server program of Redis or Valkey. If there is none, installs the packages that {@code up} would. */
    public static Path getRedis() throws IOException, InterruptedException {
        return whileLocked(LOCK_FILE, () -> {
            if (SystemPrograms.ofThisMachine().findRedis().isEmpty()) {
                installMissing();
            }
            return SystemPrograms.ofThisMachine().getRedis();
        });
    }

    /** If there is none, installs the package that {@code up --domain} would. */
    static Path getCaddy() throws IOException, InterruptedException {
        return whileLocked(LOCK_FILE, () -> {
            if (SystemPrograms.ofThisMachine().findCaddy().isEmpty()) {
                packages().installCaddy(installationLogs());
            }
            return SystemPrograms.ofThisMachine().getCaddy();
        });
    }

    /** The words to put before a PostgreSQL program, which refuses to run as root. */
    public static List<String> postgresCommandPrefix() throws IOException, InterruptedException {
        return DataDirectory.AS_ROOT ? ServerUser.asNobody().arguments() : List.of();
    }

    /** Looking needs the lock too, or it could find what another process has half installed. */
    static synchronized Path whileLocked(Path lockFile, Lookup lookup) throws IOException, InterruptedException {
        try (FileChannel channel = PrivateFiles.openForAppend(lockFile)) {
            channel.lock();
            return lookup.find();
        }
    }

    private static void installMissing() throws IOException, InterruptedException {
        packages().installMissing(new UpOptions(0, false, Map.of()), installationLogs());
    }

    private static SystemPackages packages() throws IOException, InterruptedException {
        return new SystemPackages(SystemPrograms.ofThisMachine(), DataDirectory.AS_ROOT, System.err::println);
    }

    private static LogFiles installationLogs() throws IOException {
        DataDirectory data = DataDirectory.fromEnvironment();
        // A later `up` would refuse a directory that holds logs but is unclaimed.
        data.claim();
        PrivateFiles.createFolder(data.logs());
        return new LogFiles(data);
    }
}
