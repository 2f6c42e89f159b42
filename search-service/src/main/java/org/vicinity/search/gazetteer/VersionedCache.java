package org.vicinity.search.gazetteer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.UnavailableException;

/** A bounded cache whose values are loaded again when their version changes, and outlast an outage of the index. */
final class VersionedCache<K, V> {
    private final RefreshPolicy policy;
    private final Function<K, String> versionOf;
    private final Function<K, V> load;
    private final Cache<K, Slot> slots;

    private record Loaded<V>(V value, String version, long checkedAtNanos) {}

    private final class Slot {
        private final AtomicBoolean queued = new AtomicBoolean();
        private volatile @Nullable Loaded<V> loaded;
    }

    VersionedCache(
            RefreshPolicy policy,
            long maxWeight,
            ToIntFunction<V> weight,
            Function<K, String> versionOf,
            Function<K, V> load) {
        this.policy = policy;
        this.versionOf = versionOf;
        this.load = load;
        this.slots = Caffeine.newBuilder()
                .maximumWeight(maxWeight)
                .expireAfterAccess(Duration.ofHours(1))
                .<K, Slot>weigher((key, slot) -> {
                    Loaded<V> loaded = slot.loaded;
                    return 10 + (loaded == null ? 0 : weight.applyAsInt(loaded.value()));
                })
                .build();
    }

    /** Throws only if the value has never been loaded and cannot be now. */
    V get(K key) {
        return get(key, policy.isBusy());
    }

    /** Like {@link #get}, but waits for the index only the first time, even in a quiet service. */
    V getRemembered(K key) {
        return get(key, true);
    }

    private V get(K key, boolean checksLater) {
        Slot slot = slots.get(key, any -> new Slot());
        Loaded<V> loaded = slot.loaded;
        if (loaded != null && checksLater) {
            checkLater(key, slot);
            return loaded.value();
        }
        return loaded != null && !policy.isDue(loaded.checkedAtNanos(), false) ? loaded.value() : check(key, slot);
    }

    /** Never waits for the index. A missing value is loaded in the background. */
    Optional<V> peek(K key) {
        Slot slot = slots.get(key, any -> new Slot());
        checkLater(key, slot);
        return Optional.ofNullable(slot.loaded).map(Loaded::value);
    }

    private void checkLater(K key, Slot slot) {
        Loaded<V> loaded = slot.loaded;
        if ((loaded == null || policy.isDue(loaded.checkedAtNanos(), true)) && slot.queued.compareAndSet(false, true)) {
            policy.inBackground(() -> {
                try {
                    check(key, slot);
                } finally {
                    slot.queued.set(false);
                }
            });
        }
    }

    private V check(K key, Slot slot) {
        synchronized (slot) {
            Loaded<V> before = slot.loaded;
            if (before != null && !policy.isDue(before.checkedAtNanos(), false)) {
                return before.value();
            }
            Loaded<V> after;
            try {
                String version = versionOf.apply(key);
                V value = before != null && before.version().equals(version) ? before.value() : load.apply(key);
                after = new Loaded<>(value, version, policy.now());
            } catch (UnavailableException e) {
                if (before == null) {
                    throw e;
                }
                after = new Loaded<>(before.value(), before.version(), policy.now());
            }
            slot.loaded = after;
            // Putting it again has it weighed again.
            slots.put(key, slot);
            return after.value();
        }
    }
}
