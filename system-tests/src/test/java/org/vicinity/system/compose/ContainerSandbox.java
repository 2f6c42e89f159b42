package org.vicinity.system.compose;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.ComposeFile;
import tools.jackson.databind.JsonNode;

/**
 * Translates one container of docker-compose.yml into bubblewrap arguments: its environment, volumes, user and command.
 * It runs this machine's programs in place of an image.
 *
 * @param project the folder that acts as the checkout, and also holds the volumes
 * @param dotEnv the contents of the file {@code .env}
 */
record ContainerSandbox(String name, Path project, Map<String, String> dotEnv) {
    static final Path SCRIPTS = CommandResult.ROOT.resolve("system-tests/src/test/resources/compose");

    private static final String ENTRYPOINT = "/usr/local/bin/docker-entrypoint.sh";
    private static final Map<String, String> SERVER_SCRIPTS = Map.of(
            "postgres",
            ENTRYPOINT,
            "elasticsearch",
            ENTRYPOINT,
            "kafka",
            "/etc/kafka/docker/run",
            "s3",
            "/opt/s3proxy/run-docker-container.sh");

    /** Finds the JDK version that deploy/Dockerfile names: the running JDK, or one installed beside it. */
    static Optional<Path> findJdk() throws IOException {
        String version = Files.readString(CommandResult.ROOT.resolve("deploy/Dockerfile"))
                .replaceFirst("(?s).*FROM eclipse-temurin:(\\d+).*", "$1");
        for (File jdk :
                Path.of(System.getProperty("java.home")).getParent().toFile().listFiles()) {
            Path release = jdk.toPath().resolve("release");
            if (Files.exists(release)
                    && Files.readString(release).matches("(?s).*JAVA_VERSION=\"" + version + "[.\"].*")) {
                return Optional.of(jdk.toPath().toRealPath());
            }
        }
        return Optional.empty();
    }

    JsonNode definition() {
        return ComposeFile.SERVICES.get(name);
    }

    Path folder() {
        return project.resolve("containers").resolve(name);
    }

    /** The command that the container runs at start. */
    List<String> command() {
        List<String> words = new ArrayList<>(words(definition().path("entrypoint")));
        if (ComposeFile.programOf(definition()) != null) {
            words.add("/opt/vicinity/start");
        } else if (server().equals("postgres")) {
            words.add(ENTRYPOINT);
        }
        words.addAll(words(definition().path("command")));
        return words;
    }

    List<String> healthCheck() {
        JsonNode test = definition().at("/healthcheck/test");
        return test.isArray() ? words(test).subList(1, test.size()) : List.of("sh", "-c", expand(test.asString()));
    }

    String expand(String text) {
        return ComposeFile.interpolate(text, dotEnv);
    }

    /** The bubblewrap command line, to which the caller appends the command to run. */
    List<String> arguments() throws IOException {
        String user = definition().path("user").asString("").equals("root") ? "0" : "10001";
        List<String> words = new ArrayList<>(List.of(
                "bwrap",
                "--unshare-user",
                "--uid",
                user,
                "--gid",
                user,
                "--unshare-pid",
                "--unshare-ipc",
                "--unshare-uts",
                "--hostname",
                name));
        words.addAll(List.of("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--clearenv"));
        words.addAll(List.of("--chdir", definition().path("working_dir").asString("/tmp")));
        words.addAll(image());
        for (String volume : words(definition().path("volumes"))) {
            String[] parts = volume.split(":");
            Path source = Files.createDirectories(
                    project.resolve(parts[0].startsWith("./") ? parts[0] : "volumes/" + parts[0]));
            words.addAll(List.of(volume.endsWith(":ro") ? "--ro-bind" : "--bind", source.toString(), parts[1]));
        }
        environment().forEach((variable, value) -> words.addAll(List.of("--setenv", variable, value)));
        return words;
    }

