package org.vicinity.aggregator;

import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.aggregator.persistence.StarCountUpdater;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.Event;
import org.vicinity.events.Projection;
import org.vicinity.events.ReviewChanged;
import org.vicinity.events.consuming.EventHandler;

/** Recounts a business's stars when one of its reviews has changed. */
@Component
final class RatingEventHandler implements EventHandler {
    private final StarCountUpdater ratings;

    RatingEventHandler(ShardRouter router) {
        this.ratings = new StarCountUpdater(router);
    }

    @Override
    public Projection projection() {
        return Projection.RATINGS;
    }

    @Override
    public void handle(List<Event> events) {
        ratings.recount(Event.only(ReviewChanged.class, events));
    }
}
