package org.vicinity.insights.standing;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.insights.dashboard.DashboardBuilder;
import org.vicinity.insights.dashboard.DashboardScope;
import org.vicinity.insights.dashboard.DashboardSection;
import org.vicinity.insights.lineage.MergeLineageReader;
import org.vicinity.insights.nearby.persistence.CompetitorQuery;
import org.vicinity.insights.nearby.persistence.CompetitorQuery.Competitor;
import org.vicinity.insights.nearby.persistence.CompetitorQuery.CompetitorArea;
import org.vicinity.places.GeoPoint;
import org.vicinity.store.activity.DailyFigureRepository;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;

/**
 * Adds a business's rank among its competitors to the dashboard. It caches the competitors for minutes, and their
 * figures for seconds. Concurrent misses are not coalesced, so no caller waits for another.
 */
@Component
final class CompetitorRankSection implements DashboardSection {
    private static final Logger LOG = LoggerFactory.getLogger(CompetitorRankSection.class);
    private static final Duration FIGURES_TTL = Duration.ofSeconds(20);
    private static final Duration FULL_AREA_TTL = Duration.ofMinutes(10);
    private static final int MAX_CACHED = 4_000;

    private record AreaKey(BusinessId business, GeoPoint point, String category) {}

    private record FiguresKey(AreaKey areaKey, List<BusinessId> lineage, LocalDate from, LocalDate to) {}

    private record StandingFigures(CompetitorFigures competitors, long ownViews) {}

    private final BusinessReader businesses;
    private final CompetitorQuery competitorQuery;
    private final DailyFigureRepository daily;
    private final Cache<AreaKey, CompetitorArea> areas = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED)
            .expireAfter(Expiry.writing((AreaKey areaKey, CompetitorArea area) ->
                    area.places().size() < CompetitorQuery.TARGET_COUNT ? FIGURES_TTL : FULL_AREA_TTL))
            .build();
    private final Cache<FiguresKey, StandingFigures> figures = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED)
            .expireAfterWrite(FIGURES_TTL)
            .build();

    CompetitorRankSection(ShardRouter router, BusinessReader businesses) {
        this.businesses = businesses;
        this.competitorQuery = new CompetitorQuery(router);
        this.daily = new DailyFigureRepository(router);
    }

    /** While another shard is down the standing is omitted, and the rest of the dashboard is still served. */
    @Override
    public void fill(DashboardScope scope, DashboardBuilder builder) {
        Business business = scope.business();
        if (business.listing().categories().isEmpty()) {
            return;
        }
        AreaKey areaKey = new AreaKey(
                business.id(),
                business.listing().point(),
                business.listing().categories().get(0));
        try {
            StandingFigures found =
                    getOrLoad(figures, new FiguresKey(areaKey, scope.lineage(), scope.from(), scope.to()), this::read);
            if (!found.competitors().views().isEmpty()) {
                builder.standing(found.competitors()
                        .standingOf(
                                areaKey.category(),
                                business.histogram().rating().average(),
                                found.ownViews()));
            }
        } catch (UnavailableException e) {
            LOG.debug("A dashboard lacks its standing: {}", e.detail());
        }
    }

    private StandingFigures read(FiguresKey figuresKey) {
        CompetitorArea area = getOrLoad(
                areas,
                figuresKey.areaKey(),
                areaKey -> competitorQuery.findAround(areaKey.business(), areaKey.point(), areaKey.category()));
        List<Competitor> others = competitorQuery.findCurrent(area.places());
        if (others.isEmpty()) {
            return new StandingFigures(new CompetitorFigures(area.radiusM(), List.of(), List.of()), 0);
        }
        List<List<BusinessId>> lineages = others.stream().map(this::lineageOf).toList();
        Map<BusinessId, Long> views = daily.viewsOf(
                Stream.concat(figuresKey.lineage().stream(), lineages.stream().flatMap(List::stream))
                        .toList(),
                figuresKey.from(),
                figuresKey.to());
        return new StandingFigures(
                new CompetitorFigures(
                        area.radiusM(),
                        others.stream()
                                .flatMap(competitor ->
                                        Stream.ofNullable(competitor.rating().average()))
                                .toList(),
                        lineages.stream().map(lineage -> sum(views, lineage)).toList()),
                sum(views, figuresKey.lineage()));
    }

    private List<BusinessId> lineageOf(Competitor competitor) {
        return Optional.of(competitor)
                .filter(Competitor::hasMerges)
                .flatMap(survivor -> businesses.findListed(survivor.id()))
                .map(survivor -> MergeLineageReader.of(businesses, survivor))
                .orElse(List.of(competitor.id()));
    }

    private static long sum(Map<BusinessId, Long> views, List<BusinessId> lineage) {
        return lineage.stream().mapToLong(id -> views.getOrDefault(id, 0L)).sum();
    }

    private static <K, V> V getOrLoad(Cache<K, V> cache, K key, Function<K, V> read) {
        V value = cache.getIfPresent(key);
        if (value == null) {
            value = read.apply(key);
            cache.put(key, value);
        }
        return value;
    }
}
