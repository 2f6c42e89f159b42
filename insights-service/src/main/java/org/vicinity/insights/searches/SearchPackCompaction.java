package org.vicinity.insights.searches;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.activity.search.AppearanceCounts;
import org.vicinity.activity.search.OpenPlaceSearchCount;
import org.vicinity.activity.search.PlaceKeys;
import org.vicinity.activity.search.SearchDistrict;
import org.vicinity.activity.search.TermSearchCount;
import org.vicinity.insights.searches.persistence.DistrictSearchRepository;
import org.vicinity.insights.searches.persistence.DistrictSearchRepository.DemandRow;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository;
import org.vicinity.insights.searches.persistence.SearchPackRepository.PackRow;

/** Adds one bucket's packs of one day to the rows of its places and districts. */
final class SearchPackCompaction {
    private static final int MAX_TERMS_PER_DISTRICT_DAY = 2000;

    private final JdbcClient sql;
    private final LocalDate day;
    private final List<PackRow> packs;

    private record PlaceTerm(long place, String term) {}

    private record DistrictCategory(SearchDistrict district, String category) {}

    private SearchPackCompaction(JdbcClient sql, LocalDate day, List<PackRow> packs) {
        this.sql = sql;
        this.day = day;
        this.packs = packs;
    }

    static void compact(JdbcClient sql, List<PackRow> packs) {
        packs.stream().collect(Collectors.groupingBy(PackRow::day)).forEach((day, some) -> {
            SearchPackCompaction compaction = new SearchPackCompaction(sql, day, some);
            compaction.addAppearances();
            compaction.addPlaceTerms();
            compaction.addDemand();
            compaction.addDistrictTerms();
        });
    }

    private void addAppearances() {
        Map<Long, long[]> sums = new HashMap<>();
        packs.forEach(pack -> AppearanceCounts.forEachPlace(
                pack.bucket(),
                pack.places(),
                (place, times) -> sums.computeIfAbsent(place, any -> new long[1])[0] += times));
        List<PlaceSearchRepository.DayRow> rows = new ArrayList<>();
        sums.forEach((place, sum) -> rows.add(new PlaceSearchRepository.DayRow(PlaceKeys.prefix(place), day, sum[0])));
        PlaceSearchRepository.addDays(sql, rows);
    }

    private void addPlaceTerms() {
        Map<PlaceTerm, TermTotals> sums = new HashMap<>();
        packs.forEach(pack -> AppearanceCounts.forEachTerm(
                pack.bucket(),
                pack.terms(),
                (place, term, times, searchers) ->
                        sums.merge(new PlaceTerm(place, term), new TermTotals(times, 0, searchers), TermTotals::plus)));
        List<PlaceSearchRepository.TermRow> rows = new ArrayList<>();
        sums.forEach((key, sum) -> rows.add(new PlaceSearchRepository.TermRow(
                PlaceKeys.prefix(key.place()), day, key.term(), sum.appearances(), 0, sum.searchers())));
        PlaceSearchRepository.addTerms(sql, rows);
    }

    private void addDemand() {
        Map<DistrictCategory, List<OpenPlaceSearchCount>> groups = packs.stream()
                .flatMap(pack -> OpenPlaceSearchCount.unpack(pack.demand()).stream())
                .collect(Collectors.groupingBy(each -> new DistrictCategory(
                        each.square().district(), each.filters().singleCategory())));
        List<DemandRow> rows = new ArrayList<>();
        groups.forEach((group, demand) -> rows.add(new DemandRow(
                group.district().key(),
                group.category(),
                day,
                OpenPlaceSearchCount.pack(OpenPlaceSearchCount.summed(demand)))));
        DistrictSearchRepository.addDemand(sql, rows);
    }

    /** If a district has too many terms, drops those with the fewest searchers. */
    private void addDistrictTerms() {
        packs.stream()
                .flatMap(pack -> TermSearchCount.unpack(pack.termCounts()).stream())
                .collect(Collectors.groupingBy(TermSearchCount::district))
                .forEach((district, termCounts) -> {
                    Map<String, TermSearchCount> sums = new HashMap<>();
                    DistrictSearchRepository.findTermCounts(sql, district.key(), day)
                            .ifPresent(before ->
                                    TermSearchCount.unpack(before).forEach(each -> sums.put(each.term(), each)));
                    termCounts.forEach(each -> sums.merge(each.term(), each, TermSearchCount::plus));
                    DistrictSearchRepository.putTermCounts(
                            sql,
                            district.key(),
                            day,
                            TermSearchCount.pack(sums.values().stream()
                                    .sorted(Comparator.comparingInt(
                                                    (TermSearchCount each) -> Long.bitCount(each.searchers()))
                                            .thenComparingLong(TermSearchCount::searches)
                                            .thenComparing(TermSearchCount::term)
                                            .reversed())
                                    .limit(MAX_TERMS_PER_DISTRICT_DAY)
                                    .toList()));
                });
    }
}
