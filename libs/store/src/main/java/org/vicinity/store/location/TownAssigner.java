package org.vicinity.store.location;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.function.SingletonSupplier;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessTable;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.ListingPart;
import org.vicinity.store.business.NearbyBusinesses;
import org.vicinity.store.rules.Visibility;

/** Gives a town to listings that have none, unless a person has taken theirs away. */
public final class TownAssigner {
    /** How far away another place's address still says something. */
    public static final int NEIGHBOUR_REACH_M = 1000;

    private static final int MAX_NEIGHBOURS = 7;
    private static final int MAX_ROWS_PER_SHARD = 200_000;
    private static final int BATCH_SIZE = 1000;

    /** A source that moves its place by less has corrected the position. */
    private static final double SAME_PLACE_M = 100;

    private static final ListingPart LOCALITY = new ListingPart.Entry(ListingField.ADDRESS, "locality");

    private final ShardRouter router;
    private final LocationRepository locations;
    private final Clock clock;

    /** @param town empty if it has none */
    private record Position(BusinessId id, GeoPoint point, String town) {}

    public TownAssigner(ShardRouter router, Clock clock) {
        this.router = router;
        this.locations = new LocationRepository(router);
        this.clock = clock;
    }

    /** A source's row with the town that the place has now, if the source names none. So an import undoes nothing. */
    public static Listing keepTown(Listing row, Business current) {
        String town = current.listing().address().locality();
        boolean keep = town != null
                && row.address().locality() == null
                && row.point().metresTo(current.listing().point()) < SAME_PLACE_M;
        return keep ? withTown(row, Objects.requireNonNull(town)) : row;
    }

    /** For a new listing. It is left as it is if a database is down, since adding a place needs only its own shard. */
    public Listing assign(Listing listing) {
        if (listing.address().locality() != null) {
            return listing;
        }
        Extent box = Extent.around(listing.point(), 0);
        try {
            return findTown(
                            listing.point(),
                            locations.townsIn(box.widened(NEIGHBOUR_REACH_M)),
                            SingletonSupplier.of(() -> neighboursOf(box)))
                    .map(town -> withTown(listing, town))
                    .orElse(listing);
        } catch (UnavailableException e) {
            return listing;
        }
    }

    /**
     * Returns how many listed places in the box got a town. The box should be a few tens of kilometres at most.
     *
     * @param boundariesOnly for a repeated run, in which the towns that the last one gave would otherwise spread further
     */
    public int assignAllIn(Extent box, boolean boundariesOnly) {
        List<Position> townless = positions(box, "locality IS NULL");
        if (townless.isEmpty()) {
            return 0;
        }
        TownMap towns = locations.townsIn(box.widened(NEIGHBOUR_REACH_M));
        Supplier<STRtree> neighbours = SingletonSupplier.of(() -> neighboursOf(box));
        List<Position> found = townless.stream()
                .flatMap(place -> (boundariesOnly
                                ? towns.findByBoundary(place.point())
                                : findTown(place.point(), towns, neighbours))
                        .map(town -> new Position(place.id(), place.point(), town)).stream())
                .toList();
        int assigned = 0;
        for (int from = 0; from < found.size(); from += BATCH_SIZE) {
            assigned += router
                    .transactEach(
                            found.subList(from, Math.min(found.size(), from + BATCH_SIZE)),
                            Position::id,
                            (shard, sql, batch) -> save(sql, batch))
                    .stream()
                    .mapToInt(count -> count)
                    .sum();
        }
        return assigned;
    }

    private int save(JdbcClient sql, List<Position> batch) {
        Map<BusinessId, Position> byId =
                batch.stream().collect(Collectors.toMap(Position::id, each -> each, (one, same) -> one));
        List<Business> changed = new ArrayList<>();
        for (Business current : BusinessTable.lock(sql, byId.keySet())) {
            Position found = Objects.requireNonNull(byId.get(current.id()));
            Listing listing = current.listing();
            if (current.listed()
                    && listing.address().locality() == null
                    && listing.point().equals(found.point())
                    && current.origin().curated().keySet().stream().noneMatch(LOCALITY::overlaps)) {
                changed.add(current.nextVersion(
                        current.status(), withTown(listing, found.town()), current.locality(), current.origin()));
            }
        }
        BusinessTable.save(sql, changed, null, clock.instant());
        return changed.size();
    }

    private static Optional<String> findTown(GeoPoint point, TownMap towns, Supplier<STRtree> neighbours) {
        return towns.findByBoundary(point)
                .or(() -> towns.findWithoutBoundary(point, nearestTowns(point, neighbours.get())));
    }

    private static List<String> nearestTowns(GeoPoint point, STRtree neighbours) {
        List<Position> near = new ArrayList<>();
        for (int reachM = NEIGHBOUR_REACH_M / 8;
                reachM <= NEIGHBOUR_REACH_M && near.size() < MAX_NEIGHBOURS;
                reachM *= 2) {
            Extent box = Extent.around(point, reachM);
            near.clear();
            neighbours.query(
                    new Envelope(box.west(), box.east(), box.south(), box.north()), item -> near.add((Position) item));
        }
        return near.stream()
                .sorted(Comparator.comparingDouble(each -> each.point().metresTo(point)))
                .limit(MAX_NEIGHBOURS)
                .map(Position::town)
                .toList();
    }

    private STRtree neighboursOf(Extent box) {
        STRtree tree = new STRtree();
        positions(
                        box.widened(NEIGHBOUR_REACH_M),
                        "locality IS NOT NULL AND NOT starts_with(coalesce(source_ids[1], ''), '"
                                + SourcedListing.GENERATED_PREFIX + "')")
                .forEach(each -> tree.insert(
                        new Envelope(
                                new Coordinate(each.point().lng(), each.point().lat())),
                        each));
        return tree;
    }

    private List<Position> positions(Extent box, String condition) {
        List<Integer> bands = IntStream.rangeClosed(
                        (int) Math.floor(box.south() * NearbyBusinesses.BANDS_PER_DEGREE),
                        (int) Math.floor(box.north() * NearbyBusinesses.BANDS_PER_DEGREE))
                .boxed()
                .toList();
        return router.readAllShards(sql -> sql.sql(
                        "SELECT id, lat, lng, coalesce(locality, '') FROM business WHERE " + Visibility.LISTED
                                + " AND floor(lat * 200) = ANY (?::float8[]) AND lng BETWEEN ? AND ? AND lat BETWEEN ? AND ? AND "
                                + condition + " LIMIT ?")
                .params(SqlValues.texts(bands), box.west(), box.east(), box.south(), box.north(), MAX_ROWS_PER_SHARD)
                .query((row, n) -> new Position(
                        new BusinessId(row.getString(1)),
                        new GeoPoint(row.getDouble(2), row.getDouble(3)),
                        row.getString(4)))
                .list());
    }

    private static Listing withTown(Listing listing, String town) {
        Address address = listing.address();
        return listing.toBuilder()
                .address(new Address(address.street(), town, address.region(), address.postcode(), address.country()))
                .build();
    }
}
