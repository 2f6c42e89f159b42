package org.vicinity.search.cells;

import java.util.List;
import java.util.Map;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.searchindex.PlaceCard;

/** What the {@code CellStore} caches for one {@code GridSquare}. Immutable, so a search needs no lock. */
sealed interface CachedSquare permits CachedCell, RegionOccupancy {
    long bytes();

    /**
     * @param changed the ids of the changed places in its routing region
     * @param updatedByCell the current cards of the changed places, by cell
     * @return this object if nothing in it changed
     */
    CachedSquare withChanges(GridSquare square, HashFilteredIdSet changed, Map<CellId, List<PlaceCard>> updatedByCell);
}
