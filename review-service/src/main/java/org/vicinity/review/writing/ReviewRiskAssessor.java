package org.vicinity.review.writing;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.identity.BusinessId;
import org.vicinity.store.member.CurrentUser;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.store.review.HoldReason;
import org.vicinity.store.review.ReviewRisk;
import org.vicinity.tokens.RequestOrigin;

/** Collects the reasons for holding a review, from its author's account and the request's origin. */
@Component
final class ReviewRiskAssessor {
    private static final Duration NEW_ACCOUNT_AGE = Duration.ofDays(1);
    private static final PersistentRateLimiter.RateLimit BURST_LIMIT =
            new PersistentRateLimiter.RateLimit("reviews", 15, Duration.ofHours(1), "");

    private final CurrentUserResolver users;
    private final PersistentRateLimiter rateLimiter;
    private final SignedClientInfoVerifier origins;
    private final Clock clock;
    private final boolean enabled;

    ReviewRiskAssessor(
            CurrentUserResolver users,
            PersistentRateLimiter rateLimiter,
            SignedClientInfoVerifier origins,
            Clock clock,
            @Value("${vicinity.limits.enabled:true}") boolean enabled) {
        this.users = users;
        this.rateLimiter = rateLimiter;
        this.origins = origins;
        this.clock = clock;
        this.enabled = enabled;
    }

    ReviewRisk assess(CurrentUser author, BusinessId business, @Nullable String originHeader) {
        if (!enabled) {
            return ReviewRisk.NONE;
        }
        RequestOrigin origin = origins.read(originHeader);
        Map<HoldReason, Boolean> signals = Map.of(
                HoldReason.NEW_ACCOUNT,
                !author.operator() && author.since().plus(NEW_ACCOUNT_AGE).isAfter(clock.instant()),
                HoldReason.UNVERIFIED,
                !author.verified(),
                HoldReason.LIMITER_DOWN,
                !origin.counted(),
                // Counted once for each business, so that edits and retries add nothing.
                HoldReason.USER_BURST,
                rateLimiter
                        .acquireOrGetWait(BURST_LIMIT, author.id(), business.value())
                        .isPresent(),
                HoldReason.FLAGGED_ADDRESS,
                users.reviewsFromFlaggedAddress(author.id(), origin.address()) || origin.flagged());
        return new ReviewRisk(
                signals.entrySet().stream()
                        .filter(Map.Entry::getValue)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()),
                origin.address());
    }
}
