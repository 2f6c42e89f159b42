package org.vicinity.activity.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.vicinity.activity.ActivityCodec;
import org.vicinity.identity.IdBuckets;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;

class SearchPackBuilderTest {
    private static final Instant EVENING = Instant.parse("2026-03-01T09:40:00Z");
    private static final List<String> ZONES =
            List.of("Pacific/Kiritimati", "Pacific/Chatham", "Asia/Kathmandu", "Pacific/Pago_Pago", "Pacific/Honolulu");
    private static final List<String> TERMS = List.of("ramen", "blue heron", "拉面");

    private final Random random = new Random(8);
    private final List<SearchPack> packs = new ArrayList<>();
    private final SearchPackBuilder tally = new SearchPackBuilder(some ->
            some.forEach(pack -> packs.add(ActivityCodec.decode(SearchPack.FORMAT, ActivityCodec.encode(pack)))));

    @Test
    void thePacksOfGeneratedSearchesEqualADirectCount() {
        List<String> ids = IntStream.range(0, 300).mapToObj(i -> anyId()).toList();
        Map<List<?>, Long> direct = new HashMap<>();
        for (int second = 0; second < 3600; second++) {
            Instant at = EVENING.plusSeconds(second);
            long quarter = QuarterHours.of(at);
            String term = TERMS.get(random.nextInt(TERMS.size()));
            tally.beginSearch(at);
            for (int result = 0; result < 5; result++) {
                int place = random.nextInt(ids.size());
                String id = ids.get(place);
                String zone = ZONES.get(place % ZONES.size());
                LocalDate day = LocalDate.ofInstant(at, ZoneId.of(zone));
                tally.addAppearance(PlaceKeys.of(id), zone);
                tally.addTermAppearance(PlaceKeys.of(id), zone, term, "visitor " + second % 7);
                direct.merge(List.of(id.substring(0, 11), day, quarter), 1L, Long::sum);
                direct.merge(List.of(id.substring(0, 11), day, term), 1L, Long::sum);
            }
            GeoPoint from = new GeoPoint(90 * random.nextInt(-1, 2), 45 * random.nextInt(-4, 5));
            OpenPlaceSearchFilters filters = new OpenPlaceSearchFilters(
                    new PlaceFilter(
                            Set.copyOf(List.of("ramen", "coffee").subList(0, random.nextInt(3))),
                            Set.of(Attribute.WHEELCHAIR, Attribute.TAKEAWAY),
                            45,
                            Set.of(1, 2)),
                    List.of(List.of(7, 1 << 20)),
                    2000,
                    -quarter);
            tally.addDemand(from, filters);
            tally.addTermSearch(from, term, "visitor");
            direct.merge(
                    List.of(SearchDistrict.of(from).bucket(), quarter, filters, SearchSquare.of(from)), 1L, Long::sum);
            direct.merge(
                    List.of(SearchDistrict.of(from), SearchDistrict.of(from).dayAt(at), term), 1L, Long::sum);
        }
        tally.flush();

        Map<List<?>, Long> packed = new HashMap<>();
        for (SearchPack pack : packs) {
            AppearanceCounts.forEachPlace(
                    pack.bucket(),
                    pack.places(),
                    (place, times) -> packed.merge(
                            List.of(PlaceKeys.prefix(place), pack.day(), pack.quarter()), (long) times, Long::sum));
            AppearanceCounts.forEachTerm(
                    pack.bucket(),
                    pack.terms(),
                    (place, term, times, searchers) ->
                            packed.merge(List.of(PlaceKeys.prefix(place), pack.day(), term), (long) times, Long::sum));
            OpenPlaceSearchCount.summed(OpenPlaceSearchCount.unpack(pack.demand()))
                    .forEach(each -> packed.merge(
                            List.of(pack.bucket(), each.quarter(), each.filters(), each.square()),
                            (long) each.searches(),
                            Long::sum));
            TermSearchCount.unpack(pack.termCounts())
                    .forEach(each -> packed.merge(
                            List.of(each.district(), pack.day(), each.term()), each.searches(), Long::sum));
        }
        assertThat(packed).isEqualTo(direct);
    }

    @Test
    void aFloodOfDistinctTermsForOnePlaceStillFitsInRecords() {
        long place = PlaceKeys.of(anyId());
        for (int i = 0; i < 10_000; i++) {
            tally.beginSearch(EVENING);
            tally.addTermAppearance(place, "UTC", "面".repeat(55) + i, "visitor");
        }
        tally.flush();

        List<String> terms = new ArrayList<>();
        packs.forEach(pack -> AppearanceCounts.forEachTerm(
                pack.bucket(), pack.terms(), (key, term, times, searchers) -> terms.add(term)));
        assertThat(packs.size()).isGreaterThan(1);
        assertThat(terms.stream().distinct().count()).isEqualTo(10_000);
    }

    @Test
    void onePersonNeverReachesThePrivacyThresholdAndManyDo() {
        GeoPoint here = new GeoPoint(48.1, 11.6);
        for (int i = 0; i < 500; i++) {
            tally.beginSearch(EVENING.plusSeconds(600L * i));
            tally.addTermSearch(here, "my own shop", "one person");
            tally.addTermSearch(here, "ramen", "person " + i % 12);
        }
        tally.flush();

        List<TermSearchCount> asked = packs.stream()
                .flatMap(pack -> TermSearchCount.unpack(pack.termCounts()).stream())
                .toList();
        assertThat(TopSearches.unpack(TopSearches.of(asked).pack()).entries())
                .containsExactly(new TopSearches.TopTerm("ramen", 500));
    }

    @Test
    void aPackWithADamagedPartIsRefused() {
        byte[] none = new byte[0];
        byte[] damaged = ActivityCodec.encode(new SearchPack(1, LocalDate.EPOCH, 1, 1, new byte[3], none, none, none));

        assertThatThrownBy(() -> ActivityCodec.decode(SearchPack.FORMAT, damaged))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theDistrictsAroundAPointHoldEverySearchNearby() {
        for (int i = 0; i < 5000; i++) {
            GeoPoint place =
                    new GeoPoint(random.nextDouble(-79, 79), i % 2 == 0 ? 179.99 : random.nextDouble(-180, 180));
            GeoPoint from = new GeoPoint(
                    place.lat() + random.nextGaussian() / 30,
                    GeoPoint.wrapLng(place.lng() + random.nextGaussian() / 20));
            double metres = from.metresTo(place);
            if (metres < SearchDistrict.NEARBY_M) {
                assertThat(SearchDistrict.around(place)).contains(SearchDistrict.of(from));
                assertThat(SearchSquare.of(from).metresTo(place)).isBetween(metres - 1750, metres + 10);
            }
        }
    }

    private String anyId() {
        return random.ints(10, 0, IdBuckets.COUNT).mapToObj(IdBuckets::prefix).collect(Collectors.joining());
    }
}
