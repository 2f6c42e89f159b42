package org.vicinity.business.page;

import java.time.Clock;
import java.time.Instant;
import org.springframework.stereotype.Component;
import org.vicinity.pagecache.PageCache;
import org.vicinity.pagecache.PageKind;
import org.vicinity.pagecache.RedisPages;
import org.vicinity.pagecache.Versioned;
import org.vicinity.places.BusinessId;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Businesses;

/** What is cached is the business itself; whatever depends on the clock is worked out for each answer. */
@Component
public final class BusinessPages {
    private static final int MAX_HOT_PAGES = 20_000;

    private final Businesses businesses;
    private final PageCache<Business> cache;
    private final Clock clock;

    BusinessPages(Businesses businesses, RedisPages redis, Clock clock) {
        this.businesses = businesses;
        this.cache = new PageCache<>(redis, PageKind.BUSINESS, Business.class, MAX_HOT_PAGES);
        this.clock = clock;
    }

    BusinessPage get(BusinessId id, Instant at) {
        Business business = cache.get(id, () -> {
            Business stored = businesses.findListed(id).orElseThrow(id::notFound);
            return new Versioned<>(stored.version(), stored);
        });
        return BusinessPage.of(business, at);
    }

    /** The page of a business that was just written. Older copies are dropped, so the writer sees it on a reload. */
    public BusinessPage afterWrite(Business business) {
        cache.invalidate(business.id(), business.version());
        return BusinessPage.of(business, clock.instant());
    }
}
