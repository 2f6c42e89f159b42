package org.vicinity.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The options of one {@code up} command.
 *
 * @param overrides the user's effective settings
 */
record UpOptions(int port, boolean empty, Map<String, String> overrides) {
    static final int DEFAULT_PORT = 8080;
    private static final String OVERRIDE_PREFIX = "set.";
    static final String JAVA_OPTIONS_PREFIX = "vicinity.java.";
    static final String INSTANCES_PREFIX = "vicinity.copies.";

    UpOptions {
        if (port < 0 || port > 65_535) {
            throw new LaunchException(
                    "--port takes a number from 1 to 65535, or 0 for any free port, not " + port + ".");
        }
        for (String portSetting : List.of("server.port", "management.server.port")) {
            if (overrides.containsKey(portSetting)) {
                throw new LaunchException("--set " + portSetting + " would put every service on one port: use --port.");
            }
        }
        overrides.forEach((name, value) -> {
            if (name.startsWith(INSTANCES_PREFIX)
                    && !(value.matches("[1-9]")
                            && Arrays.stream(FleetService.values())
                                    .anyMatch(service -> service != FleetService.API_GATEWAY
                                            && name.equals(INSTANCES_PREFIX + service.processName())))) {
                throw new LaunchException(
                        INSTANCES_PREFIX + "NAME takes any service but the gateway, and a number from 1 to 9, not "
                                + name + "=" + value + ".");
            }
        });
        if (overrides.containsKey("vicinity.store.global") != overrides.containsKey("vicinity.store.shards")) {
            throw new LaunchException(
                    "Databases of your own need both vicinity.store.global and vicinity.store.shards.");
        }
        HttpsSettings.find(overrides).ifPresent(https -> {
            if (port == https.httpsPort() || port == https.httpPort()) {
                throw new LaunchException(
                        "Port " + port + " cannot be both Caddy's and the gateway's: choose another with --port.");
            }
        });
    }

    static UpOptions read(Path file) throws IOException {
        Map<String, String> values = PrivateFiles.read(file);
        Map<String, String> overrides = new TreeMap<>();
        values.forEach((name, value) -> {
            if (name.startsWith(OVERRIDE_PREFIX)) {
                overrides.put(name.substring(OVERRIDE_PREFIX.length()), value);
            }
        });
        return new UpOptions(
                Integer.parseInt(values.get("port")), Boolean.parseBoolean(values.get("empty")), overrides);
    }

    void write(Path file) throws IOException {
        Map<String, String> values =
                new TreeMap<>(Map.of("port", Integer.toString(port), "empty", Boolean.toString(empty)));
        overrides.forEach((name, value) -> values.put(OVERRIDE_PREFIX + name, value));
        PrivateFiles.write(file, values);
    }

    /** Whether the launcher runs this server. False if the user has given the address of their own. */
    boolean runs(FleetServer server) {
        return !overrides.containsKey(server.settingsGroup().settings().get(0));
    }

    /** Empty unless the site has a domain. */
    Optional<HttpsSettings> https() {
        return HttpsSettings.find(overrides);
    }

    /** Allocates any port but those that these options name. */
    LoopbackPorts unallocatedPorts() {
        LoopbackPorts ports = new LoopbackPorts(port);
        https().ifPresent(https -> List.of(https.httpsPort(), https.httpPort()).forEach(ports::reserve));
        return ports;
    }

    int instanceCount(FleetService service) {
        return Integer.parseInt(overrides.getOrDefault(INSTANCES_PREFIX + service.processName(), "1"));
    }

    List<String> javaOptions(String process) {
        return Pattern.compile("\\s+")
                .splitAsStream(overrides.getOrDefault(JAVA_OPTIONS_PREFIX + process, ""))
                .filter(option -> !option.isEmpty())
                .toList();
    }

    @Override
    public String toString() {
        return "UpOptions[port " + port + ", " + overrides.keySet() + "]";
    }
}
