package org.vicinity.launcher;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "up", description = "Starts the servers and services on this machine, on loopback or under a domain.")
public final class UpCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "PORT",
            description = "The gateway's port (default: 8080; 0 takes any free one).")
    private int port = UpOptions.DEFAULT_PORT;

    @Option(
            names = "--domain",
            paramLabel = "NAME",
            description = "Serve the site over HTTPS under this name. It is remembered until --no-domain.")
    private @Nullable String domain;

    @Option(names = "--no-domain", description = "Forget the domain.")
    private boolean noDomain;

    @Option(names = "--save-only", description = "Save the settings and install what is missing, but start nothing.")
    private boolean saveOnly;

    @Option(names = "--empty", description = "Never load the demo town into this data directory.")
    private boolean empty;

    @Option(names = "--detach", description = "Return once the fleet is ready, and leave it running.")
    private boolean detach;

    @Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Give every service a setting. It is remembered until --unset.")
    private Map<String, String> settings = new LinkedHashMap<>();

    @Option(names = "--unset", paramLabel = "NAME", description = "Forget a setting.")
    private List<String> unset = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        CommandLine line = spec.commandLine();
        DataDirectory data = DataDirectory.fromEnvironment();
        if (domain != null && noDomain) {
            throw new LaunchException("Give --domain or --no-domain, not both.");
        }
        if (domain != null) {
            settings.put(HttpsSettings.DOMAIN, DomainName.parse(domain).text());
        } else if (noDomain) {
            unset.add(HttpsSettings.DOMAIN);
        }
        if (saveOnly && line.getParseResult().hasMatchedOption("--port")) {
            throw new LaunchException("--port is not saved: give it to each `up`, or to `install-service`.");
        }
        try {
            UpOptions options =
                    new UpOptions(saveOnly ? 0 : port, empty, new SavedSettings(data).withChanges(settings, unset));
            LauncherClient client =
                    new LauncherClient(data, Installation.ofThisProgram(), line.getOut(), line.getErr());
            if (saveOnly) {
                client.saveOnly(options);
            } else {
                client.run(options, detach, true);
            }
            return 0;
        } catch (IOException e) {
            throw LaunchException.of(e);
        }
    }
}
