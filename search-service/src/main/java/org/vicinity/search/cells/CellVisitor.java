package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.search.rules.RoutingRegion;
import org.vicinity.search.rules.SearchArea;

/** Visits cached cells outwards from a point, for as far as a place could still make its result list. */
interface CellVisitor {
    /** The point that distances are from. */
    GeoPoint centre();

    /** The same as a vector. */
    EarthVector origin();

    /**
     * Whether a place with that {@link DistanceBound#logRating}, and the best possible name match, may make the list
     * from that distance.
     */
    boolean mayQualify(double distanceM, float logRating);

    void visit(PlaceBlock block);

    /** @return the squares that were needed and are not cached. The list is complete only if there are none */
    default List<GridSquare> visitArea(SearchArea area, Function<GridSquare, @Nullable CachedSquare> cache) {
        record NearbyCell(CellId id, double distanceM) {}
        List<GridSquare> missing = new ArrayList<>();
        List<NearbyCell> cells = new ArrayList<>();
        GeoPoint centre = centre();
        RoutingRegion region = null;
        CachedSquare occupancy = null;
        for (CellId id : CellId.touching(area)) {
            if (!id.region().equals(region)) {
                region = id.region();
                occupancy = cache.apply(region);
            }
            if (!(occupancy instanceof RegionOccupancy known)) {
                if (!missing.contains(region)) {
                    missing.add(region);
                }
            } else if (known.mayHavePlaces(id)) {
                cells.add(new NearbyCell(id, id.minDistanceM(centre)));
            }
        }
        cells.sort(Comparator.comparingDouble(NearbyCell::distanceM));
        for (NearbyCell near : cells) {
            if (!mayQualify(near.distanceM(), DistanceBound.MAX_LOG_RATING)) {
                break;
            }
            if (cache.apply(near.id()) instanceof CachedCell cell) {
                cell.accept(this);
            } else {
                missing.add(near.id());
            }
        }
        return missing;
    }
}
