package org.vicinity.maintenance;

import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.springframework.kafka.core.KafkaAdmin;
import org.vicinity.activity.ActivityLag;
import org.vicinity.database.outbox.Outbox;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.events.Projection;
import org.vicinity.events.consuming.DeadLetterQueue;
import org.vicinity.events.consuming.ProjectionBacklog;
import org.vicinity.indexing.LocationIndexer;
import org.vicinity.searchindex.PlaceIndex;

/** Measures how many events each projection is behind PostgreSQL, and waits for projections to catch up. */
public final class ProjectionLag implements AutoCloseable {
    private static final ProgressWait WAIT = ProgressWait.DEFAULT.withAdvice(
            "Nothing is lost: what was stored will show by itself, and the command is safe to repeat. See `vicinity status`.");

    private final ShardRouter router;
    private final PlaceIndex index;
    private final Admin kafka;

    public ProjectionLag(ShardRouter router, KafkaAdmin settings, PlaceIndex index) {
        this.router = router;
        this.index = index;
        this.kafka = Admin.create(settings.getConfigurationProperties());
    }

    public long deadLetters() {
        return DeadLetterQueue.count(kafka);
    }

    public ProjectionBacklog backlogOf(Projection projection) {
        return new ProjectionBacklog(kafka, projection);
    }

    /**
     * Unsent outbox rows count towards every projection. Backlogs are read in the order in which events flow, so all
     * zeros means that every earlier write has reached every projection.
     */
    public Map<Projection, Long> measure() {
        Map<Projection, Long> behind = new EnumMap<>(Projection.class);
        for (Projection projection : Projection.values()) {
            long unsent = outboxes().stream()
                    .mapToLong(outbox -> outbox.backlog().rows())
                    .sum();
            behind.put(projection, unsent + new ProjectionBacklog(kafka, projection).remaining());
        }
        return behind;
    }

    /**
     * The lag of the activity pipeline's two stages, in order. The pipeline is separate from the projections of
     * PostgreSQL.
     */
    public List<ActivityLag> activityLag() {
        return List.of(ActivityLag.ofRaw(kafka), ActivityLag.ofCounted(kafka));
    }

    /** How many activity records are not yet counted. Zero means that all earlier ones are in the figures. */
    public long uncounted() {
        return ActivityLag.ofRaw(kafka).remaining()
                + ActivityLag.ofCounted(kafka).remaining();
    }

    /** Returns once all activity that Kafka held before the call is in the figures. */
    public void awaitCounted() {
        WAIT.awaitZero("the insights-service", WAIT.retry(() -> ActivityLag.ofRaw(kafka))::remaining);
        WAIT.awaitZero("the insights-service", WAIT.retry(() -> ActivityLag.ofCounted(kafka))::remaining);
    }

    /** Returns once screening has processed everything written before the call. */
    public void awaitScreened() {
        awaitOutboxes();
        await("the moderation-service", Projection.SCREENING);
    }

    /** Returns once everything written before the call shows on pages and in search. Later writes do not delay it. */
    public void awaitVisible() {
        awaitIndexed();
        await("the cache-invalidator", Projection.PAGE_CACHE);
        WAIT.retry(() -> {
            new LocationIndexer(router, index).catchUp();
            index.refresh();
            return true;
        });
    }

    /**
     * Returns once the ratings, the index and the users' review lists have applied everything written before the call.
     */
    public void awaitApplied() {
        awaitIndexed();
        await("the review-service", Projection.USER_REVIEWS);
    }

    /** Returns once every projection has consumed what was in Kafka before the call. */
    public void awaitConsumed() {
        for (Projection projection : Projection.values()) {
            await("the consumer of " + projection.id(), projection);
        }
    }

    private void awaitIndexed() {
        awaitOutboxes();
        await("the rating-aggregator", Projection.RATINGS);
        awaitOutboxes();
        await("the indexer", Projection.SEARCH_INDEX);
    }

    @Override
    public void close() {
        kafka.close(Duration.ZERO);
    }

    private void awaitOutboxes() {
        for (Outbox outbox : WAIT.retry(this::outboxes)) {
            long lastId = WAIT.retry(outbox::backlog).lastId();
            WAIT.awaitZero("the outbox-relay", () -> outbox.backlogUpTo(lastId).rows());
        }
    }

    private List<Outbox> outboxes() {
        router.refresh();
        return router.all().stream().map(Outbox::new).toList();
    }

    private void await(String worker, Projection projection) {
        WAIT.awaitZero(worker, WAIT.retry(() -> backlogOf(projection))::remaining);
    }
}
