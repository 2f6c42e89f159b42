package org.vicinity.account.notification;

import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.events.Event;
import org.vicinity.events.NoticeGiven;
import org.vicinity.events.Projection;
import org.vicinity.events.consuming.EventHandler;
import org.vicinity.store.member.Notifications;

@Component
final class NoticeUpdates implements EventHandler {
    private final Notifications notifications;

    NoticeUpdates(Notifications notifications) {
        this.notifications = notifications;
    }

    @Override
    public Projection projection() {
        return Projection.NOTIFICATIONS;
    }

    @Override
    public void handle(List<Event> events) {
        Event.only(NoticeGiven.class, events).forEach(notifications::add);
    }
}
