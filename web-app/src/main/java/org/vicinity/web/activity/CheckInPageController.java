package org.vicinity.web.activity;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.format.SiteFormat;
import org.vicinity.web.request.VisitorRequest;

@RestController
final class CheckInPageController {
    private static final Duration TIMEOUT = Duration.ofSeconds(8);
    private static final int RANGE_METRES = 200;
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,9}) s(?=\\.$)");

    /** The position is in the form body, so that it never appears in an address bar or a log. */
    @PostMapping("/biz/{id}/check-in")
    ResponseEntity<String> checkIn(VisitorRequest v, @PathVariable String id) {
        Map<String, Double> position =
                Map.of("lat", number(v, "lat"), "lng", number(v, "lng"), "accuracy_m", number(v, "accuracy_m"));
        try {
            v.api().withTimeout(TIMEOUT).post(UrlBuilder.to("/v1/businesses/{}/check-ins", id), position);
        } catch (ProblemException refused) {
            throw rewordForVisitor(refused, v.format());
        }
        return v.isHtmx() ? v.render("activity/checkedIn", Map.of()) : v.redirect("/me/check-ins");
    }

    @GetMapping("/me/check-ins")
    ResponseEntity<String> mine(VisitorRequest v) {
        UrlBuilder list =
                UrlBuilder.to("/v1/me/check-ins").with("cursor", v.form().text("cursor"));
        return v.render(
                "activity/checkIns",
                Map.of("checkInPage", v.api().withTimeout(TIMEOUT).get(list, CheckInPage.class)));
    }

    /** Rewords the API's errors, which mention fields and seconds, for the visitor. */
    private static ProblemException rewordForVisitor(ProblemException refused, SiteFormat format) {
        return switch (refused.status()) {
            case 422 ->
                new ProblemException(
                        422,
                        "You are too far away. You can check in within " + format.distance(RANGE_METRES)
                                + " of a place.");
            case 429 ->
                new ProblemException(
                        429,
                        SECONDS.matcher(refused.userMessage())
                                .replaceFirst(
                                        seconds -> formatWait(Duration.ofSeconds(Long.parseLong(seconds.group(1))))));
            case 502, 503, 504 -> new ProblemException(503, "Checking in is not possible just now. Try again shortly.");
            default -> refused;
        };
    }

    /** Rounded up, so that a retry after that time succeeds. */
    private static String formatWait(Duration wait) {
        long minutes = wait.plusSeconds(59).toMinutes();
        return minutes <= 90
                ? DisplayFormat.count(minutes, "minute")
                : DisplayFormat.count((minutes + 59) / 60, "hour");
    }

    private static double number(VisitorRequest v, String field) {
        String text = v.form().text(field);
        if (!text.matches("-?\\d{1,9}(\\.\\d{1,20})?")) {
            throw ProblemException.invalid(field + " must be a number");
        }
        return Double.parseDouble(text);
    }
}
