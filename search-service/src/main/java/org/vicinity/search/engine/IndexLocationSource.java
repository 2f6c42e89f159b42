package org.vicinity.search.engine;

import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregate;
import co.elastic.clients.elasticsearch._types.aggregations.Aggregation;
import co.elastic.clients.elasticsearch._types.aggregations.StringTermsBucket;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.search.Hit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.search.gazetteer.AddressedEntries;
import org.vicinity.search.gazetteer.LocationSource;
import org.vicinity.search.gazetteer.NamedAreaQueries;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.Town;
import org.vicinity.searchindex.LocationDocument;
import org.vicinity.searchindex.LocationDocument.StoredLocation;
import org.vicinity.searchindex.LocationName;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.text.PrefixQuery;

/** Reads imported locations from their own index, and those of addresses by aggregating the place index. */
@Component
final class IndexLocationSource implements LocationSource {
    private static final int PAGE_SIZE = 5000;
    private static final int MAX_IMPORTED_IN_TILE = 30_000;
    private static final int MAX_STREETS_IN_TILE = 15_000;
    private static final int MAX_OTHERS_IN_TILE = 2000;
    private static final int MAX_IMPORTED_BY_NAME = 50;
    private static final int MAX_ADDRESSED_BY_NAME = 20;
    private static final int MAX_TERM_LENGTH = 200;

    /** Squares of 150 m at the equator. */
    private static final int SPOT_ZOOM = 18;

    private static final int MAX_SPOTS = 300;

    /** Addresses this far apart are on different streets, unless they name the same town. */
    private static final double STREET_GAP_M = 2000;

    private static final double TOWN_GAP_M = 15_000;
    private static final String NAMES = "names";
    private static final String SPOTS = "spots";
    private static final String CENTRE = "centre";
    private static final String BOX = "box";

    private final SearchClient client;
    private final TownFinder towns;

    /** Neighbouring places with the same street or postcode. */
    private record Spot(String name, String town, GeoPoint centre, long places) {
        boolean adjoins(Spot other) {
            return Extent.around(centre, !town.isEmpty() && town.equals(other.town) ? TOWN_GAP_M : STREET_GAP_M)
                            .contains(other.centre)
                    && (town.isEmpty() || other.town.isEmpty() || town.equalsIgnoreCase(other.town));
        }
    }

    IndexLocationSource(SearchClient client, TownFinder towns) {
        this.client = client;
        this.towns = towns;
    }

    @Override
    public String importedVersion() {
        return findStored(LocationDocument.CHECKPOINT_ID)
                .map(StoredLocation::checkpoint)
                .orElse("");
    }

    @Override
    public List<GazetteerEntry> importedIn(Extent box) {
        Query touching = Query.of(query -> query.bool(all -> all.filter(
                between("north", box.south(), 90),
                between("south", -90, box.north()),
                between("east", box.west(), 180),
                between("west", -180, box.east()))));
        List<GazetteerEntry> found = new ArrayList<>();
        List<FieldValue> after = List.of();
        while (found.size() < MAX_IMPORTED_IN_TILE) {
            SearchRequest.Builder request = bestKnown(touching, PAGE_SIZE);
            List<Hit<StoredLocation>> hits = client.search(
                            after.isEmpty() ? request : request.searchAfter(after), StoredLocation.class)
                    .hits()
                    .hits();
            found.addAll(entries(hits));
            if (hits.size() < PAGE_SIZE) {
                break;
            }
            after = hits.get(hits.size() - 1).sort();
        }
        return found;
    }

    @Override
    public List<GazetteerEntry> importedLike(String term, Likeness likeness) {
        Query named = like(LocationDocument.BASES, term, likeness);
        Query query = likeness == Likeness.EQUAL
                ? named
                : Query.of(it -> it.bool(any -> any.should(named, like(LocationDocument.TAILS, term, likeness))));
        return entries(client.search(bestKnown(query, MAX_IMPORTED_BY_NAME), StoredLocation.class)
                .hits()
                .hits());
    }

    @Override
    public Optional<GazetteerEntry> findImported(String id) {
        return findStored(id).map(StoredLocation::entry);
    }

    @Override
    public String addressVersion(Extent box) {
        var response = client.search(placesIn(box)
                .size(0)
                .trackTotalHits(total -> total.enabled(true))
                .aggregations(NAMES, of -> of.sum(it -> it.field(PlaceDocument.ADDRESS_HASH))));
        return Objects.requireNonNull(response.hits().total()).value() + " "
                + IndexRequests.getAggregate(response.aggregations(), NAMES)
                        .sum()
                        .value();
    }

