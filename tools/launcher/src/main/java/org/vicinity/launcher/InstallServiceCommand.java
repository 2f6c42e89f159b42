package org.vicinity.launcher;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "install-service",
        description = "Has systemd start the fleet at boot, as this user and with this data.")
public final class InstallServiceCommand implements Callable<Integer> {
    private static final List<String> COPIED_VARIABLES = List.of("PATH", "TZ", "LD_LIBRARY_PATH");

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The gateway's port (default: the running fleet's, or else 8080).")
    private @Nullable Integer port;

    @Option(names = "--name", paramLabel = "NAME", description = "The service's name (default: vicinity).")
    private String name = "vicinity";

    @Option(names = "--print", description = "Print the unit, and change nothing.")
    private boolean print;

    @Override
    public Integer call() throws InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        DataDirectory data = DataDirectory.fromEnvironment();
        try {
            // Refuses now what `up` would refuse at boot.
            UpOptions options =
                    new UpOptions(gatewayPort(data), false, new SavedSettings(data).withChanges(Map.of(), List.of()));
            SystemdUnit unit = new SystemdUnit(
                    name,
                    System.getProperty("user.name"),
                    Installation.ofThisProgram().script(),
                    data,
                    options.port(),
                    variables());
            if (print) {
                out.print(unit.text());
                out.flush();
            } else {
                new ServiceInstaller(Path.of("/"), SystemPrograms.ofThisMachine(), DataDirectory.AS_ROOT, out)
                        .install(unit);
            }
            return 0;
        } catch (IOException e) {
            throw LaunchException.of(e);
        }
    }

    private int gatewayPort(DataDirectory data) {
        if (port != null) {
            return port;
        }
        LocalFleet fleet = LocalFleet.at(data.root());
        return fleet.launcherPid().isPresent() ? fleet.address().getPort() : UpOptions.DEFAULT_PORT;
    }

    private static Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>();
        COPIED_VARIABLES.forEach(variable ->
                Optional.ofNullable(System.getenv(variable)).ifPresent(value -> variables.put(variable, value)));
        // The operator's own JAVA_HOME may be a link that follows upgrades, which java.home has resolved.
        variables.put(
                "JAVA_HOME",
                Optional.ofNullable(System.getenv("JAVA_HOME"))
                        .filter(home -> home.startsWith("/"))
                        .orElse(System.getProperty("java.home")));
        return variables;
    }
}
