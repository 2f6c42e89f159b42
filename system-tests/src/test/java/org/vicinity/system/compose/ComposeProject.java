package org.vicinity.system.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.ComposeFile;

/** Emulates {@code docker compose} on docker-compose.yml, with plain processes in their own Linux namespaces. */
final class ComposeProject implements AutoCloseable {
    private static final String SUBNET = "172.30.0.";
    private static final Duration START_TIMEOUT = Duration.ofMinutes(8);

    private final Path folder;
    private final Map<String, String> dotEnv;
    private final Map<String, Integer> hosts = new HashMap<>();
    private final Map<String, Process> running = new HashMap<>();
    private final Set<String> healthy = new HashSet<>();
    private final Process network;
    private final List<String> enterNetwork;
    private int lastHost = 1;

    ComposeProject(Path folder, Map<String, String> dotEnv) throws IOException {
        this.folder = folder;
        this.dotEnv = dotEnv;
        Files.copy(
                ContainerSandbox.SCRIPTS.resolve("docker.sh"),
                Files.createDirectories(folder.resolve("bin")).resolve("docker"));
        Files.writeString(folder.resolve("names"), "");
        ContainerSandbox gateway = sandbox("api-gateway");
        String[] published =
                gateway.expand(gateway.definition().at("/ports/0").asString()).split(":");
        ProcessBuilder builder = new ProcessBuilder(
                        ContainerSandbox.SCRIPTS.resolve("network.sh").toString(), published[1])
                .directory(folder.toFile())
                .redirectError(folder.resolve("network.log").toFile());
        builder.environment().put("GATEWAY", SUBNET + (lastHost + 1) + ":" + published[2]);
        builder.environment().merge("PATH", ":/usr/sbin:/sbin", String::concat);
        network = builder.start();
        assertThat(network.inputReader().readLine())
                .as(Files.readString(folder.resolve("network.log")))
                .isEqualTo("ready");
        long inside = network.descendants()
                .filter(process -> process.info().command().orElse("").endsWith("unshare"))
                .flatMap(ProcessHandle::children)
                .findFirst()
                .orElseThrow()
                .pid();
        enterNetwork = List.of(
                "nsenter",
                "--target",
                String.valueOf(inside),
                "--user",
                "--preserve-credentials",
                "--mount",
                "--net",
                "--pid");
        attach("api-gateway");
        attach("cli");
    }

    /** Returns once every container outside a profile is healthy, or has completed. */
    void up() {
        List<String> names = ComposeFile.SERVICES.propertyNames().stream()
                .filter(name -> !ComposeFile.SERVICES.get(name).has("profiles"))
                .filter(name -> ComposeFile.replicasOf(name, dotEnv) > 0)
                .toList();
        await().atMost(START_TIMEOUT)
                .pollInterval(Duration.ofSeconds(2))
                .pollInSameThread()
                .untilAsserted(() -> {
                    names.stream()
                            .filter(name -> !running.containsKey(name) && mayStart(name))
                            .forEach(this::start);
                    assertThat(names.stream().filter(name -> !isReady(name)).toList())
                            .as("Not ready; see %s", folder)
                            .isEmpty();
                });
    }

    /** Recreates the container, as Compose does after its settings change. It comes back at another address. */
    void recreate(String name) {
        Process old = running.remove(name);
        old.descendants().forEach(ProcessHandle::destroyForcibly);
        old.destroyForcibly().onExit().join();
        healthy.remove(name);
        hosts.remove(name);
        up();
    }

    /** Runs a shell script in which {@code docker compose run} works, with the project's folder as its home. */
    CommandResult shell(String script) {
        return CommandResult.of(
                Map.of("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"), "HOME", folder.toString()),
                List.of("sh", "-ec", "cd\n" + script));
    }

    Path volume(String name) {
        return folder.resolve("volumes").resolve(name);
    }

    /** Closes the network process's standard input, which ends the namespaces and every process in them. */
    @Override
    public void close() throws IOException {
        network.getOutputStream().close();
        network.onExit().join();
    }

    private boolean mayStart(String name) {
        return ComposeFile.SERVICES.get(name).path("depends_on").propertyNames().stream()
                .allMatch(this::isReady);
    }

    private boolean isReady(String name) {
        Process process = running.get(name);
        if (process == null) {
            return false;
        }
        boolean oneOff = !ComposeFile.SERVICES.get(name).has("healthcheck");
        if (!process.isAlive() && (!oneOff || process.exitValue() != 0)) {
            throw new IllegalStateException(
                    name + " has ended: see " + sandbox(name).folder().resolve("log"));
        }
        if (!oneOff
                && !healthy.contains(name)
                && CommandResult.of(Map.of(), exec(name, sandbox(name).healthCheck()))
                                .exit()
                        == 0) {
            healthy.add(name);
        }
        return oneOff ? !process.isAlive() : healthy.contains(name);
    }

    private void start(String name) {
        try {
            if (!hosts.containsKey(name)) {
                attach(name);
            }
            running.put(
                    name,
                    new ProcessBuilder(exec(name, sandbox(name).command()))
                            .redirectErrorStream(true)
                            .redirectOutput(
                                    sandbox(name).folder().resolve("log").toFile())
                            .start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Gives the container an address and a host name, and writes the script {@code exec}, which runs a command in it.
     */
    private void attach(String name) throws IOException {
        hosts.put(name, ++lastHost);
        Files.write(
                folder.resolve("names"),
                hosts.entrySet().stream()
                        .map(host -> SUBNET + host.getValue() + " " + host.getKey())
                        .toList());
        List<String> attach = new ArrayList<>(enterNetwork);
        attach.addAll(List.of(ContainerSandbox.SCRIPTS.resolve("attach.sh").toString(), String.valueOf(lastHost)));
        CommandResult.of(Map.of("PATH", System.getenv("PATH") + ":/usr/sbin:/sbin"), attach)
                .succeeded();
        String words = Stream.of(
                        enterNetwork,
                        List.of("nsenter", "--net=/run/netns/host" + lastHost),
                        sandbox(name).arguments())
                .flatMap(List::stream)
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        Files.writeString(sandbox(name).folder().resolve("exec"), "#!/bin/sh\nexec " + words + " \"$@\"\n")
                .toFile()
                .setExecutable(true);
    }

    private List<String> exec(String name, List<String> command) {
        return Stream.concat(Stream.of(sandbox(name).folder().resolve("exec").toString()), command.stream())
                .toList();
    }

    private ContainerSandbox sandbox(String name) {
        return new ContainerSandbox(name, folder, dotEnv);
    }
}
