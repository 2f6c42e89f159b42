package org.vicinity.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Installs and enables a {@link SystemdUnit}. It never starts one, since the fleet may be running already.
 *
 * @param fileSystemRoot the folder that holds {@code etc} and {@code run}
 * @param asRoot whether this process may install without {@code sudo}
 */
record ServiceInstaller(Path fileSystemRoot, SystemPrograms system, boolean asRoot, PrintWriter out) {
    void install(SystemdUnit unit) throws IOException, InterruptedException {
        // The test that sd_booted(3) makes.
        if (!Files.isDirectory(fileSystemRoot.resolve("run/systemd/system"))) {
            throw new LaunchException(
                    "systemd does not run on this machine, so nothing was installed. Have its own init"
                            + " system run `vicinity up` in the foreground, as the unit from `install-service --print` does.");
        }
        DataDirectory data = unit.data();
        if (!Files.exists(data.savedSettings())) {
            throw new LaunchException(
                    "No fleet has been set up in " + data.root() + ". Run `./vicinity up` or"
                            + " `./vicinity up --save-only` first, and then this as the same user, with the same VICINITY_DATA.");
        }
        data.claim();
        Path target = fileSystemRoot.resolve("etc/systemd/system").resolve(unit.fileName());
        if (Files.exists(target) && !unit.hasSameData(Files.readAllLines(target))) {
            throw new LaunchException(target + " exists, and is not for the fleet in " + data.root()
                    + ": remove it, or choose another name with --name.");
        }
        Path copy = PrivateFiles.write(data.root().resolve(unit.fileName()), unit.text());
        List<List<String>> steps = List.of(
                privileged("install", "-m", "644", copy, target),
                privileged("systemctl", "daemon-reload"),
                privileged("systemctl", "enable", unit.fileName()));
        // Otherwise logind deletes PostgreSQL's shared memory when the user's last session ends.
        List<String> linger = privileged("loginctl", "enable-linger", unit.user());
        if (!asRoot && findFailure(List.of("sudo", "-n", "true")).isPresent()) {
            throw new LaunchException("Installing a service needs root, and sudo is missing or wants a password."
                    + " The unit is ready, so run:\n"
                    + steps.stream().map(ShellWords::join).collect(Collectors.joining(" &&\n  ", "  ", " &&\n  "))
                    + ShellWords.join(linger));
        }
        for (List<String> step : steps) {
            findFailure(step).ifPresent(failure -> {
                throw new LaunchException(failure);
            });
        }
        Files.delete(copy);
        out.println("Wrote " + target + " and enabled it. From the next boot on, systemd runs " + unit.script() + " as "
                + unit.user() + ", with its data in " + data.root() + " and the gateway on port " + unit.port() + ".");
        if (!asRoot) {
            out.println(findFailure(linger)
                    .map(failure ->
                            failure + "\nUntil it succeeds, signing out of this machine can break the databases.")
                    .orElse("Turned on lingering for " + unit.user()
                            + ", so that signing out does not affect the databases."));
        }
        boolean running = new ProcessRegistry(data).findLauncher().isPresent();
        out.println("To start it now: " + (running ? "./vicinity down && " : "")
                + ShellWords.join(privileged("systemctl", "start", unit.name())));
        out.println("To undo this: " + ShellWords.join(privileged("systemctl", "disable", "--now", unit.name()))
                + " && " + ShellWords.join(privileged("rm", target)));
        out.flush();
    }

    private List<String> privileged(Object... words) {
        return CommandInvocation.of(asRoot ? List.of() : List.of("sudo"))
                .withArguments(words)
                .arguments();
    }

    /** Runs the command, and returns what to tell the operator if it fails. */
    private Optional<String> findFailure(List<String> command) throws IOException, InterruptedException {
        String failed = "`" + ShellWords.join(command) + "` failed: ";
        Optional<Path> program = CommandInvocation.find(command.get(0), system.folders());
        if (program.isEmpty()) {
            return Optional.of(failed + command.get(0) + " is not on the PATH.");
        }
        List<String> words = new ArrayList<>(command);
        words.set(0, program.get().toString());
        Process process =
                CommandInvocation.of(words).builder().redirectErrorStream(true).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() == 0
                ? Optional.empty()
                : Optional.of(failed + output.strip().replaceAll("\\s+", " "));
    }
}
