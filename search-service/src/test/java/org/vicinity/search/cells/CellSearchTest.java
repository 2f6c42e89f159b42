package org.vicinity.search.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.places.Rating;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.CompletionCollector;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.RoutingRegion;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;
import org.vicinity.search.understanding.Readings;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.RoutingGeohash;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.PrefixQuery;

/** Whatever the bounds skip, the result equals that of evaluating every place. */
class CellSearchTest {
    private static final List<String> CATEGORIES =
            Categories.all().stream().map(category -> category.id()).toList();
    private static final CachedCell EMPTY = CachedCell.of(List.of());

    /** Some share their first eight letters, and some name a category. */
    private static final List<String> WORDS = List.of(
            "Blue",
            "Bird",
            "Bluebird",
            "Bluebirds",
            "Bluebirdhouse",
            "The",
            "Pizza",
            "Ramen",
            "Müller",
            "Mueller",
            "Shop",
            "L'Osteria",
            "Чайка",
            "拉面馆",
            "青石桥拉面",
            "H&M",
            "Marta's",
            "Matra",
            "Martha",
            "Sun",
            "Flower",
            "Sunflower");

    private final Map<PlaceCard, PlaceTerms> indexed = new HashMap<>();
    private final Random random = new Random(7);
    private final Map<String, PlaceCard> places = new HashMap<>();
    private final Map<GridSquare, CachedSquare> held = new HashMap<>();

    @ParameterizedTest(name = "around {0}, {1}")
    @CsvSource({"52.52, 13.4", "0, 0", "-16.5, 180", "78.2, 15.6"})
    void theAnswerEqualsAScanOfEveryPlaceWhilePlacesComeMoveAndGo(double lat, double lng) {
        GeoPoint hub = new GeoPoint(lat, lng);
        int found = 0;
        int foundByWords = 0;
        for (int round = 0; round < 4; round++) {
            change(hub, round == 0 ? 3000 : 600);
            List<SearchCandidate> all =
                    places.values().stream().map(SearchCandidate::new).toList();
            for (int i = 0; i < 80; i++) {
                SearchQuery search = search(hub);
                List<SortKey> expected = scan(all, search);
                int skipped = random.nextBoolean() ? 0 : random.nextInt(expected.size() + 1);
                int wanted = 1 + random.nextInt(30);
                CellSearch cellSearch = new CellSearch(search, skipped == 0 ? null : expected.get(skipped - 1), wanted);

                assertThat(cellSearch.visitArea(search.area(), this::find)).isEmpty();

                assertThat(cellSearch.matches().stream()
                                .map(SearchMatch::sortKey)
                                .toList())
                        .as("%s", search)
                        .isEqualTo(expected.subList(skipped, Math.min(expected.size(), skipped + wanted)));
                found += cellSearch.matches().size();
                foundByWords += search.filters().text() == null
                        ? 0
                        : cellSearch.matches().size();
            }
        }
        assertThat(found).as("the searches find enough to mean something").isGreaterThan(1000);
        assertThat(foundByWords).isGreaterThan(200);
    }

    @Test
    void aCompletionEqualsAScanOfEveryPlaceWithAndWithoutAnError() {
        GeoPoint hub = new GeoPoint(-16.5, 180);
        change(hub, 1500);
        change(hub, 500);
        Map<PlaceCard, Set<String>> terms = places.values().stream()
                .collect(Collectors.toMap(card -> card, card -> IndexTerms.ofNames(card.names())));
        int forgiven = 0;
        for (int i = 0; i < 150; i++) {
            StringBuilder text = new StringBuilder(name());
            text.setLength(1 + random.nextInt(text.length()));
            int at = random.nextInt(text.length());
            switch (random.nextInt(5)) {
                case 0 -> text.insert(at, 'x');
                case 1 -> text.replace(at, at + 1, "x");
                case 2 -> text.insert(Math.max(0, at - 1), text.charAt(at)).deleteCharAt(at + 1);
                case 3 -> text.delete(Math.max(1, at), at + 1);
                default -> text.trimToSize();
            }
            PrefixQuery typed = new PrefixQuery(text.toString());
            GeoPoint from = around(hub);
            int wanted = 1 + random.nextInt(10);
            requireSame(
                    CellCompletion.asTyped(typed, from, wanted),
                    from,
                    new CompletionCollector(typed, from, wanted),
                    card -> typed.matches(terms.get(card)));
            if (typed.oneErrorRegex().isPresent()) {
                Predicate<Set<String>> close = typed.oneErrorMatcher().orElseThrow();
                forgiven += requireSame(
                        CellCompletion.withOneError(typed, from, wanted).orElseThrow(),
                        from,
                        new CompletionCollector(typed, from, wanted),
                        card -> close.test(terms.get(card)));
            }
        }
        assertThat(forgiven).isGreaterThan(100);
    }

