package org.vicinity.web.account;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.web.api.NotificationPage;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.request.FlashMessage;
import org.vicinity.web.request.VisitorRequest;

/** The notifications page, from which a user also appeals against a decision. */
@RestController
final class NotificationPageController {
    @GetMapping("/me/notifications")
    ResponseEntity<String> notifications(VisitorRequest v) {
        UrlBuilder url =
                UrlBuilder.to("/v1/me/notifications").with("cursor", v.form().text("cursor"));
        NotificationPage notificationPage = v.api().get(url, NotificationPage.class);
        Map<String, String> names =
                v.anonymous().namesOf(notificationPage.notifications().stream().map(NotificationPage.Item::businessId));
        return v.render("account/notifications", Map.of("notificationPage", notificationPage, "names", names));
    }

    @PostMapping("/me/notifications")
    ResponseEntity<String> markRead(VisitorRequest v) {
        v.api().post(UrlBuilder.to("/v1/me/notifications/read"), null);
        return v.redirect("/me/notifications");
    }

    @PostMapping("/decisions/{id}/appeal")
    ResponseEntity<String> appeal(VisitorRequest v, @PathVariable String id) {
        v.api()
                .post(
                        UrlBuilder.to("/v1/decisions/{}/appeal", id),
                        Map.of("reason", v.form().text("reason")));
        return v.redirect("/me/notifications", FlashMessage.APPEALED);
    }
}
