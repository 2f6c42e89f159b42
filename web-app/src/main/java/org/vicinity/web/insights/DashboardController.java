package org.vicinity.web.insights;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import org.springframework.http.CacheControl;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.Api;
import org.vicinity.web.api.Business;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Problem;
import org.vicinity.web.visit.Visitor;

@RestController
final class DashboardController {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /** A range that is refused is explained above the usual one's figures. */
    @GetMapping("/biz/{id}/insights")
    ResponseEntity<String> dashboard(Visitor v, @PathVariable String id) {
        Api api = v.api().within(PATIENCE);
        Business business = api.business(id);
        LocalDate today = today(v, business);
        try {
            return v.show("insights/dashboard", model(v, api, business, Period.of(v.form(), today)));
        } catch (Problem problem) {
            if (problem.status() != 400 || v.scripted()) {
                throw problem;
            }
            return v.showRefused(problem, "insights/dashboard", model(v, api, business, Period.usual(today)));
        }
    }

    @GetMapping("/biz/{id}/insights.csv")
    ResponseEntity<byte[]> csv(Visitor v, @PathVariable String id) {
        Api api = v.api().within(PATIENCE);
        Business business = api.business(id);
        Period period = Period.of(v.form(), today(v, business));
        String name = "insights-" + period.from() + "-to-" + period.to() + ".csv";
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(name).build().toString())
                .cacheControl(CacheControl.noStore())
                .body(api.bytes(link(business, period).with("format", "csv")));
    }

    private static Map<String, ?> model(Visitor v, Api api, Business business, Period period) {
        Figures figures = api.get(link(business, period), Figures.class);
        Optional<Figures> earlier =
                api.getIfPossible(link(business, new Period(figures.from(), figures.to()).before()), Figures.class);
        return Map.of(
                "board",
                new Dashboard(
                        business,
                        figures,
                        earlier.orElse(null),
                        Measure.named(v.form().text("show"))),
                "today",
                today(v, business));
    }

    private static Link link(Business business, Period period) {
        return period.addedTo(Link.to("/v1/businesses/{}/insights", business.id()));
    }

    private static LocalDate today(Visitor v, Business business) {
        return LocalDate.ofInstant(v.now(), business.timezone());
    }
}
