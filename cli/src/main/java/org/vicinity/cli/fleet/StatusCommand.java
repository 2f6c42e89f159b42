package org.vicinity.cli.fleet;

import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.vicinity.activity.ActivityLag;
import org.vicinity.errors.UnavailableException;
import org.vicinity.events.Projection;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.LaunchException;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.launcher.ProcessStatus;
import org.vicinity.maintenance.ProgressWait;
import org.vicinity.maintenance.ProjectionLag;
import org.vicinity.maintenance.Reindexer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "status",
        description = "Shows each process, and how far the projections are behind. Exits 0 only when all is up.")
public final class StatusCommand implements Callable<Integer> {
    private static final ProgressWait BUSY_RETRY = new ProgressWait(Duration.ofSeconds(20));

    @Option(names = "--json", description = "Prints {address, site, processes, lag, notices}.")
    private boolean json;

    /**
     * @param address the gateway's
     * @param site the domain's address, or else the gateway's
     * @param lag the number of events that each projection has yet to apply; null if it could not be measured
     */
    private record FleetStatus(
            @Nullable URI address,
            @Nullable URI site,
            List<ProcessStatus> processes,
            Map<String, @Nullable Long> lag,
            List<String> notices) {}

    private record Measurement(Map<String, Long> lag, List<String> notices) {}

    @Override
    public Integer call() {
        LocalFleet local = LocalFleet.fromEnvironment();
        List<ProcessStatus> processes = local.processes();
        boolean running = processes.stream().anyMatch(StatusCommand::isUp);
        Measurement measurement = measure(running && processes.stream().allMatch(StatusCommand::isUp));
        Map<String, Long> measured = measurement.lag();
        Map<String, @Nullable Long> lag = new LinkedHashMap<>();
        Arrays.stream(Projection.values()).forEach(each -> lag.put(each.id(), measured.get(each.id())));
        lag.put(ActivityLag.NAME, measured.get(ActivityLag.NAME));
        List<String> notices = new ArrayList<>(measurement.notices());
        notices.addAll(findSiteNotices(local, processes));
        FleetStatus status = new FleetStatus(
                running ? local.address() : null, running ? local.siteAddress() : null, processes, lag, notices);
        if (json) {
            System.out.println(JsonMapper.shared().writeValueAsString(status));
        } else {
            print(status);
        }
        if (processes.isEmpty() && !measured.isEmpty()) {
            System.err.println("This fleet was not started by `up`, so its processes were not checked.");
        }
        return running && !measured.isEmpty() && processes.stream().allMatch(StatusCommand::isUp) ? 0 : 1;
    }

    /**
     * @param allUp whether every process is up, in which case a server that does not answer is taken to be busy and is
     *     retried
     */
    private static Measurement measure(boolean allUp) {
        try (FleetConnection fleet = FleetConnection.connect()) {
            ProjectionLag lag = fleet.get(ProjectionLag.class);
            return new Measurement(
                    allUp ? BUSY_RETRY.retry(() -> measureLag(lag)) : measureLag(lag), findNotices(fleet));
        } catch (UnavailableException | LaunchException e) {
            System.err.println(e.getMessage());
            return new Measurement(Map.of(), List.of());
        }
    }

    /** The lag is worth showing even while Elasticsearch is down. */
    private static List<String> findNotices(FleetConnection fleet) {
        try {
            return fleet.get(Reindexer.class).upgradeNotices();
        } catch (UnavailableException e) {
            System.err.println(e.getMessage());
            return List.of();
        }
    }

    private static List<String> findSiteNotices(LocalFleet local, List<ProcessStatus> processes) {
        String webApp = FleetService.WEB_APP.processName();
        if (processes.stream().noneMatch(process -> process.name().equals(webApp) && isUp(process))) {
            return List.of();
        }
        try {
            return local.siteNotices();
        } catch (LaunchException e) {
            System.err.println("The site's files could not be checked. " + e.getMessage());
            return List.of();
        }
    }

    private static Map<String, Long> measureLag(ProjectionLag lag) {
        Map<String, Long> behind = new HashMap<>();
        lag.measure().forEach((projection, events) -> behind.put(projection.id(), events));
        behind.put(ActivityLag.NAME, lag.uncounted());
        return behind;
    }

    private static void print(FleetStatus status) {
        for (ProcessStatus process : status.processes()) {
            System.out.printf(
                    "%-20s %-10s %s%n",
                    process.name(), process.state(), process.pid() > 0 ? "pid " + process.pid() : "");
        }
        status.lag().forEach((name, events) -> {
            if (events != null) {
                System.out.printf("%-20s %s%n", name, events == 0 ? "current" : events + " events behind");
            }
        });
        status.notices().forEach(System.out::println);
        if (status.site() != null) {
            System.out.println("Vicinity is at " + status.site());
        }
    }

    private static boolean isUp(ProcessStatus process) {
        return process.state().equals("up");
    }
}