    /**
     * In Compose's order of precedence, lowest first: the image's variables, the env files', and the container's own.
     */
    private Map<String, String> environment() throws IOException {
        Map<String, String> variables = new HashMap<>(Map.of(
                "PATH",
                "/usr/local/bin:" + postgresBinPath() + "/usr/bin:/bin",
                "LC_ALL",
                "C.UTF-8",
                "JAVA_HOME",
                findJdk().orElseThrow().toString()));
        Optional.ofNullable(ComposeFile.programOf(definition()))
                .ifPresent(program -> variables.put("PROGRAM", program));
        for (JsonNode file : definition().path("env_file")) {
            for (String line :
                    Files.readAllLines(project.resolve(file.get("path").asString()))) {
                variables.put(line.split("=", 2)[0], line.split("=", 2)[1]);
            }
        }
        definition()
                .path("environment")
                .forEachEntry((variable, value) -> variables.put(variable, expand(value.asString())));
        return variables;
    }

    private List<String> image() throws IOException {
        String jdk = findJdk().orElseThrow().toString();
        List<String> words = new ArrayList<>();
        for (String shared :
                List.of("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/ssl", jdk)) {
            words.addAll(List.of("--ro-bind-try", shared, shared));
        }
        words.addAll(List.of("--tmpfs", "/usr/local/bin"));
        if (server().equals("elasticsearch")) {
            words.addAll(List.of("--tmpfs", "/usr/share"));
        }
        // The memory limit is passed as a flag, since no cgroup reports it. The optimising compiler is off, since on a
        // small machine it would use more CPU than the test.
        Map<String, String> files = Map.of(
                "/usr/local/bin/java",
                        "#!/bin/sh\nexec '%s/bin/java' -XX:MaxRAM=%s -XX:TieredStopAtLevel=1 \"$@\"\n"
                                .formatted(jdk, definition().path("mem_limit").asString("2g")),
                "/etc/resolv.conf", "nameserver 172.30.0.1\noptions ndots:0\n",
                "/etc/hosts", "127.0.0.1 localhost\n",
                "/etc/passwd", "root:x:0:0::/tmp:/bin/sh\nvicinity:x:10001:10001::/tmp:/bin/sh\n");
        for (var file : files.entrySet()) {
            Path source = Files.writeString(
                    Files.createDirectories(folder())
                            .resolve(Path.of(file.getKey()).getFileName()),
                    file.getValue());
            source.toFile().setExecutable(true);
            words.addAll(List.of("--ro-bind", source.toString(), file.getKey()));
        }
        Map<String, Path> mounts = new HashMap<>();
        if (ComposeFile.programOf(definition()) != null) {
            mounts.put("/opt/vicinity/lib", CommandResult.ROOT.resolve("target/home/lib"));
            Stream.of("start", "ready")
                    .forEach(script ->
                            mounts.put("/opt/vicinity/" + script, CommandResult.ROOT.resolve("deploy/" + script)));
        } else if (SERVER_SCRIPTS.containsKey(server())) {
            mounts.put("/servers", CommandResult.ROOT.resolve("target/home/servers"));
            mounts.put(SERVER_SCRIPTS.get(server()), SCRIPTS.resolve(server() + ".sh"));
        }
        mounts.forEach((target, source) -> words.addAll(List.of("--ro-bind", source.toString(), target)));
        return words;
    }

    private String server() {
        return name.startsWith("postgres") ? "postgres" : name;
    }

    /** PostgreSQL's bin directory, which Debian keeps off the PATH. */
    private static String postgresBinPath() {
        return Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .max(Comparator.naturalOrder())
                .map(version -> version + "/bin:")
                .orElse("");
    }

    private List<String> words(JsonNode list) {
        return (list.isString()
                        ? Stream.of(list.asString().split(" "))
                        : list.valueStream().map(JsonNode::asString))
                .map(this::expand)
                .toList();
    }
}
