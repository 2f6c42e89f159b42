package org.vicinity.pagecache;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.vicinity.pagecache.RedisPages.Advice;
import org.vicinity.pagecache.RedisPages.Lookup;
import org.vicinity.places.Outage;

/** Reads through Redis to the store. A Redis that fails is a miss; a store that fails is covered by an expired copy. */
final class SharedPages<T> {
    private static final Logger LOG = LoggerFactory.getLogger(SharedPages.class);
    private static final Duration POLL = Duration.ofMillis(10);
    private static final int POLLS = 5;

    private final RedisPages redis;
    private final PageForm<T> form;

    /** @param cold Redis had no trace of anyone else asking for it */
    record Loaded<P>(long version, Served<P> served, boolean cold) {
        static <P> Loaded<P> stored(Versioned<P> page, boolean cold) {
            return new Loaded<>(page.version(), new Served<>(page.page(), Served.Source.STORE), cold);
        }
    }

    SharedPages(RedisPages redis, PageForm<T> form) {
        this.redis = redis;
        this.form = form;
    }

    Loaded<T> get(String key, long minVersion, Supplier<Versioned<T>> store) {
        Lookup found = lookUp(key);
        if (found == null) {
            return Loaded.stored(store.get(), false);
        }
        Versioned<String> copy = found.copy() == null || found.copy().version() < minVersion ? null : found.copy();
        if (copy != null && found.advice() != Advice.REFILL) {
            return decode(copy);
        }
        Versioned<T> loaded;
        try {
            loaded = store.get();
        } catch (Outage e) {
            if (copy == null) {
                throw e;
            }
            return decode(copy);
        }
        redis.fill(key, new Versioned<>(loaded.version(), form.write().apply(loaded.page())));
        return Loaded.stored(loaded, found.advice() == Advice.REFILL && found.copy() == null);
    }

    /** Only a head start: the cache invalidator does the same from the outbox, and repeats it until it works. */
    void invalidate(String key, long version) {
        try {
            redis.invalidate(Map.of(key, version));
        } catch (Outage e) {
            LOG.debug("Going on without Redis", e);
        }
    }

    private @Nullable Lookup lookUp(String key) {
        try {
            Lookup found = redis.read(key);
            for (int i = 0; i < POLLS && found.advice() == Advice.WAIT_FOR_REFILL && found.copy() == null; i++) {
                LockSupport.parkNanos(POLL.toNanos());
                found = redis.read(key);
            }
            return found;
        } catch (Outage e) {
            LOG.debug("Reading past Redis", e);
            return null;
        }
    }

    private Loaded<T> decode(Versioned<String> copy) {
        return new Loaded<>(copy.version(), new Served<>(form.read().apply(copy.page()), Served.Source.REDIS), false);
    }
}
