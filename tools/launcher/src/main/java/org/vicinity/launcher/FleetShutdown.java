package org.vicinity.launcher;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Stops a fleet's processes, callers first: Caddy and the gateway, then the services, then the servers. */
final class FleetShutdown {
    private static final Duration GRACE_PERIOD = Duration.ofSeconds(30);

    /** The longest that a launcher takes to stop its fleet. */
    static final Duration TIMEOUT = GRACE_PERIOD.multipliedBy(4);

    private FleetShutdown() {}

    /**
     * Stops the launcher and any processes that it left behind, and returns whether anything was running. The caller
     * must hold the data directory's lock.
     */
    static boolean stopFleet(DataDirectory data) throws IOException, InterruptedException {
        ProcessRegistry registry = new ProcessRegistry(data);
        Optional<ProcessIdentity> launcher = registry.findLauncher().map(ProcessRegistry.Entry::pid);
        if (launcher.isPresent()) {
            launcher.get().signal("TERM");
            if (!launcher.get().awaitExit(Instant.now().plus(TIMEOUT))) {
                launcher.get().kill();
            }
        }
        boolean orphans = stopInOrder(registry.children());
        PrivateFiles.delete(data.run());
        return orphans || launcher.isPresent();
    }

    /** Returns whether any of them was running. */
    static boolean stopInOrder(Collection<ProcessRegistry.Entry> entries) throws IOException, InterruptedException {
        Map<Integer, List<ProcessRegistry.Entry>> stages = entries.stream()
                .filter(entry -> entry.pid().isAlive())
                .collect(Collectors.groupingBy(entry -> stageOf(entry.name()), TreeMap::new, Collectors.toList()));
        for (List<ProcessRegistry.Entry> stage : stages.values()) {
            stopTogether(stage);
        }
        return !stages.isEmpty();
    }

    private static void stopTogether(List<ProcessRegistry.Entry> entries) throws IOException, InterruptedException {
        List<ProcessIdentity> processes = new ArrayList<>();
        for (ProcessRegistry.Entry entry : entries) {
            processes.add(entry.pid());
            processes.addAll(entry.pid().descendants());
            // On SIGTERM PostgreSQL would wait for every client to disconnect.
            entry.pid().signal(entry.name().startsWith("postgres-") ? "INT" : "TERM");
        }
        Instant deadline = Instant.now().plus(GRACE_PERIOD);
        for (ProcessRegistry.Entry entry : entries) {
            entry.pid().awaitExit(deadline);
        }
        processes.forEach(ProcessIdentity::kill);
        for (ProcessIdentity identity : processes) {
            if (!identity.awaitExit(Instant.now().plus(GRACE_PERIOD))) {
                throw new LaunchException("Process " + identity.id() + " of the fleet does not end, even when killed.");
            }
        }
    }

    private static int stageOf(String name) {
        if (name.equals(CaddyProgram.NAME) || name.equals(FleetService.API_GATEWAY.processName())) {
            return 0;
        }
        return name.startsWith("postgres-")
                        || Arrays.stream(FleetServer.values())
                                .anyMatch(server -> server.processName().equals(name))
                ? 2
                : 1;
    }
}
