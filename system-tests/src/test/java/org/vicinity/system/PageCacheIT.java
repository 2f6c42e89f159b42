package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.vicinity.pagecache.PageCache;
import org.vicinity.pagecache.PageKind;
import org.vicinity.pagecache.RedisPages;
import org.vicinity.pagecache.Versioned;
import org.vicinity.places.Buckets;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Outage;
import org.vicinity.system.site.Browsing;

/** Two caches stand for two processes, which share the fleet's Redis. */
class PageCacheIT {
    private final LettuceConnectionFactory connections = Browsing.redis();
    private final StringRedisTemplate redis = new StringRedisTemplate(connections);
    private final RedisPages shared = new RedisPages(redis);
    private final BusinessId id = BusinessId.newIn(Buckets.any());
    private final AtomicInteger loads = new AtomicInteger();

    @AfterEach
    void disconnect() {
        connections.destroy();
    }

    @Test
    void aPageThatOneProcessLoadedIsServedToAnother() {
        process().get(id, () -> load(1, "first"));

        assertThat(process().get(id, () -> load(2, "not asked"))).isEqualTo("first");
        assertThat(loads).hasValue(1);
    }

    @Test
    void aSlowFillDoesNotUndoAnInvalidation() {
        process().get(id, () -> {
            shared.invalidate(Map.of(PageKind.BUSINESS.key(id), 2L));
            return load(1, "read before the write");
        });

        assertThat(process().get(id, () -> load(2, "current"))).isEqualTo("current");
    }

    @Test
    void aLateInvalidationLeavesANewerPage() {
        process().get(id, () -> load(5, "current"));

        shared.invalidate(Map.of(PageKind.BUSINESS.key(id), 4L));

        assertThat(process().get(id, () -> load(5, "not asked"))).isEqualTo("current");
    }

    @Test
    void aHotPageIsServedWithoutRedisUntilItsOwnProcessWrites() {
        PageCache<String> cache = process();
        cache.get(id, () -> load(1, "hot"));
        redis.delete(PageKind.BUSINESS.key(id));

        assertThat(cache.get(id, () -> load(1, "not asked"))).isEqualTo("hot");
        cache.invalidate(id, 2);
        assertThat(cache.get(id, () -> load(2, "written"))).isEqualTo("written");
    }

    @Test
    void callersThatMissTogetherShareOneLoad() {
        PageCache<String> cache = process();
        List<Thread> others = IntStream.range(0, 8)
                .mapToObj(i -> new Thread(() -> cache.get(id, () -> load(1, "again"))))
                .toList();

        cache.get(id, () -> {
            others.forEach(Thread::start);
            await().until(() -> others.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING));
            return load(1, "once");
        });

        await().until(() -> others.stream().noneMatch(Thread::isAlive));
        assertThat(loads).hasValue(1);
    }

    @Test
    void anExpiredPageCoversForAnotherCallersRefillAndForAShardThatIsDown() {
        process().get(id, () -> load(1, "expired"));
        redis.opsForHash().put(PageKind.BUSINESS.key(id), "fresh_until", "0");

        String refilling = process().get(id, () -> {
            assertThat(process().get(id, () -> load(1, "not asked"))).isEqualTo("expired");
            throw new Outage("The shard is down", null);
        });

        assertThat(refilling).isEqualTo("expired");
        assertThat(loads).hasValue(1);
    }

    private PageCache<String> process() {
        return new PageCache<>(shared, PageKind.BUSINESS, String.class, 10);
    }

    private Versioned<String> load(long version, String page) {
        loads.incrementAndGet();
        return new Versioned<>(version, page);
    }
}
