package org.vicinity.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Configures and starts one instance of a service.
 *
 * @param healthPort the port of its readiness endpoint
 */
record ServiceProgram(
        FleetService service,
        int instance,
        int healthPort,
        Map<String, String> settings,
        DataDirectory data,
        List<String> javaOptions)
        implements SupervisedProgram {
    @Override
    public String name() {
        return service.instanceName(instance);
    }

    @Override
    public CommandInvocation prepare(StepRunner steps) throws IOException {
        Path file = PrivateFiles.write(data.settingsOf(name()), settings);
        return CommandInvocation.java(JvmOptions.options(data, service.maxHeapMegabytes()))
                .withArguments(
                        service.isOnHotPath() ? JvmOptions.forSpeed() : List.of(JvmOptions.QUICK_COMPILER_ONLY),
                        service.heapOptions())
                .withArguments(javaOptions)
                .withArguments("-jar", "../programs/lib/" + service.processName() + ".jar")
                // Relative, because Spring gives a meaning to commas, brackets and stars in a location.
                .withArguments("--spring.config.additional-location=file:" + file.getFileName())
                .inDirectory(data.run());
    }

    @Override
    public boolean isReady(ProcessIdentity identity) throws IOException {
        return LoopbackPorts.httpStatus(healthPort, "/actuator/health/readiness", Map.of()) == 200;
    }

    /** What the running service has to tell the operator. */
    List<String> notices() throws IOException {
        return noticesAt(healthPort);
    }

    static List<String> noticesAt(int healthPort) throws IOException {
        return JsonMapper.shared()
                .readTree(LoopbackPorts.httpBody(healthPort, "/actuator/info"))
                .path("notices")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    @Override
    public String toString() {
        return name();
    }
}
