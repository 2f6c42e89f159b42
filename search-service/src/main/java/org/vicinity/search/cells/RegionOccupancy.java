package org.vicinity.search.cells;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.search.rules.RoutingRegion;
import org.vicinity.searchindex.PlaceCard;

/**
 * Records which cells of a routing region may have places, so that a search of 100 km need not cache hundreds of empty
 * ones.
 */
final class RegionOccupancy implements CachedSquare {
    private final Set<CellId> occupied;

    RegionOccupancy(RoutingRegion region, Collection<CellId> occupied) {
        this.occupied =
                occupied.stream().filter(id -> id.region().equals(region)).collect(Collectors.toSet());
    }

    boolean mayHavePlaces(CellId id) {
        return occupied.contains(id);
    }

    @Override
    public long bytes() {
        return CachedCell.MIN_BYTES;
    }

    /** A cell that has become empty stays listed, and a search finds it empty. */
    @Override
    public RegionOccupancy withChanges(
            GridSquare square, HashFilteredIdSet changed, Map<CellId, List<PlaceCard>> updatedByCell) {
        Set<CellId> all = new HashSet<>(occupied);
        all.addAll(updatedByCell.keySet());
        RegionOccupancy next = new RegionOccupancy((RoutingRegion) square, all);
        return next.occupied.size() == occupied.size() ? this : next;
    }
}