    @Override
    public List<GazetteerEntry> addressedIn(Extent box) {
        List<LocationKind> kinds = List.of(LocationKind.TOWN, LocationKind.STREET, LocationKind.POSTCODE);
        SearchRequest.Builder request = placesIn(box).size(0);
        kinds.forEach(kind -> request.aggregations(
                kind.id(),
                by -> by.terms(it -> it.field(nameField(kind))
                                .size(kind == LocationKind.STREET ? MAX_STREETS_IN_TILE : MAX_OTHERS_IN_TILE))
                        .aggregations(CENTRE, centroid())
                        .aggregations(BOX, IndexRequests.bounds())));
        Map<String, Aggregate> byKind = client.search(request).aggregations();
        List<GazetteerEntry> found = new ArrayList<>();
        for (LocationKind kind : kinds) {
            for (StringTermsBucket bucket : IndexRequests.getAggregate(byKind, kind.id())
                    .sterms()
                    .buckets()
                    .array()) {
                String[] parts = bucket.key().stringValue().split("\t", -1);
                if (isPlausible(kind, parts[0])) {
                    Address within = kind == LocationKind.TOWN
                            ? new Address(null, null, parts[1], null, parts[2])
                            : new Address(null, parts[1], null, null, null);
                    found.add(AddressedEntries.of(
                            kind,
                            parts[0],
                            within,
                            centre(bucket.aggregations()),
                            extent(IndexRequests.box(IndexRequests.getAggregate(bucket.aggregations(), BOX))),
                            bucket.docCount(),
                            null));
                }
            }
        }
        return found;
    }

    @Override
    public List<GazetteerEntry> addressedLike(LocationKind kind, String key, Likeness likeness, @Nullable Extent box) {
        boolean streets = kind == LocationKind.STREET;
        BoolQuery.Builder all = new BoolQuery.Builder()
                .filter(like(streets ? PlaceDocument.STREET_KEY : PlaceDocument.POSTCODE_KEY, key, likeness));
        if (box != null) {
            all.filter(NamedAreaQueries.inBox(box, 0));
        }
        var response = client.search(IndexRequests.everywhere()
                .query(all.build()._toQuery())
                .size(0)
                .aggregations(
                        NAMES,
                        by -> by.terms(it -> it.field(nameField(kind)).size(MAX_ADDRESSED_BY_NAME))
                                .aggregations(
                                        SPOTS,
                                        spots -> spots.geotileGrid(it -> it.field(PlaceDocument.LOCATION)
                                                        .precision(streets ? SPOT_ZOOM : SPOT_ZOOM - 1)
                                                        .size(MAX_SPOTS))
                                                .aggregations(CENTRE, centroid()))));
        Map<String, List<List<Spot>>> groupsByKey = new LinkedHashMap<>();
        for (StringTermsBucket name : IndexRequests.getAggregate(response.aggregations(), NAMES)
                .sterms()
                .buckets()
                .array()) {
            String[] parts = name.key().stringValue().split("\t", -1);
            if (!parts[0].isEmpty()) {
                List<List<Spot>> groups =
                        groupsByKey.computeIfAbsent(LocationName.of(parts[0]).key(), any -> new ArrayList<>());
                IndexRequests.getAggregate(name.aggregations(), SPOTS)
                        .geotileGrid()
                        .buckets()
                        .array()
                        .forEach(spot -> join(
                                new Spot(parts[0], parts[1], centre(spot.aggregations()), spot.docCount()), groups));
            }
        }
        return groupsByKey.values().stream()
                .flatMap(List::stream)
                .map(spots -> entry(kind, spots))
                .toList();
    }

    @Override
    public List<GazetteerEntry> addressedTowns(String text, boolean busy) {
        int wanted = busy ? 5 : MAX_ADDRESSED_BY_NAME;
        return townEntries(
                text.isEmpty() ? towns.largest(wanted) : towns.beginningWith(new PrefixQuery(text), wanted, busy));
    }

    @Override
    public List<GazetteerEntry> addressedTownsBeginningWith(String text) {
        return townEntries(towns.beginningExactlyWith(new PrefixQuery(text), MAX_ADDRESSED_BY_NAME, false));
    }

    @Override
    public Optional<PlaceCard> findPlaceIn(Extent box) {
        return IndexRequests.cards(client.search(placesIn(box).size(1))).stream()
                .findFirst();
    }

    private static List<GazetteerEntry> townEntries(List<Town> towns) {
        return towns.stream()
                .filter(town -> isPlausible(LocationKind.TOWN, town.name().locality()))
                .map(town -> AddressedEntries.of(
                        LocationKind.TOWN,
                        town.name().locality(),
                        new Address(
                                null,
                                null,
                                town.name().region(),
                                null,
                                town.name().country()),
                        town.centre(),
                        extent(town.box()),
                        town.count(),
                        null))
                .toList();
    }

    /** Addresses have house numbers in the place of towns and postcodes, and a search for "7" does not mean them. */
    private static boolean isPlausible(LocationKind kind, String name) {
        return kind == LocationKind.POSTCODE
                ? name.length() >= 3
                : name.codePoints().anyMatch(Character::isLetter);
    }

