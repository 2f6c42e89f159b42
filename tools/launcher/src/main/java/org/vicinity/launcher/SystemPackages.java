package org.vicinity.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Installs a missing PostgreSQL, Redis, Caddy or PostGIS with the system's package manager.
 *
 * @param asRoot whether this process may install without {@code sudo}
 */
record SystemPackages(SystemPrograms system, boolean asRoot, Consumer<String> progress) {
    private record Installer(String program, String install, String postgres, String redis, String postgis) {}

    private static final List<Installer> INSTALLERS = List.of(
            new Installer(
                    "apt-get",
                    "apt-get install -y --no-install-recommends",
                    "postgresql",
                    "redis-server",
                    "postgresql-%d-postgis-3"),
            new Installer("dnf", "dnf install -y", "postgresql-server postgresql-contrib", "redis", "postgis"),
            new Installer(
                    "zypper",
                    "zypper --non-interactive install",
                    "postgresql-server postgresql-contrib",
                    "redis",
                    "postgresql%d-postgis"),
            new Installer("pacman", "pacman -S --noconfirm", "postgresql", "valkey", "postgis"),
            new Installer("apk", "apk add", "postgresql postgresql-contrib", "redis", "postgis"),
            new Installer("brew", "brew install", "postgresql@17", "redis", "postgis"));

    void installMissing(UpOptions options, LogFiles logs) throws IOException, InterruptedException {
        installDatabases(options, logs);
        if (options.https().isPresent()) {
            installCaddy(logs);
        }
    }

    void installCaddy(LogFiles logs) throws IOException, InterruptedException {
        if (system.findCaddy().isEmpty()) {
            Installer installer = installer("Caddy is", "put Caddy 2.6 or newer on the PATH.");
            install(installer, "Caddy is", "caddy", logs);
            disableServices(installer, "caddy", logs);
        }
    }

    private void installDatabases(UpOptions options, LogFiles logs) throws IOException, InterruptedException {
        boolean postgres = options.runs(FleetServer.POSTGRES_GLOBAL)
                && system.findPostgres().isEmpty();
        boolean redis = options.runs(FleetServer.REDIS) && system.findRedis().isEmpty();
        if (!postgres && !redis) {
            return;
        }
        String missing = postgres && redis ? "PostgreSQL and Redis are" : postgres ? "PostgreSQL is" : "Redis is";
        Installer installer = installer(missing, "put PostgreSQL 15 or newer and Redis 7 or newer on the PATH.");
        String packages = ((postgres ? installer.postgres() : "") + " " + (redis ? installer.redis() : "")).strip();
        install(installer, missing, packages, logs);
        disableServices(installer, packages, logs);
    }

    /** Debian starts what it installs, at once and at every boot, but the fleet runs its own servers. */
    private void disableServices(Installer installer, String packages, LogFiles logs)
            throws IOException, InterruptedException {
        if (installer.program().equals("apt-get")) {
            String sudo = sudo(installer);
            for (String service : packages.split(" ", -1)) {
                run(
                        sudo + "systemctl disable --now " + service + " || " + sudo + "service " + service + " stop",
                        logs.file("install"));
            }
        }
    }

    void installPostgis(int postgresMajor, LogFiles logs) throws IOException, InterruptedException {
        Installer installer = installer("PostGIS is", "install it for PostgreSQL " + postgresMajor + ".");
        install(installer, "PostGIS is", installer.postgis().replace("%d", Integer.toString(postgresMajor)), logs);
    }

    private Installer installer(String missing, String advice) {
        return INSTALLERS.stream()
                .filter(candidate -> isInstalled(candidate.program()))
                .findFirst()
                .orElseThrow(() -> new LaunchException(
                        missing + " not installed, and no known package manager is here: " + advice));
    }

    private String sudo(Installer installer) {
        return asRoot || installer.program().equals("brew") ? "" : "sudo ";
    }

    private void install(Installer installer, String missing, String packages, LogFiles logs)
            throws IOException, InterruptedException {
        String sudo = sudo(installer);
        boolean debian = installer.program().equals("apt-get");
        String command = (debian ? sudo + "apt-get update && " : "") + sudo + installer.install() + " " + packages;
        Path log = logs.file("install");
        if (!sudo.isEmpty() && !run("sudo -n true", log)) {
            throw new LaunchException(missing + " not installed. Run: " + command);
        }
        progress.accept(missing + " not installed. Running: " + command);
        if (!run(command, log)) {
            throw new LaunchException("The installation failed (see `./vicinity logs install`). Run: " + command);
        }
    }

    private boolean isInstalled(String program) {
        return CommandInvocation.find(program, system.folders()).isPresent();
    }

    /** Runs with the user's whole environment, which may configure a proxy. */
    private boolean run(String command, Path log) throws IOException, InterruptedException {
        PrivateFiles.openForAppend(log).close();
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
