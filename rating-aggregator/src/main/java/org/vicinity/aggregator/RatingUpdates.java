package org.vicinity.aggregator;

import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.events.Event;
import org.vicinity.events.Projection;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.consuming.EventHandler;
import org.vicinity.store.rating.RatingLedger;
import org.vicinity.store.shard.Databases;

@Component
final class RatingUpdates implements EventHandler {
    private final RatingLedger ledger;

    RatingUpdates(Databases databases) {
        this.ledger = new RatingLedger(databases);
    }

    @Override
    public Projection projection() {
        return Projection.RATINGS;
    }

    @Override
    public void handle(List<Event> events) {
        ledger.settle(Event.only(ReviewChanged.class, events));
    }
}
