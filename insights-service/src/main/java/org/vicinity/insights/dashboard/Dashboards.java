package org.vicinity.insights.dashboard;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;
import org.vicinity.places.BusinessId;
import org.vicinity.store.activity.Lineages;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Businesses;
import tools.jackson.databind.json.JsonMapper;

/** Puts dashboards together, and keeps them written out for a few seconds. */
@Component
final class Dashboards {
    private static final Duration KEPT = Duration.ofSeconds(10);
    private static final long MOST_BYTES = 16L << 20;

    private final Businesses businesses;
    private final List<Section> sections;
    private final JsonMapper json;
    private final Cache<Key, byte[]> written = Caffeine.newBuilder()
            .expireAfterWrite(KEPT)
            .maximumWeight(MOST_BYTES)
            .weigher((Key key, byte[] body) -> body.length)
            .executor(Runnable::run)
            .build();

    /** @param version the business's, so that a merge or a review shows at once */
    record Key(BusinessId business, long version, DateRange range, Form form) {}

    Dashboards(Businesses businesses, List<Section> sections, JsonMapper json) {
        this.businesses = businesses;
        this.sections = sections;
        this.json = json;
    }

    /** No caller waits for another, so a shard that hangs holds up only those who ask it. */
    byte[] get(Key key) {
        byte[] body = written.getIfPresent(key);
        if (body == null) {
            body = write(key);
            written.put(key, body);
        }
        return body;
    }

    private byte[] write(Key key) {
        Business business = businesses.getListed(key.business());
        Scope scope = new Scope(
                business,
                Lineages.of(businesses, business),
                key.range().from(),
                key.range().to());
        Sheet sheet = new Sheet(scope);
        sections.forEach(section -> section.fill(scope, sheet));
        return key.form() == Form.CSV
                ? Form.csv(sheet.finished()).getBytes(StandardCharsets.UTF_8)
                : json.writeValueAsBytes(sheet.finished());
    }
}