    private int requireSame(
            CellCompletion cellSearch, GeoPoint from, CompletionCollector scan, Predicate<PlaceCard> fits) {
        places.values().stream().filter(fits).forEach(scan::consider);
        assertThat(cellSearch.visitArea(new CircleArea(from, CircleArea.MAX_RADIUS_M), this::find))
                .isEmpty();
        assertThat(cellSearch.places()).isEqualTo(scan.places());
        return scan.places().size();
    }

    private CachedSquare find(GridSquare square) {
        return held.getOrDefault(
                square, square instanceof RoutingRegion region ? new RegionOccupancy(region, List.of()) : EMPTY);
    }

    @Test
    void aMissingCellCountsOnlyIfAPlaceInItCouldMakeTheList() {
        GeoPoint middle = new CellId(1500, 2000).box().centre();
        SearchQuery search = new SearchQuery(new CircleArea(middle, 10_000), anything(), ResultOrder.RELEVANCE);
        CellId here = CellId.of(middle);
        CellId next = new CellId(1501, 2000);
        Map<GridSquare, CachedSquare> some =
                new HashMap<>(Map.of(here, CachedCell.of(List.of(BlockEntry.of(card("near", middle))))));

        assertThat(new CellSearch(search, null, 1).visitArea(search.area(), some::get))
                .contains(here.region());

        CellId.touching(search.area())
                .forEach(id -> some.put(id.region(), new RegionOccupancy(id.region(), List.of(here, next))));
        assertThat(new CellSearch(search, null, 1).visitArea(search.area(), some::get))
                .isEmpty();
        assertThat(new CellSearch(search, null, 2).visitArea(search.area(), some::get))
                .containsExactly(next);
    }

    @Test
    void aCellLiesInOneRoutingRegionAndIsNoNearerThanItsBound() {
        for (int i = 0; i < 20_000; i++) {
            boolean onAnEdge = i % 2 == 0;
            GeoPoint point = onAnEdge
                    ? new GeoPoint(random.nextInt(129) * 1.40625 - 90, random.nextInt(257) * 1.40625 - 180)
                    : new GeoPoint(random.nextDouble(-90, 90), random.nextDouble(-180, 180));
            GeoPoint from = around(point);

            assertThat(CellId.of(point).routing()).isEqualTo(RoutingGeohash.of(point));
            assertThat(CellId.of(point).minDistanceM(from)).isLessThanOrEqualTo(from.metresTo(point) + 1e-3);
        }
    }

    private void change(GeoPoint hub, int count) {
        Set<String> changed = new HashSet<>();
        GeoPoint point = hub;
        for (int i = 0; i < count; i++) {
            String id = "place-" + random.nextInt(4000);
            PlaceCard before = places.remove(id);
            point = before != null && random.nextBoolean() ? before.point() : i % 5 == 0 ? point : around(hub);
            if (random.nextInt(5) > 0) {
                PlaceCard card = card(id, point);
                places.put(id, before != null && random.nextInt(3) > 0 ? namedAs(before, card) : card);
            }
            changed.add(id);
        }
        Map<CellId, List<PlaceCard>> arrivals = changed.stream()
                .filter(places::containsKey)
                .map(places::get)
                .collect(Collectors.groupingBy(card -> CellId.of(card.point())));
        arrivals.keySet().forEach(id -> Stream.of(id, id.region()).forEach(square -> held.put(square, find(square))));
        held.replaceAll((square, holding) -> holding.withChanges(square, new HashFilteredIdSet(changed), arrivals));
    }

    private List<SortKey> scan(List<SearchCandidate> all, SearchQuery search) {
        SearchFilters filters = search.filters();
        List<SortKey> ranks = new ArrayList<>();
        for (SearchCandidate place : all) {
            PlaceCard card = place.card();
            if ((filters.place().categories().isEmpty()
                            || !Collections.disjoint(
                                    filters.place().categories(), Categories.withAncestors(card.categories())))
                    && card.rating().displayedTenths() >= filters.place().minRatingTenths()
                    && card.attributes().containsAll(filters.place().attributes())
                    && (filters.place().prices().isEmpty()
                            || filters.place().prices().stream().anyMatch(it -> it.equals(card.price())))) {
                search.evaluate(
                                place,
                                filters.text() == null
                                        ? 1
                                        : filters.text().weigh(indexed.computeIfAbsent(card, PlaceTerms::new)))
                        .ifPresent(match -> ranks.add(match.sortKey()));
            }
        }
        ranks.sort(Comparator.naturalOrder());
        return ranks;
    }

