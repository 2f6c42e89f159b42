package org.vicinity.indexer;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.json.JsonData;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.places.Outage;
import org.vicinity.searchindex.IndexSettings;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.business.Catalogue;
import org.vicinity.store.shard.Databases;

/** Finds the index in use. Where there is none, at first start or after a loss, it makes one and has it filled. */
@Component
final class Generations implements HealthIndicator {
    private static final Logger LOG = LoggerFactory.getLogger(Generations.class);
    private static final String FIRST = PlaceIndex.ALIAS + "-1";
    private static final String META_KEY = "generation";

    private final PlaceIndex index;
    private final IndexSettings settings;
    private final Catalogue catalogue;
    private final Clock clock;
    private volatile @Nullable Generation current;

    Generations(PlaceIndex index, IndexSettings settings, Databases databases, Clock clock) {
        this.index = index;
        this.settings = settings;
        this.catalogue = new Catalogue(databases);
        this.clock = clock;
    }

    Generation current() {
        Generation known = current;
        return known != null ? known : lookAgain();
    }

    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void watch() {
        try {
            lookAgain();
        } catch (Outage e) {
            LOG.warn("{}; will look again", e.detail());
        }
    }

    @Override
    public Health health() {
        return (current == null ? Health.outOfService() : Health.up()).build();
    }

    private synchronized Generation lookAgain() {
        Generation found = index.call(es -> {
            if (!es.indices().existsAlias(alias -> alias.name(PlaceIndex.ALIAS)).value()) {
                current = null;
                establish(es);
            }
            var mappings = es.indices().getMapping(of -> of.index(PlaceIndex.ALIAS));
            var meta = mappings.result().values().iterator().next().mappings().meta();
            return Objects.requireNonNull(meta.get(META_KEY)).to(Generation.class);
        });
        current = found;
        return found;
    }

    /** The alias comes last, so that after a crash at any step all of this happens again. */
    private void establish(ElasticsearchClient es) throws IOException {
        Generation generation = Generation.from(catalogue.totalsByMainCategory());
        try (InputStream mapping = PlaceIndex.class.getResourceAsStream("mapping.json")) {
            es.indices()
                    .create(create -> create.index(FIRST)
                            .settings(it -> it.numberOfShards(String.valueOf(settings.shards()))
                                    .autoExpandReplicas("0-1")
                                    // Stated, because by default a shard that nobody searches stops refreshing.
                                    .refreshInterval(interval -> interval.time("1s")))
                            .mappings(it -> it.withJson(mapping).meta(META_KEY, JsonData.of(generation))));
        } catch (ElasticsearchException e) {
            if (!"resource_already_exists_exception".equals(e.error().type())) {
                throw e;
            }
        }
        catalogue.announce(clock.instant());
        es.indices().putAlias(alias -> alias.index(FIRST).name(PlaceIndex.ALIAS));
        LOG.info("Made the index {}", FIRST);
    }
}
