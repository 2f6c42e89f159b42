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

/** Stops processes so that each outlives those that call it: the gateway, then the services, then the servers. */
final class Shutdown {
    private static final Duration GRACE = Duration.ofSeconds(30);

    private Shutdown() {}

    /** Stops the launcher and whatever it left behind, and tells whether anything ran. The caller holds the lock. */
    static boolean ofFleet(DataDirectory data) throws IOException, InterruptedException {
        Roster roster = new Roster(data);
        Optional<Pid> launcher = roster.findLauncher().map(Roster.Entry::pid);
        if (launcher.isPresent()) {
            launcher.get().signal("TERM");
            if (!launcher.get().awaitEnd(Instant.now().plus(GRACE.multipliedBy(4)))) {
                launcher.get().kill();
            }
        }
        boolean orphans = inOrder(roster.children());
        PrivateFiles.delete(data.run());
        return orphans || launcher.isPresent();
    }

    /** Tells whether any of them ran. */
    static boolean inOrder(Collection<Roster.Entry> entries) throws IOException, InterruptedException {
        Map<Integer, List<Roster.Entry>> turns = entries.stream()
                .filter(entry -> entry.pid().isAlive())
                .collect(Collectors.groupingBy(entry -> turn(entry.name()), TreeMap::new, Collectors.toList()));
        for (List<Roster.Entry> turn : turns.values()) {
            together(turn);
        }
        return !turns.isEmpty();
    }

    private static void together(List<Roster.Entry> entries) throws IOException, InterruptedException {
        List<Pid> family = new ArrayList<>();
        for (Roster.Entry entry : entries) {
            family.add(entry.pid());
            family.addAll(entry.pid().descendants());
            // On TERM PostgreSQL would wait for every client to leave.
            entry.pid().signal(entry.name().startsWith("postgres-") ? "INT" : "TERM");
        }
        Instant deadline = Instant.now().plus(GRACE);
        for (Roster.Entry entry : entries) {
            entry.pid().awaitEnd(deadline);
        }
        family.forEach(Pid::kill);
        for (Pid pid : family) {
            if (!pid.awaitEnd(Instant.now().plus(GRACE))) {
                throw new LaunchFailure("Process " + pid.id() + " of the fleet does not end, even when killed.");
            }
        }
    }

    private static int turn(String name) {
        if (name.equals(Service.API_GATEWAY.processName())) {
            return 0;
        }
        return name.startsWith("postgres-")
                        || Arrays.stream(Server.values())
                                .anyMatch(server -> server.processName().equals(name))
                ? 2
                : 1;
    }
}
