package org.vicinity.search.gazetteer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.vicinity.errors.UnavailableException;

class VersionedCacheTest {
    private final AtomicLong nanos = new AtomicLong();
    private final List<Runnable> queued = new ArrayList<>();
    private final RefreshPolicy policy = new RefreshPolicy(nanos::get, queued::add);
    private final AtomicInteger loads = new AtomicInteger();
    private @Nullable String version = "a";
    private final VersionedCache<String, String> cache = new VersionedCache<>(
            policy,
            100,
            any -> 1,
            key -> Optional.ofNullable(version).orElseThrow(() -> new UnavailableException("down", null)),
            key -> version + loads.incrementAndGet());

    @Test
    void aQuietServiceLoadsAgainBeforeItAnswersButOnlyAfterAChange() {
        assertThat(getAfter(0)).isEqualTo("a1");
        assertThat(getAfter(2)).isEqualTo("a1");
        version = "b";
        assertThat(getAfter(0)).isEqualTo("a1");
        assertThat(getAfter(2)).isEqualTo("b2");
    }

    @Test
    void aBusyServiceAnswersFromMemoryAndLoadsInTheBackground() {
        getAfter(0);
        IntStream.range(0, 10_000).forEach(i -> policy.countLookup());
        version = "b";

        assertThat(List.of(getAfter(11), getAfter(0))).containsOnly("a1");
        assertThat(queued).hasSize(1);
        queued.get(0).run();
        assertThat(getAfter(0)).isEqualTo("b2");
    }

    @Test
    void aRememberedValueNeverWaitsForACheck() {
        getAfter(0);
        version = "b";
        nanos.addAndGet(Duration.ofSeconds(11).toNanos());

        assertThat(cache.getRemembered("key")).isEqualTo("a1");
        queued.get(0).run();
        assertThat(cache.getRemembered("key")).isEqualTo("b2");
    }

    @Test
    void aValueOutlastsAnOutage() {
        getAfter(0);
        version = null;

        assertThat(getAfter(60)).isEqualTo("a1");
    }

    private String getAfter(int seconds) {
        nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
        policy.countLookup();
        return cache.get("key");
    }
}
