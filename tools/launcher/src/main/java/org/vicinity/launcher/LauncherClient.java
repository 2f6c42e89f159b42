package org.vicinity.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;

/** The client side of {@code up}: checks the machine, starts the {@link Launcher} and prints what it reports. */
final class LauncherClient {
    private static final long FIRST_START_MEGABYTES = 1000;
    private static final long LATER_START_MEGABYTES = 250;

    private final DataDirectory data;
    private final ProcessRegistry registry;
    private final Installation installation;
    private final PrintWriter out;
    private final PrintWriter err;

    LauncherClient(DataDirectory data, Installation installation, PrintWriter out, PrintWriter err) {
        this.data = data;
        this.registry = new ProcessRegistry(data);
        this.installation = installation;
        this.out = out;
        this.err = err;
    }

    /**
     * Returns when the fleet has stopped or, if detached, when it is ready.
     *
     * @param saveSettings whether to save the options' settings in the data directory for later starts
     */
    void run(UpOptions options, boolean detach, boolean saveSettings) throws IOException, InterruptedException {
        data.claim();
        Process launcher;
        FileChannel lock = data.lock();
        try (lock) {
            launcher = start(options, saveSettings);
        }
        CountDownLatch finished = new CountDownLatch(1);
        Thread shutdownHook = new Thread(() -> stop(launcher, finished));
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        try {
            follow(launcher, options, detach);
        } finally {
            finished.countDown();
        }
    }

    /** Prepares a later start, such as systemd's, and leaves a running fleet as it is. */
    void saveOnly(UpOptions options) throws IOException, InterruptedException {
        data.claim();
        FileChannel lock = data.lock();
        try (lock) {
            installMissing(options);
            saveSettings(options);
            if (options.empty()) {
                PrivateFiles.write(data.demoMarker(), "declined\n");
            }
        }
        out.println("Saved in " + data.root() + " for the next start.");
        out.flush();
    }

    private void installMissing(UpOptions options) throws IOException, InterruptedException {
        new SystemPackages(SystemPrograms.ofThisMachine(), DataDirectory.AS_ROOT, err::println)
                .installMissing(options, new LogFiles(data));
    }

    private void saveSettings(UpOptions options) throws IOException {
        new SavedSettings(data).save(options.overrides());
        if (!options.overrides().isEmpty()) {
            out.println("Settings in force (`up --unset NAME` drops one):");
            SavedSettings.maskedLines(options.overrides()).forEach(line -> out.println("  " + line));
            out.flush();
        }
    }

    private Process start(UpOptions options, boolean saveSettings) throws IOException, InterruptedException {
        Optional<ProcessRegistry.Entry> running = registry.findLauncher();
        if (running.isPresent() && running.get().state() != ProcessRegistry.State.STOPPING) {
            throw new LaunchException("Vicinity is already running at " + Files.readString(data.address())
                    + ", with its data in " + data.root() + ": `./vicinity down` stops it.");
        }
        if (running.isPresent()
                || registry.children().stream().anyMatch(entry -> entry.pid().isAlive())) {
            err.println("Stopping what the last run left behind");
        }
        FleetShutdown.stopFleet(data);
        int port = options.port() == 0 ? options.unallocatedPorts().freePort() : options.port();
        LoopbackPorts.requireFree(port);
        data.requireFreeMegabytes(Files.exists(data.servers()) ? LATER_START_MEGABYTES : FIRST_START_MEGABYTES);
        LogFiles logs = new LogFiles(data);
        installMissing(options);
        if (options.https().isPresent()) {
            new CaddyProgram(options.https().get(), port, data, SystemPrograms.ofThisMachine()).requirePorts();
        }

        err.println("Starting Vicinity, with its data in " + data.root());
        if (saveSettings) {
            saveSettings(options);
        }
        installation.copyTo(data.programs());
        registry.clear();
        new UpOptions(port, options.empty(), options.overrides()).write(data.upOptionsFile());
        PrivateFiles.write(data.address(), LoopbackPorts.url(port));
        return CommandInvocation.java(
                        "-Xms8m", "-Xmx64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", JvmOptions.QUICK_COMPILER_ONLY)
                .withArguments("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")
                .withArguments("-cp", "programs/lib/cli.jar", Launcher.class.getName(), data.root())
                .inDirectory(data.root())
                .start(
                        ProcessBuilder.Redirect.PIPE,
                        logs.file(ProcessRegistry.LAUNCHER),
                        pid -> registry.put(
                                new ProcessRegistry.Entry(ProcessRegistry.LAUNCHER, pid, ProcessRegistry.State.UP)));
    }

    private void follow(Process launcher, UpOptions options, boolean detach) throws IOException, InterruptedException {
        BufferedReader reports = launcher.inputReader(UTF_8);
        String failure = null;
        boolean ready = false;
        boolean stopped = false;
        for (String line = reports.readLine(); line != null; line = reports.readLine()) {
            if (line.startsWith(Launcher.PROGRESS)) {
                err.println(line.substring(Launcher.PROGRESS.length()));
            } else if (line.startsWith(Launcher.FAILED)) {
                failure = line.substring(Launcher.FAILED.length());
            } else if (line.equals(Launcher.STOPPED)) {
                stopped = true;
            } else if (line.equals(Launcher.READY)) {
                ready = true;
                printReadyMessage(options, detach);
                if (detach) {
                    launcher.getOutputStream().write((Launcher.DETACH + "\n").getBytes(UTF_8));
                    launcher.getOutputStream().close();
                    return;
                }
            }
        }
        int status = launcher.waitFor();
        if (!stopped) {
            stopOrphans();
        }
        if (failure != null) {
            throw new LaunchException(failure);
        }
        if (!stopped) {
            throw new LaunchException("The launcher ended with status " + status
                    + ", so the fleet was stopped (see `./vicinity logs launcher`).");
        }
        if (!ready) {
            throw new LaunchException("Vicinity was stopped before it was ready.");
        }
        err.println("Vicinity has stopped.");
    }

    private void stopOrphans() throws IOException, InterruptedException {
        FileChannel lock = data.lock();
        try (lock) {
            if (registry.findLauncher().isEmpty()) {
                FleetShutdown.stopFleet(data);
            }
        }
    }

    /** The shutdown hook. Blocks until the last process has ended, so that the shell prompt does not return early. */
    private void stop(Process launcher, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            err.println("Stopping");
            try {
                launcher.getOutputStream().close();
                finished.await();
            } catch (IOException | InterruptedException e) {
                err.println("The fleet may still be stopping: `./vicinity down` waits for it.");
            }
        }
    }

    private void printReadyMessage(UpOptions options, boolean detach) throws IOException {
        String address = options.https().map(HttpsSettings::url).orElse(Files.readString(data.address()));
        out.println(
                "Vicinity is ready at " + address + " (" + (detach ? "`./vicinity down`" : "Ctrl-C") + " stops it)");
        out.println("Open that address in a browser. The API is described at " + address + "/docs. Try a search:");
        out.println();
        out.println("  curl '" + address + "/v1/search?lat=37.77&lng=-122.42&q=ramen'");
        out.flush();
    }
}
