package org.vicinity.insights.actions;

import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.activity.ActivityRecorder;
import org.vicinity.activity.ActivityTopics;
import org.vicinity.activity.VisitorAction;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.chassis.api.IdempotentRequest;
import org.vicinity.database.idempotency.IdempotencyKeys;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.NameSuggester;
import org.vicinity.errors.TextValidator;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Digests;
import org.vicinity.identity.IdempotencyKey;
import org.vicinity.insights.counting.ActivityTopicAdmin;
import org.vicinity.insights.nearby.persistence.BusinessSummary;
import org.vicinity.store.business.BusinessReader;

/**
 * Records a visitor's action, and responds only once Kafka has acknowledged it. With an idempotency key, the action's
 * id and time are stored first. A retry sends the same action again, since the first send may have failed, and the
 * topology drops the duplicate.
 */
@RestController
final class ActionController {
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(4);
    private static final int MAX_VISIT_ID_LENGTH = 200;
    private static final int MAX_QUERY_LENGTH = 255;

    private final ShardRouter router;
    private final BusinessReader businesses;
    private final IdempotencyKeys idempotency;
    private final ActivityRecorder recorder;
    private final ActivityTopicAdmin topics;
    private final Clock clock;

    record ActionRequest(
            @Nullable String kind,
            @Nullable String visitId,
            @Nullable String query) {}

    record ActionResponse(BusinessId businessId, LocalDate date) {}

    /** The values that are stored under an idempotency key, so that a retry produces the same action. */
    record ActionStamp(long id, BusinessId business, Instant at, LocalDate day) {}

    ActionController(
            ShardRouter router,
            BusinessReader businesses,
            ActivityRecorder recorder,
            ActivityTopicAdmin topics,
            Clock clock) {
        this.router = router;
        this.businesses = businesses;
        this.idempotency = new IdempotencyKeys(router);
        this.recorder = recorder;
        this.topics = topics;
        this.clock = clock;
    }

    @EventListener(ApplicationReadyEvent.class)
    void prepare() {
        recorder.warmUp();
    }

    @PostMapping("/v1/businesses/{id}/actions")
    @ResponseStatus(HttpStatus.ACCEPTED)
    ActionResponse record(@PathVariable BusinessId id, @RequestBody ActionRequest body, IdempotentRequest request) {
        VisitorAction.Kind kind = NameSuggester.parseEnum(
                "kind", TextValidator.line("kind", body.kind(), MAX_QUERY_LENGTH), VisitorAction.Kind.class);
        long visit = VisitorAction.hashVisitId(TextValidator.line("visit_id", body.visitId(), MAX_VISIT_ID_LENGTH));
        String query = TextValidator.optionalLine("query", body.query(), MAX_QUERY_LENGTH);
        IdempotencyKey key =
                request.key("visit " + Long.toHexString(visit), kind + " " + Objects.requireNonNullElse(query, ""));

        ActionStamp fresh = createStamp(id, key);
        if (topics.isKafkaDown()) {
            throw new UnavailableException("Kafka is not answering", null);
        }
        ActionStamp stamp = key == null ? fresh : storeIfAbsent(key, fresh);
        String hash = kind == VisitorAction.Kind.VIEW ? SearchTerm.hashOfText(query) : null;
        recorder.deliver(
                List.of(new VisitorAction(stamp.id(), visit, stamp.business(), kind, stamp.at(), stamp.day(), hash)),
                SEND_TIMEOUT);
        return new ActionResponse(stamp.business(), stamp.day());
    }

    private ActionStamp createStamp(BusinessId id, @Nullable IdempotencyKey key) {
        BusinessSummary summary = BusinessSummary.find(router, id).orElse(null);
        BusinessId target = summary == null ? businesses.resolveCanonicalId(id) : id;
        if (summary == null) {
            summary = BusinessSummary.find(router, target).orElseThrow(id::notFound);
        }
        Instant now = clock.instant();
        // Derived from the request, so that a retry that a merge sends to another shard is still a duplicate.
        long actionId = key == null
                ? ThreadLocalRandom.current().nextLong()
                : ByteBuffer.wrap(Digests.sha256(key.key(), key.fingerprint())).getLong();
        return new ActionStamp(actionId, target, now, LocalDate.ofInstant(now, summary.zone()));
    }

    /**
     * Returns the stamp first stored under the key. A key near or past the 48-hour deduplication window counts as new,
     * since the topology may have forgotten its action.
     */
    private ActionStamp storeIfAbsent(IdempotencyKey key, ActionStamp fresh) {
        ActionStamp first = idempotency.onShardOf(fresh.business(), key, ActionStamp.class, sql -> fresh);
        return first.at()
                        .plus(ActivityTopics.DEDUPLICATION_WINDOW.minusHours(1))
                        .isBefore(fresh.at())
                ? fresh
                : first;
    }
}
