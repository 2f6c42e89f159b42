package org.vicinity.pagecache;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Import;
import org.springframework.core.io.ClassPathResource;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.vicinity.places.Outage;

/**
 * The copy that all processes share. Each operation is one script, so that the version guard is atomic: an invalidation
 * drops the body and leaves its version, and a fill with an older version is refused. Throws {@link Outage}.
 */
@Import(QuickRedis.class)
public final class RedisPages {
    private static final Duration FRESH = Duration.ofMinutes(10);
    private static final Duration JITTER = Duration.ofMinutes(1);
    /** An expired page stays this long, to be served while its shard is down. */
    private static final Duration KEPT = Duration.ofHours(6);

    private static final Duration FILL_LEASE = Duration.ofSeconds(1);
    private static final RedisScript<String> READ = script("read");
    private static final RedisScript<String> FILL = script("fill");
    private static final RedisScript<String> INVALIDATE = script("invalidate");

    private final StringRedisTemplate redis;

    /** What a reader should do next. */
    public enum Advice {
        USE,
        REFILL,
        WAIT_FOR_REFILL
    }

    /** Unless the advice is to use it, the copy is absent or has expired. It has never been invalidated. */
    public record Lookup(Advice advice, @Nullable Versioned<String> copy) {}

    public RedisPages(StringRedisTemplate redis) {
        this.redis = redis;
    }

    /** Of all who find a page missing or expired, one is told to refill it. */
    public Lookup read(String key) {
        String[] answer = run(READ, List.of(key), FILL_LEASE.toMillis()).split(" ", 3);
        return new Lookup(
                Advice.valueOf(answer[0]),
                answer.length == 1 ? null : new Versioned<>(Long.parseLong(answer[1]), answer[2]));
    }

    public void fill(String key, Versioned<String> page) {
        long freshMillis =
                FRESH.toMillis() + ThreadLocalRandom.current().nextLong(-JITTER.toMillis(), JITTER.toMillis());
        run(FILL, List.of(key), page.version(), page.page(), freshMillis, KEPT.toMillis());
    }

    /** Drops each key's page if it is older than the version given for it. */
    public void invalidate(Map<String, Long> versionsByKey) {
        List<String> keys = List.copyOf(versionsByKey.keySet());
        Object[] arguments = new Object[keys.size() + 1];
        arguments[0] = FRESH.toMillis();
        for (int i = 0; i < keys.size(); i++) {
            arguments[i + 1] = versionsByKey.get(keys.get(i));
        }
        run(INVALIDATE, keys, arguments);
    }

    private String run(RedisScript<String> script, List<String> keys, Object... arguments) {
        try {
            return Objects.requireNonNull(redis.execute(
                    script,
                    keys,
                    List.of(arguments).stream().map(String::valueOf).toArray()));
        } catch (DataAccessException e) {
            throw new Outage("Redis is not answering", e);
        }
    }

    private static RedisScript<String> script(String name) {
        return RedisScript.of(new ClassPathResource(name + ".lua", RedisPages.class), String.class);
    }
}
