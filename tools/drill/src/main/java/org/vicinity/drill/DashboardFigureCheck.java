package org.vicinity.drill;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.identity.Role;
import org.vicinity.identity.UserId;
import tools.jackson.databind.JsonNode;

/** Compares the owners' dashboards with the journal of visitor activity. */
final class DashboardFigureCheck {
    private static final List<String> FIGURES = List.of("views", "calls", "directions", "website_clicks", "check_ins");

    /** The guaranteed minute, and another for an instance to take over from one that was down. */
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    private final DrillFleet fleet;
    private final DrillPlaces places;
    private final String token;

    DashboardFigureCheck(DrillFleet fleet, DrillPlaces places) {
        this.fleet = fleet;
        this.places = places;
        this.token = fleet.tokenOf(UserId.random(), Role.ADMIN);
    }

    /** Retries while a count is too low, since activity is counted after it is acknowledged. */
    List<DrillFinding> check(List<WriteJournal.Entry> journal) {
        long end = System.nanoTime() + TIMEOUT.toNanos();
        while (true) {
            List<DrillFinding> findings = compare(journal, readDashboards());
            if (findings.stream().noneMatch(each -> each.kind() == DrillFinding.Kind.LOST)
                    || System.nanoTime() - end > 0) {
                return findings;
            }
            LoadGenerator.pause(Duration.ofSeconds(1));
        }
    }

    /**
     * A figure must count everything that was acknowledged, and may count what has an unknown outcome.
     *
     * @param shown the dashboards' figures, keyed by business id and figure name with a space between
     */
    static List<DrillFinding> compare(List<WriteJournal.Entry> journal, Map<String, Long> shown) {
        Map<String, List<WriteJournal.Entry>> sent = journal.stream()
                .collect(Collectors.groupingBy(entry -> entry.subject().id() + " " + entry.value()));
        List<DrillFinding> findings = new ArrayList<>();
        Stream.concat(sent.keySet().stream(), shown.keySet().stream())
                .distinct()
                .forEach(figure -> {
                    List<WriteJournal.Entry> entries = sent.getOrDefault(figure, List.of());
                    long min = entries.stream()
                            .filter(entry -> entry.outcome() == WriteJournal.Outcome.ACKNOWLEDGED)
                            .count();
                    long max = entries.stream()
                            .filter(entry -> entry.outcome() != WriteJournal.Outcome.REFUSED)
                            .count();
                    long counted = shown.getOrDefault(figure, 0L);
                    if (counted < min || counted > max) {
                        findings.add(new DrillFinding(
                                counted < min ? DrillFinding.Kind.LOST : DrillFinding.Kind.DOUBLED,
                                "The dashboard has " + figure + " at " + counted + ", and the log from " + min + " to "
                                        + max));
                    }
                });
        return findings;
    }

    /** A merged pair has one dashboard. An unmerged pair has two, which are added up. */
    private Map<String, Long> readDashboards() {
        Map<String, Long> shown = new HashMap<>();
        places.visited().stream()
                .map(id -> fleet.get("/v1/businesses/" + id)
                        .requireOk()
                        .json()
                        .get("id")
                        .asString())
                .distinct()
                .forEach(id -> {
                    JsonNode totals = fleet.get(
                                    "/v1/businesses/" + id + "/insights", "Authorization", "Bearer " + token)
                            .requireOk()
                            .json()
                            .get("totals");
                    FIGURES.forEach(figure -> shown.merge(
                            places.survivorOf(id) + " " + figure,
                            totals.get(figure).asLong(),
                            Long::sum));
                });
        return shown;
    }
}
