package org.vicinity.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Installs a missing PostgreSQL or Redis with the system's package manager.
 *
 * @param asRoot whether this process may install without {@code sudo}
 */
record SystemPackages(SystemPrograms system, boolean asRoot, Consumer<String> progress) {
    private record Installer(String program, String install, String postgres, String redis) {}

    private static final List<Installer> INSTALLERS = List.of(
            new Installer("apt-get", "apt-get install -y --no-install-recommends", "postgresql", "redis-server"),
            new Installer("dnf", "dnf install -y", "postgresql-server postgresql-contrib", "redis"),
            new Installer(
                    "zypper", "zypper --non-interactive install", "postgresql-server postgresql-contrib", "redis"),
            new Installer("pacman", "pacman -S --noconfirm", "postgresql", "valkey"),
            new Installer("apk", "apk add", "postgresql postgresql-contrib", "redis"),
            new Installer("brew", "brew install", "postgresql@17", "redis"));

    void installMissing(Request request, Logs logs) throws IOException, InterruptedException {
        boolean postgres =
                request.runs(Server.POSTGRES_GLOBAL) && system.findPostgres().isEmpty();
        boolean redis = request.runs(Server.REDIS) && system.findRedis().isEmpty();
        if (!postgres && !redis) {
            return;
        }
        String missing = postgres && redis ? "PostgreSQL and Redis are" : postgres ? "PostgreSQL is" : "Redis is";
        Installer installer = INSTALLERS.stream()
                .filter(candidate -> has(candidate.program()))
                .findFirst()
                .orElseThrow(() -> new LaunchFailure(missing + " not installed, and no known package manager is here:"
                        + " put PostgreSQL 15 or newer and Redis 7 or newer on the PATH."));
        String packages = ((postgres ? installer.postgres() : "") + " " + (redis ? installer.redis() : "")).strip();
        String sudo = asRoot || installer.program().equals("brew") ? "" : "sudo ";
        boolean debian = installer.program().equals("apt-get");
        String command = (debian ? sudo + "apt-get update && " : "") + sudo + installer.install() + " " + packages;
        Path log = logs.file("install");
        if (!sudo.isEmpty() && !run("sudo -n true", log)) {
            throw new LaunchFailure(missing + " not installed. Run: " + command);
        }
        progress.accept(missing + " not installed. Running: " + command);
        if (!run(command, log)) {
            throw new LaunchFailure("The installation failed (see `./vicinity logs install`). Run: " + command);
        }
        if (debian) {
            // Debian starts what it installs, now and at every boot. The fleet runs servers of its own.
            for (String service : packages.split(" ", -1)) {
                run(sudo + "systemctl disable --now " + service + " || " + sudo + "service " + service + " stop", log);
            }
        }
    }

    private boolean has(String program) {
        return Invocation.find(program, system.folders()).isPresent();
    }

    /** With the user's whole environment, which may name a proxy. */
    private boolean run(String command, Path log) throws IOException, InterruptedException {
        PrivateFiles.append(log).close();
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", command)
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().put("DEBIAN_FRONTEND", "noninteractive");
        builder.environment()
                .put("PATH", system.folders().stream().map(Path::toString).collect(Collectors.joining(":")));
        return builder.start().waitFor() == 0;
    }
}
