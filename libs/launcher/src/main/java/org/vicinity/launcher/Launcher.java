package org.vicinity.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * The process that owns a running fleet. It reports to the {@code up} that started it in lines on standard output.
 * Unless {@code up} sends {@link #DETACH} first, the end of standard input stops the fleet: however {@code up} ends,
 * nothing is left running.
 */
final class Launcher {
    static final String PROGRESS = "progress ";
    static final String FAILED = "failed ";
    static final String READY = "ready";
    static final String STOPPED = "stopped";
    static final String DETACH = "detach";

    private final DataDirectory data;
    private final Roster roster;
    private final Logs logs;
    private final Supervisor supervisor;

    private Launcher(DataDirectory data) {
        this.data = data;
        this.roster = new Roster(data);
        this.logs = new Logs(data);
        this.supervisor = new Supervisor(data, line -> tell(PROGRESS, line));
    }

    public static void main(String[] args) {
        new Launcher(new DataDirectory(Path.of(args[0]))).run();
    }

    private void run() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        new Thread(Launcher::followOwner, "owner").start();
        new Thread(this::keepHouse, "house").start();
        try {
            Startup startup = new Startup(data, supervisor, line -> tell(PROGRESS, line));
            Plan plan = startup.run(Request.read(data.request()));
            System.out.println(READY);
            addShardsOnRequest(startup, plan);
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            if (!supervisor.isStopping()) {
                tell(FAILED, String.valueOf(LaunchFailure.of(e).getMessage()));
                System.exit(1);
            }
        }
    }

    private void addShardsOnRequest(Startup startup, Plan plan) throws InterruptedException {
        while (!supervisor.isStopping()) {
            try {
                startup.startWantedShard(plan);
            } catch (IOException | LaunchFailure e) {
                tell(PROGRESS, "Cannot add a shard: " + e.getMessage());
            }
            Thread.sleep(500);
        }
    }

    private static void followOwner() {
        if (new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().noneMatch(DETACH::equals)) {
            System.exit(0);
        }
    }

    /** With its directory deleted, a fleet has no data left and no {@code down} could find it. */
    private void keepHouse() {
        while (!roster.isDeleted()) {
            try {
                Thread.sleep(1000);
                logs.rotate();
            } catch (IOException e) {
                System.err.println("Cannot rotate the logs: " + e.getMessage());
            } catch (InterruptedException e) {
                return;
            }
        }
        System.exit(1);
    }

    private void stop() {
        try {
            roster.put(new Roster.Entry(
                    Roster.LAUNCHER, Pid.of(ProcessHandle.current().pid()), Roster.State.STOPPING));
        } catch (IOException e) {
            System.err.println("Cannot record that the fleet is stopping: " + e.getMessage());
        }
        try {
            supervisor.stop();
            tell(STOPPED, "");
        } catch (IOException | InterruptedException | LaunchFailure e) {
            tell(FAILED, String.valueOf(LaunchFailure.of(e).getMessage()));
        }
    }

    private void tell(String kind, String text) {
        String line = text.replace('\n', ' ');
        System.out.println(kind + line);
        try {
            logs.append(
                    Roster.LAUNCHER,
                    Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + (line.isEmpty() ? kind : line.strip()));
        } catch (IOException e) {
            System.err.println(line);
        }
    }
}
