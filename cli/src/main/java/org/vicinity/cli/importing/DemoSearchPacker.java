package org.vicinity.cli.importing;

import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.vicinity.activity.search.OpenPlaceSearchFilters;
import org.vicinity.activity.search.PlaceKeys;
import org.vicinity.activity.search.QuarterHours;
import org.vicinity.activity.search.SearchPack;
import org.vicinity.activity.search.SearchPackBuilder;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.activity.search.TopSearches;
import org.vicinity.demotown.DemoActivity;
import org.vicinity.demotown.DemoPlace;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Listing;
import org.vicinity.places.PlaceFilter;
import org.vicinity.searchindex.text.TypedText;

/**
 * Aggregates the generated searches into {@code SearchPack}s as search-service does real ones, but one day at a time,
 * which yields far fewer packs.
 */
final class DemoSearchPacker {
    private static final String ZONE = DemoActivity.ZONE.getId();
    private static final int RADIUS_M = 1000;

    private DemoSearchPacker() {}

    /** @param seed the random seed for the packs' ids */
    static List<SearchPack> buildPacks(
            DemoActivity activity, List<DemoPlace> town, Function<String, BusinessId> ids, long seed) {
        List<SearchPack> packs = new ArrayList<>();
        Random packIds = new Random(seed);
        SearchPackBuilder builder = new SearchPackBuilder(built -> built.forEach(pack -> packs.add(new SearchPack(
                pack.bucket(),
                pack.day(),
                packIds.nextLong(),
                pack.quarter(),
                pack.places(),
                pack.terms(),
                pack.demand(),
                pack.termCounts()))));

        var searches = groupByDay(activity.searches(), DemoActivity.Search::at);
        searches.forEach((day, ofDay) -> {
            boolean recent = day.plusDays(TopSearches.DAYS).isAfter(searches.lastKey());
            for (DemoActivity.Search search : ofDay) {
                builder.beginSearch(ofDay.get(0).at());
                String term = Objects.requireNonNull(SearchTerm.of(search.term()));
                for (String shown : search.shown()) {
                    long place = PlaceKeys.of(ids.apply(shown).value());
                    builder.addAppearance(place, ZONE);
                    builder.addTermAppearance(place, ZONE, term, search.searcher());
                }
                if (recent) {
                    builder.addTermSearch(search.from(), term, search.searcher());
                }
            }
        });

        Map<String, Listing> listings =
                town.stream().collect(Collectors.toMap(DemoPlace::sourceId, DemoPlace::listing));
        for (List<DemoActivity.MissedSearch> ofDay :
                groupByDay(activity.missed(), DemoActivity.MissedSearch::at).values()) {
            for (DemoActivity.MissedSearch missed : ofDay) {
                Listing listing = Objects.requireNonNull(listings.get(missed.place()));
                builder.beginSearch(ofDay.get(0).at());
                builder.addDemand(listing.point(), demandFiltersFor(listing, missed.at()));
            }
        }
        builder.flush();
        return packs;
    }

    /**
     * Filters by the listing's name, because an area's demand outlives the demo town and must not count for a real
     * place of the same category.
     */
    private static OpenPlaceSearchFilters demandFiltersFor(Listing listing, Instant at) {
        TypedText name = TypedText.of(listing.name());
        List<List<Integer>> words = name.nameRequirements(0, name.words().size()).stream()
                .map(alternatives -> List.copyOf(OpenPlaceSearchFilters.hashes(alternatives)))
                .toList();
        return new OpenPlaceSearchFilters(
                PlaceFilter.ofCategory(listing.categories().get(0)), words, RADIUS_M, QuarterHours.of(at));
    }

    private static <T> NavigableMap<LocalDate, List<T>> groupByDay(List<T> all, Function<T, Instant> time) {
        return all.stream()
                .collect(Collectors.groupingBy(
                        each -> LocalDate.ofInstant(time.apply(each), DemoActivity.ZONE),
                        TreeMap::new,
                        Collectors.toList()));
    }
}
