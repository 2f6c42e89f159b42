package org.vicinity.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds PostgreSQL, Redis and Caddy, the servers that come from system packages.
 *
 * @param folders where to look, in order
 */
record SystemPrograms(List<Path> folders) {
    private static final int MIN_POSTGRES_VERSION = 15;
    private static final Pattern VERSION = Pattern.compile("\\(PostgreSQL\\) (\\d+)");

    /** The PATH, and then where Debian, Red Hat and Homebrew keep PostgreSQL off the PATH. */
    static SystemPrograms ofThisMachine() throws IOException, InterruptedException {
        List<Path> folders = new ArrayList<>(CommandInvocation.searchPath());
        CommandInvocation.of("pg_config", "--bindir").output().map(Path::of).ifPresent(folders::add);
        for (String parent : List.of("/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt")) {
            PrivateFiles.list(Path.of(parent)).stream()
                    .filter(folder -> folder.toString().matches(".*/(postgresql[/@]|pgsql-)\\d+"))
                    .forEach(folder -> folders.add(folder.resolve("bin")));
        }
        folders.add(Path.of("/usr/sbin"));
        return new SystemPrograms(folders.stream().distinct().toList());
    }

    Optional<Path> findRedis() {
        return CommandInvocation.find("redis-server", folders)
                .or(() -> CommandInvocation.find("valkey-server", folders));
    }

    Path getRedis() {
        return findRedis()
                .orElseThrow(() -> new LaunchException("Neither redis-server nor valkey-server is on the PATH."));
    }

    Optional<Path> findCaddy() {
        return CommandInvocation.find("caddy", folders);
    }

    Path getCaddy() {
        return findCaddy().orElseThrow(() -> new LaunchException("caddy is not on the PATH."));
    }

    /** The folder of each installed PostgreSQL, by major version. */
    Map<Integer, Path> findPostgres() throws IOException, InterruptedException {
        Map<Integer, Path> found = new TreeMap<>();
        for (Path folder : folders) {
            if (Files.isExecutable(folder.resolve("postgres")) && Files.isExecutable(folder.resolve("initdb"))) {
                Matcher version = VERSION.matcher(CommandInvocation.of(folder.resolve("postgres"), "--version")
                        .output()
                        .orElse(""));
                if (version.find()) {
                    found.putIfAbsent(Integer.parseInt(version.group(1)), folder);
                }
            }
        }
        return found;
    }

    Path getNewestPostgres() throws IOException, InterruptedException {
        Map.Entry<Integer, Path> newest = findPostgres().entrySet().stream()
                .max(Map.Entry.comparingByKey())
                .orElseThrow(() -> new LaunchException("PostgreSQL's postgres and initdb are not on the PATH."));
        if (newest.getKey() < MIN_POSTGRES_VERSION) {
            throw new LaunchException("Vicinity needs PostgreSQL " + MIN_POSTGRES_VERSION + " or newer, and "
                    + newest.getValue() + " holds " + newest.getKey()
                    + ": install a newer one from https://www.postgresql.org/download/.");
        }
        return newest.getValue();
    }

    /** A database opens only under the major version that made it. */
    Path getPostgres(int major) throws IOException, InterruptedException {
        return Optional.ofNullable(findPostgres().get(major))
                .orElseThrow(() -> new LaunchException("The data was written by PostgreSQL " + major
                        + ", which is no longer installed: install that version beside any other."));
    }
}
