package org.vicinity.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The systemd service that runs {@code up} in the foreground.
 *
 * @param name without {@code .service}
 * @param script the {@code vicinity} script
 * @param variables the environment, besides the data directory
 */
record SystemdUnit(String name, String user, Path script, DataDirectory data, int port, Map<String, String> variables) {
    private static final String TEMPLATE = """
            # Written by `vicinity install-service`, which replaces this file. Make your own changes with `systemctl edit`.
            [Unit]
            Description=Vicinity
            Wants=network-online.target
            After=network-online.target
            RequiresMountsFor=%s %s
            StartLimitIntervalSec=30min
            StartLimitBurst=10

            [Service]
            Type=exec
            User=%s
            %s
            # Through sh, since systemd refuses some characters in the path of a program.
            ExecStart=/bin/sh %s up --port %s
            # The launcher restarts a process that dies, and this restarts the launcher. `vicinity down` is no failure.
            Restart=on-failure
            RestartSec=15
            OOMPolicy=continue
            # Only `up` is told to stop, so that it can stop the services before their databases. Java then exits with 143.
            KillMode=mixed
            TimeoutStopSec=%s
            SuccessExitStatus=143
            # For Caddy's ports 80 and 443.
            AmbientCapabilities=CAP_NET_BIND_SERVICE
            LimitNOFILE=65536
            TasksMax=8192

            [Install]
            WantedBy=multi-user.target
            """;

    SystemdUnit {
        if (!name.matches("[A-Za-z0-9][\\w-]{0,63}")) {
            throw new LaunchException("--name takes up to 64 letters, digits, hyphens and underscores, such as"
                    + " vicinity-munich, not '" + name + "'.");
        }
        if (!user.matches("\\w[\\w.@-]*")) {
            throw new LaunchException("systemd cannot run a service as the user '" + user + "'.");
        }
    }

    String fileName() {
        return name + ".service";
    }

    String text() {
        Map<String, String> environment = new TreeMap<>(variables);
        // A build at boot could take minutes, or fail.
        environment.put("VICINITY_NO_BUILD", "1");
        return TEMPLATE.formatted(
                quote(data.root().toString()),
                quote(script.toString()),
                user,
                environment.entrySet().stream()
                        .map(variable -> environmentLine(variable.getKey(), variable.getValue()))
                        .collect(Collectors.joining("\n", dataLine() + "\n", "")),
                // Only a command line gives $ a meaning.
                quote(script.toString()).replace("$", "$$"),
                port,
                FleetShutdown.TIMEOUT.plusSeconds(30).toSeconds());
    }

    /** Whether a unit file with these lines runs the same data directory. */
    boolean hasSameData(List<String> lines) {
        return lines.contains(dataLine());
    }

    private String dataLine() {
        return environmentLine("VICINITY_DATA", data.root().toString());
    }

    private static String environmentLine(String variable, String value) {
        return "Environment=" + quote(variable + "=" + value);
    }

    private static String quote(String word) {
        if (word.chars().anyMatch(Character::isISOControl)) {
            throw new LaunchException("A systemd unit cannot hold the line break or control character in "
                    + word.replaceAll("\\p{Cc}", "?") + ".");
        }
        return "\"" + word.replace("\\", "\\\\").replace("\"", "\\\"").replace("%", "%%") + "\"";
    }
}
