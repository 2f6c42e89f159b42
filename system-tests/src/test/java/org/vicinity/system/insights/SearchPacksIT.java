package org.vicinity.system.insights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.insights.SearchFixtures.SEARCHER_COUNT;
import static org.vicinity.system.insights.SearchFixtures.appearances;
import static org.vicinity.system.insights.SearchFixtures.dashboard;
import static org.vicinity.system.insights.SearchFixtures.lines;
import static org.vicinity.system.site.TestFleet.soon;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.kafka.core.ProducerFactory;
import org.vicinity.activity.ActivityRecorder;
import org.vicinity.activity.search.OpenPlaceSearchFilters;
import org.vicinity.activity.search.PlaceKeys;
import org.vicinity.activity.search.QuarterHours;
import org.vicinity.activity.search.SearchPack;
import org.vicinity.activity.search.SearchPackBuilder;
import org.vicinity.activity.search.SearcherSketch;
import org.vicinity.activity.search.TopSearches;
import org.vicinity.cli.transfer.persistence.DemoListingRemoval;
import org.vicinity.database.shard.BucketShard;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Role;
import org.vicinity.insights.searches.persistence.SearchRetention;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.store.activity.RebuildRequests;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import tools.jackson.databind.JsonNode;

/** Sends generated searches of other days in packs, as a search-service instance does. */
class SearchPacksIT {
    private static final TestFleet FLEET = TestFleet.get();
    private static final ShardRouter DATABASES = FLEET.connection().databases();
    private static final ActivityRecorder RECORDER =
            new ActivityRecorder(FLEET.connection().get(ProducerFactory.class));

    private final GeoPoint spot = TestLocations.fresh();
    private final String place = FLEET.add("Packed", spot, "opening_hours", "11:00-22:00");
    private final BucketShard shard = DATABASES.bucketShard(new BusinessId(place));
    private final ZoneId zone =
            ZoneId.of(FLEET.visitor().page(place).get("timezone").asString());

    @Test
    void aPackThatIsSentAgainCountsOnce() {
        List<SearchPack> packs = searches(Instant.now(), "ramen", SEARCHER_COUNT);
        send(packs);
        FLEET.lag().awaitCounted();
        send(packs);
        send(searches(Instant.now(), "ramen", 1));

        soon().untilAsserted(() -> assertThat(appearances(dashboard(place, ""))).isEqualTo(SEARCHER_COUNT + 1));
        soon().untilAsserted(
                        () -> assertThat(SearchFixtures.top(spot)).containsExactly("ramen " + (SEARCHER_COUNT + 1)));
    }

    @Test
    void oldPacksAreCompactedIntoTheBusinesssOwnDaysAndARebuildGivesTheSame() {
        LocalDate day = LocalDate.now(ZoneOffset.UTC).minusDays(61);
        Instant midnight = day.atStartOfDay(zone).toInstant();
        String range = "?from=" + day.minusDays(1) + "&to=" + day;
        send(searches(midnight.minusSeconds(1), "ramen", 2));
        send(searches(midnight, "ramen", SEARCHER_COUNT));
        send(searches(midnight.plusSeconds(7200), "ramen", 3));
        soon().until(() -> sum("search_appearance") == SEARCHER_COUNT + 5);
        Runnable allIsThere = () -> soon().untilAsserted(() -> {
            JsonNode dashboard = dashboard(place, range);
            assertThat(lines(dashboard.get("days"), "search_appearances"))
                    .containsExactly("2", "" + (SEARCHER_COUNT + 3));
            assertThat(lines(dashboard.get("searches"), "term", "appearances"))
                    .containsExactly("ramen " + (SEARCHER_COUNT + 5));
            assertThat(lines(dashboard.get("missed_demand"), "hour", "searches"))
                    .containsExactlyInAnyOrder("23 2", "0 " + SEARCHER_COUNT, "2 3");
        });
        allIsThere.run();
        assertThat(SearchFixtures.top(spot)).isEmpty();

        for (String table : List.of("search_appearance", "search_term")) {
            FLEET.onShardOf(
                    place, "UPDATE " + table + " SET appearances = 999 WHERE business_id = ? AND day = '" + day + "'");
        }
        soon().until(() -> appearances(dashboard(place, range)) == 1001);
        new RebuildRequests(DATABASES).request(day, day);

        soon().until(() -> sum("search_appearance") == SEARCHER_COUNT + 5);
        allIsThere.run();

        FLEET.as(Role.MODERATOR)
                .patch("/v1/businesses/" + place, Map.of("closed", "temporarily"))
                .ok();
        assertThat(dashboard(place, range).get("missed_demand")).isEmpty();
    }

    @Test
    void compactedTermsStayAmongTheTopSearchesAndOneBelowTheThresholdIsDeletedAfterItsWeek() {
        Instant earlier = Instant.now().minus(Duration.ofDays(2));
        send(searches(earlier, "ramen", SEARCHER_COUNT));
        send(searches(earlier, "rare", 2));
        soon().until(() -> sum("search_term") == SEARCHER_COUNT + 2);
        soon().untilAsserted(() -> assertThat(SearchFixtures.top(spot)).containsExactly("ramen " + SEARCHER_COUNT));
        expire();
        assertThat(sum("search_term")).isEqualTo(SEARCHER_COUNT + 2);

        FLEET.onShardOf(place, "UPDATE search_term SET on_trial_since = on_trial_since - 9 WHERE business_id = ?");
        expire();
        assertThat(sum("search_term")).isEqualTo(SEARCHER_COUNT);

        shard.change(sql -> DemoListingRemoval.remove(sql, List.of(new BusinessId(place)), Instant.now()));
        assertThat(sum("search_term") + sum("search_appearance")).isZero();
    }

    private List<SearchPack> searches(Instant at, String term, int people) {
        List<SearchPack> packs = new ArrayList<>();
        SearchPackBuilder tally = new SearchPackBuilder(packs::addAll);
        for (int person = 0; person < people; person++) {
            tally.beginSearch(at);
            tally.addAppearance(PlaceKeys.of(place), zone.getId());
            tally.addTermAppearance(PlaceKeys.of(place), zone.getId(), term, "person " + person);
            tally.addTermSearch(spot, term, "person " + person);
            tally.addDemand(
                    spot,
                    new OpenPlaceSearchFilters(
                            PlaceFilter.ofCategory("restaurant"), List.of(), 1000, QuarterHours.of(at)));
        }
        tally.flush();
        return packs;
    }

    private static void send(List<SearchPack> packs) {
        RECORDER.deliver(packs, Duration.ofMinutes(1));
    }

    private void expire() {
        shard.change(sql -> new SearchRetention(TopSearches.DAYS, SearcherSketch.MIN_SEARCHERS)
                .deleteBatch(sql, LocalDate.now(ZoneOffset.UTC)));
    }

    private long sum(String table) {
        return shard.read(
                sql -> sql.sql("SELECT coalesce(sum(appearances), 0) FROM " + table + " WHERE business_id = ?")
                        .param(place)
                        .query(Long.class)
                        .single());
    }
}
