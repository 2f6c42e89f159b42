package org.vicinity.moderation.screening;

import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.events.AccountChanged;
import org.vicinity.events.Event;
import org.vicinity.events.Projection;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.consuming.EventHandler;
import org.vicinity.moderation.closure.ClosingRemarks;
import org.vicinity.store.review.Writings;
import org.vicinity.store.shard.Databases;

@Component
final class ScreeningUpdates implements EventHandler {
    private final Databases databases;
    private final Screener screener;
    private final Suspensions suspensions;
    private final ClosingRemarks remarks;

    ScreeningUpdates(Databases databases, Screener screener, Suspensions suspensions, ClosingRemarks remarks) {
        this.remarks = remarks;
        this.databases = databases;
        this.screener = screener;
        this.suspensions = suspensions;
    }

    @Override
    public Projection projection() {
        return Projection.SCREENING;
    }

    @Override
    public void handle(List<Event> events) {
        databases
                .byShard(Event.only(ReviewChanged.class, events), ReviewChanged::businessId)
                .forEach((shard, some) -> screener.screen(
                        shard,
                        Writings.unscreenedAmong(
                                shard,
                                some.stream().map(ReviewChanged::reviewId).toList())));
        remarks.follow(Event.only(ReviewChanged.class, events));
        Event.only(AccountChanged.class, events).forEach(event -> suspensions.enforce(event.userId()));
    }
}
