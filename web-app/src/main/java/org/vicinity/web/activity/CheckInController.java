package org.vicinity.web.activity;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Problem;
import org.vicinity.web.visit.Visitor;
import org.vicinity.web.wording.Words;

@RestController
final class CheckInController {
    private static final Duration PATIENCE = Duration.ofSeconds(8);
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,9}) s(?=\\.$)");

    /** The position comes in the form's body, so that no address bar or log holds it. */
    @PostMapping("/biz/{id}/check-in")
    ResponseEntity<String> checkIn(Visitor v, @PathVariable String id) {
        Map<String, Double> position =
                Map.of("lat", number(v, "lat"), "lng", number(v, "lng"), "accuracy_m", number(v, "accuracy_m"));
        try {
            v.api().within(PATIENCE).post(Link.to("/v1/businesses/{}/check-ins", id), position);
        } catch (Problem refused) {
            throw plainly(refused);
        }
        return v.scripted() ? v.show("activity/checkedIn", Map.of()) : v.goTo("/me/check-ins");
    }

    @GetMapping("/me/check-ins")
    ResponseEntity<String> mine(Visitor v) {
        Link list = Link.to("/v1/me/check-ins").with("cursor", v.form().text("cursor"));
        return v.show(
                "activity/checkIns", Map.of("batch", v.api().within(PATIENCE).get(list, CheckIns.class)));
    }

    /** The API speaks of fields and seconds. */
    private static Problem plainly(Problem refused) {
        return switch (refused.status()) {
            case 422 -> new Problem(422, "You are too far away. You can check in within 200 m of a place.");
            case 429 ->
                new Problem(
                        429,
                        SECONDS.matcher(refused.sentence())
                                .replaceFirst(
                                        seconds -> roughly(Duration.ofSeconds(Long.parseLong(seconds.group(1))))));
            case 502, 503, 504 -> new Problem(503, "Checking in is not possible just now. Try again shortly.");
            default -> refused;
        };
    }

    /** Rounded up, so that trying then works. */
    private static String roughly(Duration wait) {
        long minutes = wait.plusSeconds(59).toMinutes();
        return minutes <= 90 ? Words.count(minutes, "minute") : Words.count((minutes + 59) / 60, "hour");
    }

    private static double number(Visitor v, String field) {
        String text = v.form().text(field);
        if (!text.matches("-?\\d{1,9}(\\.\\d{1,20})?")) {
            throw Problem.invalid(field + " must be a number");
        }
        return Double.parseDouble(text);
    }
}
