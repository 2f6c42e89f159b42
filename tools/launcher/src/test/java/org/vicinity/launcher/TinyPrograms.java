package org.vicinity.launcher;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.vicinity.errors.RefusedException;
import org.vicinity.site.SiteSettings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stubs of the CLI and the services that start at once, for testing the launcher. The system tests use the real ones.
 */
final class TinyPrograms {
    private TinyPrograms() {}

    @Command(
            subcommands = {
                UpCommand.class,
                DownCommand.class,
                InstallServiceCommand.class,
                LogsCommand.class,
                PackageCommand.class
            })
    static final class Cli {
        public static void main(String[] args) throws IOException {
            if (args[0].equals("echo")) {
                System.out.println(args[1] + " has " + args[1].length());
            } else if (args[0].equals("migrate") || args[0].equals("demo")) {
                System.out.println("ran " + args[0]);
                if (args[0].equals(LocalFleet.fromEnvironment().settings().get("tiny.fail"))) {
                    throw new IllegalStateException("told to fail", new IOException("the root cause"));
                }
            } else {
                System.exit(new CommandLine(new Cli())
                        .setExecutionExceptionHandler((failure, line, parsed) -> {
                            line.getErr().println(((LaunchException) failure).getMessage());
                            return 1;
                        })
                        .execute(args));
            }
        }
    }

    static final class Web {
        public static void main(String[] args) throws IOException {
            Map<String, String> settings = PrivateFiles.read(Path.of(args[0].substring(args[0].indexOf(':') + 1)));
            System.out.println("variables " + System.getenv().keySet());
            int port = Integer.parseInt(settings.getOrDefault("management.server.port", settings.get("server.port")));
            HttpServer server = HttpServer.create(new InetSocketAddress(LoopbackPorts.HOST, port), 0);
            server.createContext("/actuator/health/readiness", exchange -> {
                exchange.sendResponseHeaders(200, -1);
                exchange.close();
            });
            server.start();
        }
    }

    /** Creates the files that a build would. */
    static void install(Path home) throws IOException {
        Files.createDirectories(home.resolve("lib"));
        Files.createFile(Files.createDirectories(home.resolve("servers")).resolve("elasticsearch-0.zip"));
        jar(home.resolve("lib/cli.jar"), Cli.class);
        Files.createDirectories(home.resolve("tools"));
        for (FleetService service : FleetService.values()) {
            jar(home.resolve("lib/" + service.processName() + ".jar"), Web.class);
        }
        // A copy, because the launcher finds its installation from the location of its own classes.
        Path classes = Path.of("target/classes");
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(home.resolve("lib/launcher.jar")));
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                jar.putNextEntry(new ZipEntry(classes.relativize(file).toString()));
                Files.copy(file, jar);
            }
        }
    }

    private static void jar(Path file, Class<?> main) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main.getName());
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(
                                        main,
                                        CommandLine.class,
                                        JsonMapper.class,
                                        JacksonException.class,
                                        JsonProperty.class,
                                        LevenshteinDistance.class,
                                        RefusedException.class,
                                        SiteSettings.class)
                                .map(TinyPrograms::location)
                                .collect(Collectors.joining(" ", "launcher.jar ", "")));
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
    }

    private static String location(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation().toString();
    }
}
