package org.vicinity.web.admin;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.vicinity.web.chart.ChartUnit;
import org.vicinity.web.format.DisplayFormat;

/**
 * The fleet's current health. A fleet with missing metrics is never reported as healthy.
 *
 * @param alerts urgent ones first
 * @param backup the age of the last backup, as text
 */
public record HealthSummary(List<HealthReport.MetricSeries> servers, List<HealthAlert> alerts, String backup) {
    private static final List<String> ALWAYS_MEASURED = List.of(
            "server_up",
            "outbox_age_seconds",
            "projection_lag_seconds",
            "dead_letters",
            "queue_age_seconds",
            "moving_buckets");

    public enum Level {
        WELL,
        UNKNOWN,
        TODAY,
        NOW
    }

    /** @param hour the last hour, whose steps are fine enough for the rules' windows */
    static HealthSummary of(HealthReport hour, AlertThresholds thresholds) {
        DataAlertRules data = new DataAlertRules(hour, thresholds);
        List<HealthAlert> alerts = Stream.of(
                        data.serverAlerts(),
                        new RequestAlertRules(hour, thresholds).alerts(),
                        data.alerts(),
                        missingMetricAlerts(hour, data))
                .flatMap(found -> found)
                .sorted(Comparator.comparing(HealthAlert::urgent).reversed())
                .toList();
        return new HealthSummary(hour.all("server_up"), alerts, backup(hour));
    }

    /** Adds alerts that are not urgent. */
    HealthSummary with(Stream<HealthAlert> more) {
        return new HealthSummary(servers, Stream.concat(alerts.stream(), more).toList(), backup);
    }

    public Level level() {
        if (alerts.stream().anyMatch(HealthAlert::urgent)) {
            return Level.NOW;
        }
        if (servers.stream().allMatch(server -> server.latest() == null)) {
            return Level.UNKNOWN;
        }
        return alerts.isEmpty() ? Level.WELL : Level.TODAY;
    }

    public String headline() {
        String things = DisplayFormat.count(alerts.size(), "thing") + (alerts.size() == 1 ? " needs" : " need");
        return switch (level()) {
            case WELL -> "All is well";
            case UNKNOWN -> "No reading in the last minute";
            case TODAY -> things + " attention within a day";
            case NOW -> things + " attention";
        };
    }

    /** Reported only while every server is up, since one that is down explains the gap. */
    private static Stream<HealthAlert> missingMetricAlerts(HealthReport hour, DataAlertRules data) {
        List<String> missing = ALWAYS_MEASURED.stream()
                .filter(figure -> hour.all(figure).stream().allMatch(series -> series.latest() == null))
                .toList();
        return missing.isEmpty()
                        || missing.contains("server_up")
                        || data.serverAlerts().findAny().isPresent()
                ? Stream.empty()
                : Stream.of(HealthAlert.withinDay(
                        "Not measured: " + String.join(", ", missing),
                        "A fault there would go unseen. For the cause, read",
                        "logs operations-service"));
    }

    private static String backup(HealthReport hour) {
        List<HealthReport.MetricSeries> ages = hour.all("backup_age_seconds");
        if (ages.isEmpty()) {
            return "No backup is recorded";
        }
        Double age = ages.get(0).latest();
        return age == null ? "The last backup’s age is unknown" : "Backed up " + ChartUnit.SECONDS.format(age) + " ago";
    }
}
