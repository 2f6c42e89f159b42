package org.vicinity.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts a fleet: the servers in parallel, the migrations, the services in parallel, and then the demo town. */
final class FleetStartup {
    private static final String MIGRATE = "migrate";
    private static final String DEMO_LOAD = "demo-load";
    private static final Duration STARTUP_TIMEOUT = Duration.ofMinutes(10);
    private static final Duration PROGRESS_INTERVAL = Duration.ofSeconds(15);

    private final DataDirectory data;
    private final ProcessSupervisor supervisor;
    private final Consumer<String> progress;
    private final Instant startedAt = Instant.now();
    private final Map<String, CompletableFuture<?>> started = new LinkedHashMap<>();
    private final CompletableFuture<Object> firstFailure = new CompletableFuture<>();

    FleetStartup(DataDirectory data, ProcessSupervisor supervisor, Consumer<String> progress) {
        this.data = data;
        this.supervisor = supervisor;
        this.progress = progress;
    }

    LaunchPlan run(UpOptions options) throws IOException, InterruptedException {
        LaunchPlan plan = new LaunchPlan(
                options,
                data,
                FleetSecrets.loadOrCreate(data.secrets()),
                ServerUser.of(options, data, progress),
                SystemPrograms.ofThisMachine());
        PrivateFiles.write(data.settingsOf("cli"), plan.settings(FleetService.CLI_SETTINGS_GROUPS));
        if (options.empty()) {
            PrivateFiles.write(data.demoMarker(), "declined\n");
        }
        boolean loadDemo = !Files.exists(data.demoMarker());
        if (loadDemo) {
            supervisor.registerPending(DEMO_LOAD);
        }
        List<SupervisedProgram> all = Stream.of(plan.services(), plan.databases(), plan.otherServers())
                .flatMap(List::stream)
                .toList();
        all.forEach(program -> supervisor.registerPending(program.name()));

        plan.databases().forEach(this::start);
        plan.otherServers().forEach(this::start);
        // The backup before a migration includes the photos, so the object store must be up too.
        await(Stream.concat(
                        plan.databases().stream(),
                        plan.otherServers().stream().filter(S3ProxyProgram.class::isInstance))
                .toList());
        supervisor.run(MIGRATE, cli(options).withArguments("migrate"), this::report);
        LogFiles logs = new LogFiles(data);
        logs.tail(MIGRATE, logs.size(MIGRATE), 2).stream()
                .filter(line -> line.startsWith("The backup is in "))
                .forEach(this::report);
        report("the databases are migrated");
        plan.services().forEach(this::start);
        await(all);
        report("every server and service is up");
        if (loadDemo) {
            report("loading the demo town, on this first start only");
            supervisor.run(DEMO_LOAD, cli(options).withArguments("demo", "load"), this::report);
            PrivateFiles.write(data.demoMarker(), "loaded\n");
            report("the demo town is loaded");
        }
        reportNotices(plan);
        for (SupervisedProgram server : plan.otherServers()) {
            if (server instanceof CaddyProgram caddy) {
                caddy.findCertificateNotice().ifPresent(progress);
            }
        }
        return plan;
    }

    /** Such as that the search index is being rebuilt, or a logo refused. The fleet is ready whether or not they can be read. */
    private void reportNotices(LaunchPlan plan) {
        for (SupervisedProgram program : plan.services()) {
            if (program instanceof ServiceProgram it
                    && (it.service() == FleetService.OPERATIONS_SERVICE || it.service() == FleetService.WEB_APP)
                    && it.instance() == 1) {
                try {
                    it.notices().forEach(progress);
                } catch (IOException e) {
                    report(it.name() + " was not asked for its notices in time: `./vicinity status` shows them");
                }
            }
        }
    }

    /** Starts the server of a shard that a command has requested, and writes its JDBC URL for that command. */
    void startRequestedShard(LaunchPlan plan) throws IOException {
        if (Files.exists(data.shardRequestFile())) {
            int number = Integer.parseInt(Files.readString(data.shardRequestFile()));
            Files.delete(data.shardRequestFile());
            PostgresProgram shard = plan.shard(number);
            if (!started.containsKey(shard.name())) {
                start(shard);
            }
            try {
                Objects.requireNonNull(started.get(shard.name())).join();
            } catch (CompletionException e) {
                started.remove(shard.name());
                throw LaunchException.of(Objects.requireNonNull(e.getCause()));
            }
            PrivateFiles.write(data.shardUrlFile(number), shard.url());
        }
    }

    private CommandInvocation cli(UpOptions options) {
        return CommandInvocation.java(
                        JvmOptions.options(data, 1024), JvmOptions.QUICK_COMPILER_ONLY, options.javaOptions("cli"))
                .withArguments("-jar", "../programs/lib/cli.jar")
                .withVariable("VICINITY_DATA", data.root())
                .inDirectory(data.run());
    }

    private void start(SupervisedProgram program) {
        started.put(program.name(), supervisor.keepRunning(program).whenComplete((ready, failure) -> {
            if (failure == null) {
                report(program.name() + " is up");
            } else {
                firstFailure.completeExceptionally(failure);
            }
        }));
    }

    /** Waits until these programs are ready, and fails as soon as any program has failed. */
    private void await(List<SupervisedProgram> programs) throws InterruptedException {
        CompletableFuture<?> ready = CompletableFuture.allOf(
                programs.stream().map(program -> started.get(program.name())).toArray(CompletableFuture[]::new));
        Instant deadline = Instant.now().plus(STARTUP_TIMEOUT);
        while (true) {
            try {
                CompletableFuture.anyOf(firstFailure, ready).get(PROGRESS_INTERVAL.toSeconds(), TimeUnit.SECONDS);
                return;
            } catch (ExecutionException e) {
                throw LaunchException.of(Objects.requireNonNull(e.getCause()));
            } catch (TimeoutException e) {
                String pending = started.entrySet().stream()
                        .filter(entry -> !entry.getValue().isDone())
                        .map(Map.Entry::getKey)
                        .collect(Collectors.joining(", "));
                data.requireFreeMegabytes(20);
                if (Instant.now().isAfter(deadline)) {
                    throw new LaunchException("Not ready after " + STARTUP_TIMEOUT.toMinutes() + " minutes: " + pending
                            + " (see `./vicinity logs NAME`)");
                }
                report("waiting for " + pending);
            }
        }
    }

    private void report(String event) {
        progress.accept(String.format(
                Locale.ROOT,
                "%4d s  %s",
                Duration.between(startedAt, Instant.now()).toSeconds(),
                event));
    }
}
