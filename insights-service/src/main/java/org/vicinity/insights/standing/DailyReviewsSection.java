package org.vicinity.insights.standing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.stereotype.Component;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.insights.dashboard.DashboardBuilder;
import org.vicinity.insights.dashboard.DashboardScope;
import org.vicinity.insights.dashboard.DashboardSection;
import org.vicinity.insights.standing.persistence.ReviewsByDayQuery;
import org.vicinity.insights.standing.persistence.ReviewsByDayQuery.ReviewDay;
import org.vicinity.store.business.Business;

/**
 * Adds daily reviews, ratings and replies to the dashboard. It caches a place's whole history until its version
 * changes, so any range of dates costs no further query.
 */
@Component
final class DailyReviewsSection implements DashboardSection {
    private static final int MAX_CACHED_DAYS = 200_000;

    /**
     * A place with more reviews than this is expensive to count and changes often, so its history may be stale by up to
     * {@link #MAX_STALENESS}.
     */
    private static final int MANY_REVIEWS = 1_000;

    private static final Duration REFRESH_AFTER = Duration.ofSeconds(15);
    private static final Duration MAX_STALENESS = Duration.ofSeconds(30);

    private record CacheKey(BusinessId business, ZoneId zone) {}

    /** @param refreshing set by the one caller that recounts, while the others keep using this entry */
    private record ReviewHistory(
            long version, Instant readAt, boolean large, List<ReviewDay> days, AtomicBoolean refreshing) {}

    private final ReviewsByDayQuery reviews;
    private final Clock clock;
    private final Cache<CacheKey, ReviewHistory> cache = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_DAYS)
            .weigher((CacheKey key, ReviewHistory history) -> 5 + history.days().size())
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    DailyReviewsSection(ShardRouter router, Clock clock) {
        this.reviews = new ReviewsByDayQuery(router);
        this.clock = clock;
    }

    @Override
    public void fill(DashboardScope scope, DashboardBuilder builder) {
        List<ReviewDay> days =
                historyOf(scope.business(), new CacheKey(scope.business().id(), scope.zone()));
        long stars = 0;
        long count = 0;
        long replied = 0;
        int next = 0;
        for (LocalDate date = scope.from(); !date.isAfter(scope.to()); date = date.plusDays(1)) {
            for (; next < days.size() && !days.get(next).date().isAfter(date); next++) {
                ReviewDay day = days.get(next);
                stars += day.stars();
                count += day.reviews();
                if (day.date().equals(date)) {
                    builder.add(DashboardBuilder.Measure.REVIEWS, date, day.reviews());
                    replied += day.replied();
                }
            }
            if (count > 0) {
                builder.rating(date, (double) stars / count);
            }
        }
        builder.replied(replied);
    }

    private List<ReviewDay> historyOf(Business business, CacheKey key) {
        Instant now = clock.instant();
        ReviewHistory history = cache.getIfPresent(key);
        if (history != null && (history.version() >= business.version() || mayServeStale(history, now))) {
            return history.days();
        }
        if (business.histogram().rating().reviewCount() > MANY_REVIEWS) {
            // Concurrent cache misses wait for a single count.
            return cache.asMap()
                    .compute(key, (same, found) -> found == null || found.equals(history) ? read(business, now) : found)
                    .days();
        }
        ReviewHistory fresh = read(business, now);
        cache.put(key, fresh);
        return fresh.days();
    }

    private ReviewHistory read(Business business, Instant now) {
        List<ReviewDay> days = reviews.of(business.id(), business.locality().zone());
        boolean large = days.stream().mapToInt(ReviewDay::reviews).sum() > MANY_REVIEWS;
        return new ReviewHistory(business.version(), now, large, days, new AtomicBoolean());
    }

    private static boolean mayServeStale(ReviewHistory history, Instant now) {
        return history.large()
                && now.isBefore(history.readAt().plus(MAX_STALENESS))
                && (now.isBefore(history.readAt().plus(REFRESH_AFTER))
                        || history.refreshing().getAndSet(true));
    }
}
