package org.vicinity.web.admin;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.HomeTown;
import org.vicinity.web.api.TownView;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.FlashMessage;
import org.vicinity.web.request.VisitorRequest;
import org.vicinity.web.site.SiteContent;

@RestController
final class HealthPageController {
    private static final String PAGE = "/admin/health";
    private static final List<Integer> RANGES = List.of(1, 6, 48);
    private static final Duration TOWN_TIMEOUT = Duration.ofSeconds(2);

    private final AlertThresholds thresholds = AlertThresholds.read(new ClassPathResource("alerts.yml"));
    private final SiteContent site;

    HealthPageController(SiteContent site) {
        this.site = site;
    }

    @GetMapping(PAGE)
    ResponseEntity<String> page(VisitorRequest v) {
        int hours = v.form().has("hours") ? v.form().number("hours") : 1;
        HealthReport range = health(v, hours);
        HealthReport lastHour = hours == 1 ? range : health(v, 1);
        return v.render(
                "admin/health",
                Map.of(
                        "hours", hours,
                        "ranges", RANGES,
                        "summary", HealthSummary.of(lastHour, thresholds).with(siteAlerts(v)),
                        "charts", new HealthCharts(range, thresholds).charts(),
                        "operations", lastHour.operations(),
                        "jobs", v.api().get(UrlBuilder.to("/v1/admin/jobs"), JobList.class)));
    }

    /** An htmx request stays on the page, which shows the run at its next refresh. */
    @PostMapping("/admin/jobs/{name}/run")
    ResponseEntity<String> run(VisitorRequest v, @PathVariable String name) {
        v.api().post(UrlBuilder.to("/v1/admin/jobs/{}/runs", name), null);
        return v.isHtmx()
                ? ResponseEntity.noContent().build()
                : v.redirect(v.form().page("back", PAGE) + "#jobs", FlashMessage.JOB_STARTING);
    }

    private Stream<HealthAlert> siteAlerts(VisitorRequest v) {
        Stream<HealthAlert> files = site.problems().stream()
                .map(problem -> HealthAlert.withinDay("A file of the site is refused", problem, ""));
        return Stream.concat(files, findTownAlert(v).stream());
    }

    /** Empty while search is down, since nothing is known then. */
    private static Optional<HealthAlert> findTownAlert(VisitorRequest v) {
        HomeTown home = v.homeTown();
        if (home.name().isEmpty()) {
            return Optional.empty();
        }
        return v.anonymous()
                .withTimeout(TOWN_TIMEOUT)
                .tryGet(home.url(), TownView.ListResponse.class)
                .filter(towns -> home.findAmong(towns).isEmpty())
                .map(towns -> HealthAlert.withinDay(
                        "No town called “" + home.name() + "” has places",
                        "The site opens in the largest town instead. Spell vicinity.site.town as the places’ addresses do.",
                        ""));
    }

    private static HealthReport health(VisitorRequest v, int hours) {
        return v.api().get(UrlBuilder.to("/v1/admin/health").with("hours", hours), HealthReport.class);
    }
}
