package org.vicinity.business.page;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.api.PhotoLinks;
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
    private final PhotoLinks links;
    private final Clock clock;

    BusinessPages(Businesses businesses, RedisPages redis, PhotoLinks links, Clock clock) {
        this.links = links;
        this.businesses = businesses;
        this.cache = new PageCache<>(redis, PageKind.BUSINESS, Business.class, MAX_HOT_PAGES);
        this.clock = clock;
    }

    BusinessPage get(BusinessId id, Instant at) {
        Business business = cache.get(id, () -> {
            Business stored = businesses.getListed(id);
            return new Versioned<>(stored.version(), stored);
        });
        return BusinessPage.of(business, at, links);
    }

    public BusinessPage of(Business business) {
        return BusinessPage.of(business, clock.instant(), links);
    }

    /** Drops any copy that is older than what is stored. */
    public void refresh(BusinessId id) {
        businesses.findAll(List.of(id)).forEach(business -> invalidate(id, business.version()));
    }

    /** Drops older copies after a write, so that the writer sees it on a reload. */
    public void invalidate(BusinessId id, long version) {
        cache.invalidate(id, version);
    }
}