    private static void join(Spot spot, List<List<Spot>> groups) {
        List<Spot> joined = null;
        for (Iterator<List<Spot>> each = groups.iterator(); each.hasNext(); ) {
            List<Spot> group = each.next();
            if (group.stream().anyMatch(spot::adjoins)) {
                if (joined == null) {
                    joined = group;
                } else {
                    joined.addAll(group);
                    each.remove();
                }
            }
        }
        if (joined == null) {
            groups.add(new ArrayList<>(List.of(spot)));
        } else {
            joined.add(spot);
        }
    }

    /** Its centre is the spot nearest the mean, so that it lies on a street that bends. */
    private static GazetteerEntry entry(LocationKind kind, List<Spot> spots) {
        GeoPoint mean = new GeoPoint(
                spots.stream()
                        .mapToDouble(spot -> spot.centre().lat())
                        .average()
                        .orElseThrow(),
                spots.stream()
                        .mapToDouble(spot -> spot.centre().lng())
                        .average()
                        .orElseThrow());
        return AddressedEntries.of(
                kind,
                spots.get(0).name(),
                new Address(
                        null,
                        spots.stream()
                                .map(Spot::town)
                                .filter(town -> !town.isEmpty())
                                .findFirst()
                                .orElse(null),
                        null,
                        null,
                        null),
                spots.stream()
                        .map(Spot::centre)
                        .min(Comparator.comparingDouble(mean::metresTo))
                        .orElseThrow(),
                spots.stream()
                        .map(spot -> Extent.around(spot.centre(), 100))
                        .reduce(Extent::union)
                        .orElseThrow(),
                spots.stream().mapToLong(Spot::places).sum(),
                spots.stream()
                        .map(spot ->
                                "(" + spot.centre().lng() + " " + spot.centre().lat() + ")")
                        .collect(Collectors.joining(",", "MULTIPOINT(", ")")));
    }

    private Optional<StoredLocation> findStored(String id) {
        return client
                .search(locations().query(query -> query.ids(it -> it.values(id))), StoredLocation.class)
                .hits()
                .hits()
                .stream()
                .findFirst()
                .map(Hit::source);
    }

    /** There is no such index until a map has been imported. */
    private static SearchRequest.Builder locations() {
        return IndexRequests.to(LocationDocument.ALIAS).ignoreUnavailable(true);
    }

    private static SearchRequest.Builder bestKnown(Query query, int size) {
        return locations()
                .query(query)
                .size(size)
                .source(source -> source.filter(it -> it.excludes("entry.shape")))
                .sort(by -> by.field(it -> it.field(LocationDocument.WEIGHT).order(SortOrder.Desc)))
                .sort(by -> by.field(it -> it.field(LocationDocument.ID)));
    }

    private static SearchRequest.Builder placesIn(Extent box) {
        return IndexRequests.routedTo(new BoxArea(box.south(), box.west(), box.north(), box.east()))
                .query(NamedAreaQueries.inBox(box, 0));
    }

    private static List<GazetteerEntry> entries(List<Hit<StoredLocation>> hits) {
        return hits.stream()
                .map(hit -> Objects.requireNonNull(
                        Objects.requireNonNull(hit.source()).entry()))
                .toList();
    }

    private static Query like(String field, String term, Likeness likeness) {
        if (term.isEmpty() || term.length() > MAX_TERM_LENGTH) {
            return CandidateQuery.matchNone();
        }
        return switch (likeness) {
            case EQUAL -> CandidateQuery.anyOf(field, List.of(term));
            case PREFIX -> CandidateQuery.startingWith(field, term);
            case ONE_ERROR ->
                Query.of(query -> query.fuzzy(it -> it.field(field).value(term).fuzziness("1")));
        };
    }

    private static Query between(String field, double least, double most) {
        return Query.of(query -> query.range(
                range -> range.number(it -> it.field(field).gte(least).lte(most))));
    }

    private static String nameField(LocationKind kind) {
        return kind == LocationKind.TOWN
                ? PlaceDocument.TOWN_NAME
                : kind == LocationKind.STREET ? PlaceDocument.STREET : PlaceDocument.POSTCODE;
    }

    private static Aggregation centroid() {
        return Aggregation.of(of -> of.geoCentroid(it -> it.field(PlaceDocument.LOCATION)));
    }

    private static GeoPoint centre(Map<String, Aggregate> parts) {
        return IndexRequests.point(
                IndexRequests.getAggregate(parts, CENTRE).geoCentroid().location());
    }

    /** A box across the antimeridian becomes a band around the world. */
    private static Extent extent(BoxArea box) {
        boolean crosses = box.west() > box.east();
        return new Extent(box.south(), crosses ? -180 : box.west(), box.north(), crosses ? 180 : box.east());
    }
}