    private SearchQuery search(GeoPoint hub) {
        GeoPoint centre = around(hub);
        double half = Math.pow(10, random.nextDouble(-3, -0.7));
        SearchArea area = random.nextInt(3) > 0
                ? new CircleArea(centre, Math.pow(10, random.nextDouble(2, 4.5)))
                : BoxArea.of(
                        centre.lat() - half, centre.lng() - 2 * half, centre.lat() + half, centre.lng() + 2 * half);
        return new SearchQuery(
                area,
                new SearchFilters(
                        random.nextInt(3) > 0 ? null : Readings.of(text()).textQuery(),
                        new PlaceFilter(
                                random.nextInt(3) > 0
                                        ? Set.of()
                                        : Set.of(random.nextBoolean() ? "restaurant" : category()),
                                random.nextInt(6) > 0 ? Set.of() : Set.of(Attribute.TAKEAWAY),
                                random.nextInt(3) > 0 ? 0 : random.nextInt(50),
                                random.nextInt(4) > 0 ? Set.of() : Set.of(1, 3)),
                        List.of(),
                        random.nextInt(3) == 0,
                        // Few distinct minutes, so that they repeat.
                        Instant.parse("2027-01-04T00:59:30Z")
                                .plus(Duration.ofHours(4L * random.nextInt(5)))
                                .plusSeconds(random.nextInt(60))),
                List.of(ResultOrder.RELEVANCE, ResultOrder.DISTANCE, ResultOrder.RATING)
                        .get(random.nextInt(3)));
    }

    private static SearchFilters anything() {
        return new SearchFilters(null, PlaceFilter.ANY, List.of(), false, Instant.EPOCH);
    }

    private PlaceCard card(String id, GeoPoint point) {
        int reviews = random.nextInt(4) * random.nextInt(20);
        Rating rating = new Rating(reviews + random.nextInt(4 * reviews + 1), reviews);
        return new PlaceCard(
                id,
                name(),
                random.nextInt(10) > 0 ? List.of() : List.of(name()),
                Address.NONE,
                random.nextBoolean() ? List.of(Attribute.TAKEAWAY) : List.of(),
                point,
                List.of(category(), random.nextBoolean() ? "ramen" : "shop"),
                random.nextInt(5) == 0 ? null : 1 + random.nextInt(4),
                rating,
                rating.bayesian(Rating.DEFAULT_MEAN),
                random.nextInt(4) == 0 ? null : "0" + random.nextInt(10) + ":00-17:00",
                "UTC",
                null,
                null,
                List.of(),
                null,
                List.of());
    }

    private static PlaceCard namedAs(PlaceCard named, PlaceCard card) {
        return new PlaceCard(
                card.id(),
                named.name(),
                named.otherNames(),
                card.address(),
                card.attributes(),
                card.point(),
                card.categories(),
                card.price(),
                card.rating(),
                card.bayesian(),
                card.hours(),
                card.zone(),
                null,
                null,
                card.absentAttributes(),
                card.description(),
                card.phrases());
    }

    private String name() {
        return random.ints(1 + random.nextInt(2), 0, WORDS.size())
                .mapToObj(WORDS::get)
                .collect(Collectors.joining(" "));
    }

    /** A name, perhaps unfinished, and perhaps with a wish. */
    private String text() {
        String name = name();
        return List.of("", "", "cheap ", "takeaway ", "not ramen ", "early ").get(random.nextInt(6))
                + name.substring(0, name.length() - random.nextInt(2));
    }

    private String category() {
        return CATEGORIES.get(random.nextInt(CATEGORIES.size()));
    }

    /** From metres to tens of kilometres away. */
    private GeoPoint around(GeoPoint hub) {
        double spread = Math.pow(10, random.nextDouble(-4, -0.7));
        return new GeoPoint(
                Math.max(-90, Math.min(90, hub.lat() + spread * random.nextGaussian())),
                GeoPoint.wrapLng(hub.lng() + spread * random.nextGaussian()));
    }
}
