package org.vicinity.launcher;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.locks.LockSupport;

/** A view, for any other process, of the fleet that {@code up} runs from a data directory. Nothing is cached. */
public final class LocalFleet {
    private static final Duration SHARD_START_TIMEOUT = Duration.ofMinutes(2);

    private final DataDirectory data;
    private final ProcessRegistry registry;

    private LocalFleet(DataDirectory data) {
        this.data = data;
        this.registry = new ProcessRegistry(data);
    }

    /** The fleet in {@code $VICINITY_DATA}, or in the default data directory. */
    public static LocalFleet fromEnvironment() {
        return new LocalFleet(DataDirectory.fromEnvironment());
    }

    public static LocalFleet at(Path dataDir) {
        return new LocalFleet(new DataDirectory(dataDir));
    }

    public Path dataDir() {
        return data.root();
    }

    /**
     * The Spring properties with which the CLI connects to this fleet. Available once its servers are starting.
     *
     * @throws LaunchException if no fleet runs here
     */
    public Map<String, String> settings() {
        return settingsOf("cli");
    }

    /** The properties that a service was started with, among them its {@code server.port}. */
    public Map<String, String> settings(FleetService service) {
        return settingsOf(service.processName());
    }

    /**
     * The gateway's address.
     *
     * @throws LaunchException if no fleet runs here
     */
    public URI address() {
        return whileRunning(() -> URI.create(Files.readString(data.address())));
    }

    /**
     * The address that visitors use: the domain's if there is one, and otherwise the gateway's.
     *
     * @throws LaunchException if no fleet runs here
     */
    public URI siteAddress() {
        return whileRunning(() -> UpOptions.read(data.upOptionsFile()).https())
                .map(https -> URI.create(https.url()))
                .orElseGet(this::address);
    }

    /** Why the web app has refused files of the site's folder. The web app must be up. */
    public List<String> siteNotices() {
        int port = Integer.parseInt(settings(FleetService.WEB_APP).get("server.port"));
        return readState(() -> ServiceProgram.noticesAt(port));
    }

    /** Asks the launcher to start the shard's server unless it is running, and returns its JDBC URL. */
    public String startShard(int number) {
        return whileRunning(() -> {
            PrivateFiles.write(data.shardRequestFile(), Integer.toString(number));
            Instant deadline = Instant.now().plus(SHARD_START_TIMEOUT);
            while (!Files.exists(data.shardUrlFile(number))) {
                if (Instant.now().isAfter(deadline)) {
                    throw new LaunchException(
                            PostgresProgram.nameOfShard(number) + " has not started: see `./vicinity logs launcher`.");
                }
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            }
            return Files.readString(data.shardUrlFile(number));
        });
    }

    /** The pid of the fleet's {@code Launcher}, if it is running. */
    public OptionalLong launcherPid() {
        return readState(() -> registry.findLauncher()
                .map(entry -> OptionalLong.of(entry.pid().id()))
                .orElse(OptionalLong.empty()));
    }

    /**
     * Servers and services by name, and the tasks {@code migrate} and {@code demo-load} until they are done. Empty or all
     * down when nothing runs.
     */
    public List<ProcessStatus> processes() {
        return readState(() -> {
            boolean launcherRunning = registry.findLauncher().isPresent();
            return registry.children().stream()
                    .map(entry -> status(entry, launcherRunning))
                    .toList();
        });
    }

    private static ProcessStatus status(ProcessRegistry.Entry entry, boolean launcherRunning) {
        if (entry.pid().isAlive()) {
            boolean wrapped = entry.name().equals(FleetServer.ELASTICSEARCH.processName())
                    && entry.state() != ProcessRegistry.State.STARTING;
            ProcessIdentity identity = wrapped ? ElasticsearchProgram.serverProcessOf(entry.pid()) : entry.pid();
            return new ProcessStatus(
                    entry.name(),
                    identity.id(),
                    (launcherRunning ? entry.state() : ProcessRegistry.State.ORPHANED).label());
        }
        boolean notYetStarted = launcherRunning && entry.pid().equals(ProcessIdentity.NONE);
        return new ProcessStatus(entry.name(), 0, (notYetStarted ? entry.state() : ProcessRegistry.State.DOWN).label());
    }

    private Map<String, String> settingsOf(String process) {
        return whileRunning(() -> PrivateFiles.read(data.settingsOf(process)));
    }

    private interface IoSupplier<T> {
        T get() throws IOException;
    }

    private <T> T whileRunning(IoSupplier<T> reader) {
        if (launcherPid().isEmpty()) {
            throw new LaunchException("No fleet runs in " + data.root() + ": start one with `./vicinity up`.");
        }
        return readState(reader);
    }

    private <T> T readState(IoSupplier<T> reader) {
        try {
            return reader.get();
        } catch (NoSuchFileException e) {
            throw new LaunchException("The fleet in " + data.root() + " is still starting: try again in a moment.");
        } catch (IOException e) {
            throw LaunchException.of(e);
        }
    }
}
