package org.vicinity.insights.highlights;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.insights.highlights.persistence.ReviewTextQuery;
import org.vicinity.insights.highlights.persistence.ReviewTextQuery.ReviewText;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.review.BlockRepository;

/**
 * Computes a place's highlights, and caches them for one version of the business. Every change to one of its reviews
 * raises that version.
 */
@Component
final class HighlightCache {
    private static final int MAX_REVIEWS = 500;
    private static final int MAX_CHARS = 150_000;
    private static final int MAX_CONCURRENT = 2;
    private static final Duration PERMIT_TIMEOUT = Duration.ofSeconds(3);

    /** @param blockedReviewers the reviewers whom the reader has blocked */
    private record CacheKey(BusinessId business, Set<UserId> blockedReviewers) {}

    private record CachedHighlights(long version, List<Highlight> highlights) {}

    private final BusinessReader businesses;
    private final ReviewTextQuery texts;
    private final PhraseFrequencyCache phraseFrequencyCache;
    private final BlockRepository blocks;
    private final Semaphore permits = new Semaphore(MAX_CONCURRENT, true);
    private final Cache<CacheKey, CachedHighlights> cache = Caffeine.newBuilder()
            .maximumSize(5_000)
            // Short, and on a timer, so that an erased review's quotation leaves memory even if nobody asks again.
            .expireAfterWrite(Duration.ofMinutes(1))
            .scheduler(Scheduler.systemScheduler())
            .build();

    HighlightCache(ShardRouter router, BusinessReader businesses) {
        this.businesses = businesses;
        this.texts = new ReviewTextQuery(router);
        this.phraseFrequencyCache = new PhraseFrequencyCache(texts);
        this.blocks = new BlockRepository(router);
    }

    List<Highlight> get(BusinessId id, Optional<UserId> reader) {
        Business business = businesses.getListed(id);
        CacheKey key = new CacheKey(
                business.id(),
                reader.map(user -> blocks.blockedReviewersOf(business.id(), user))
                        .orElse(Set.of()));
        return find(business, key).orElseGet(() -> {
            acquirePermit();
            try {
                // An earlier holder of the permit may have computed the same place.
                return find(business, key).orElseGet(() -> compute(business, key));
            } finally {
                permits.release();
            }
        });
    }

    private Optional<List<Highlight>> find(Business business, CacheKey key) {
        return Optional.ofNullable(cache.getIfPresent(key))
                .filter(found -> found.version() >= business.version())
                .map(CachedHighlights::highlights);
    }

    /** The reviews are read after the version, and so are at least as new. */
    private List<Highlight> compute(Business business, CacheKey key) {
        List<ReviewText> reviews = texts.newest(business.id(), key.blockedReviewers(), MAX_REVIEWS, MAX_CHARS);
        List<Highlight> highlights = reviews.size() < HighlightSelector.MIN_REVIEWERS
                ? List.of()
                : new HighlightSelector(business.id(), business.listing(), phraseFrequencyCache.get(business.listing()))
                        .select(reviews);
        cache.put(key, new CachedHighlights(business.version(), highlights));
        return highlights;
    }

    private void acquirePermit() {
        try {
            if (!permits.tryAcquire(PERMIT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new UnavailableException("Too many places' highlights are being worked out", null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException("The service is stopping", e);
        }
    }
}
