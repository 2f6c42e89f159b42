package org.vicinity.pagecache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.vicinity.pagecache.SharedPages.Loaded;
import org.vicinity.places.BusinessId;

/** One kind of page, read from this process's memory, else Redis, else the store. */
public final class PageCache<T> {
    private static final Duration HOT_FOR = Duration.ofSeconds(5);

    private final PageKind kind;
    private final SharedPages<T> shared;
    private final Cache<BusinessId, Hot<T>> hot;
    private final Map<BusinessId, CompletableFuture<Loaded<T>>> loading = new ConcurrentHashMap<>();

    /** Without a page, it says that this process knows of that version and will serve nothing older. */
    private record Hot<P>(long version, @Nullable P page) {}

    public PageCache(RedisPages redis, PageKind kind, PageForm<T> form, int maxHotPages) {
        this.kind = kind;
        this.shared = new SharedPages<>(redis, form);
        this.hot = Caffeine.newBuilder()
                .maximumSize(maxHotPages)
                .expireAfterWrite(HOT_FOR)
                .executor(Runnable::run)
                .build();
        redis.invalidations().follow((key, version) -> kind.findIn(key).ifPresent(id -> outdate(id, version)));
    }

    /** Callers that miss together share one load, and its failure. */
    public Served<T> get(BusinessId id, Supplier<Versioned<T>> store) {
        Hot<T> known = hot.getIfPresent(id);
        if (known != null && known.page() != null) {
            return new Served<>(known.page(), Served.Source.MEMORY);
        }
        long minVersion = known == null ? 0 : known.version();
        CompletableFuture<Loaded<T>> mine = new CompletableFuture<>();
        CompletableFuture<Loaded<T>> earlier = loading.putIfAbsent(id, mine);
        if (earlier != null) {
            Loaded<T> theirs = await(earlier);
            return (theirs.version() >= minVersion ? theirs : load(id, minVersion, store)).served();
        }
        try {
            Loaded<T> loaded = load(id, minVersion, store);
            mine.complete(loaded);
            return loaded.served();
        } catch (RuntimeException | Error e) {
            mine.completeExceptionally(e);
            throw e;
        } finally {
            loading.remove(id);
        }
    }

    /** Called by a writer after its commit, so that its next read shows the change without waiting for events. */
    public void invalidate(BusinessId id, long version) {
        remember(id, new Hot<>(version, null));
        shared.invalidate(kind.key(id), version);
    }

    /** Most pages that Redis lacks are not asked for again soon, so memory takes a page on its second request. */
    private Loaded<T> load(BusinessId id, long minVersion, Supplier<Versioned<T>> store) {
        Loaded<T> loaded = shared.get(kind.key(id), minVersion, store);
        if (!loaded.cold()) {
            remember(id, new Hot<>(loaded.version(), loaded.served().page()));
        }
        return loaded;
    }

    private void outdate(BusinessId id, long version) {
        Hot<T> known = hot.getIfPresent(id);
        if (known != null && known.version() < version) {
            remember(id, new Hot<>(version, null));
        }
    }

    private void remember(BusinessId id, Hot<T> next) {
        hot.asMap().merge(id, next, (old, fresh) -> fresh.version() >= old.version() ? fresh : old);
    }

    private static <V> V await(CompletableFuture<V> load) {
        try {
            return load.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
