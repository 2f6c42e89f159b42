package org.vicinity.pagecache;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.vicinity.pagecache.RedisPages.Advice;
import org.vicinity.pagecache.RedisPages.Lookup;
import org.vicinity.places.BusinessId;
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
        Versioned<String> copy = copyIn(found, minVersion);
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
        redis.fill(Map.of(key, encode(loaded)));
        return Loaded.stored(loaded, isCold(found));
    }

    /**
     * The same for many, in one question to Redis and one to the store. It leaves out what the store does, and what another caller
     * is filling.
     */
    Map<BusinessId, Loaded<T>> findAll(PageKind kind, Map<BusinessId, Long> minVersions, PageCache.Store<T> store) {
        List<BusinessId> ids = List.copyOf(minVersions.keySet());
        Map<BusinessId, Loaded<T>> pages = new HashMap<>();
        List<Lookup> lookups;
        try {
            lookups = redis.read(ids.stream().map(kind::key).toList());
        } catch (Outage e) {
            LOG.debug("Reading past Redis", e);
            store.findAll(ids).forEach((id, page) -> pages.put(id, Loaded.stored(page, false)));
            return pages;
        }
        Map<BusinessId, Lookup> missing = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            BusinessId id = ids.get(i);
            Lookup found = lookups.get(i);
            Versioned<String> copy = copyIn(found, Objects.requireNonNull(minVersions.get(id)));
            if (copy != null && found.advice() != Advice.REFILL) {
                pages.put(id, decode(copy));
            } else if (found.advice() != Advice.WAIT_FOR_REFILL) {
                missing.put(id, found);
            }
        }
        if (!missing.isEmpty()) {
            pages.putAll(refill(kind, missing, store));
        }
        return pages;
    }

    private Map<BusinessId, Loaded<T>> refill(
            PageKind kind, Map<BusinessId, Lookup> missing, PageCache.Store<T> store) {
        Map<BusinessId, Versioned<T>> stored = store.findAll(missing.keySet());
        Map<BusinessId, Loaded<T>> pages = new HashMap<>();
        Map<String, Versioned<String>> fills = new HashMap<>();
        missing.forEach((id, found) -> {
            Versioned<T> page = stored.get(id);
            if (page != null) {
                fills.put(kind.key(id), encode(page));
                pages.put(id, Loaded.stored(page, isCold(found)));
            } else if (isCold(found)) {
                // Or whoever asks for it next would wait for this caller.
                fills.put(kind.key(id), RedisPages.GIVEN_UP);
            }
        });
        redis.fill(fills);
        return pages;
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
            Lookup found = redis.read(List.of(key)).get(0);
            for (int i = 0; i < POLLS && found.advice() == Advice.WAIT_FOR_REFILL && found.copy() == null; i++) {
                LockSupport.parkNanos(POLL.toNanos());
                found = redis.read(List.of(key)).get(0);
            }
            return found;
        } catch (Outage e) {
            LOG.debug("Reading past Redis", e);
            return null;
        }
    }

    private static @Nullable Versioned<String> copyIn(Lookup found, long minVersion) {
        return found.copy() == null || found.copy().version() < minVersion ? null : found.copy();
    }

    private static boolean isCold(Lookup found) {
        return found.advice() == Advice.REFILL && found.copy() == null;
    }

    private Versioned<String> encode(Versioned<T> page) {
        return new Versioned<>(page.version(), form.write().apply(page.page()));
    }

    private Loaded<T> decode(Versioned<String> copy) {
        return new Loaded<>(copy.version(), new Served<>(form.read().apply(copy.page()), Served.Source.REDIS), false);
    }
}
