package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.Area;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.Region;
import org.vicinity.search.rules.Square;

/** Whatever goes through the cells, outwards from a point, for as far as a place could still make its list. */
interface Seeker {
    Vector origin();

    /** Whether a place with that merit, and the best of names, may make the list from that distance. */
    boolean reaches(double distanceM, float merit);

    void visit(Block block);

    /** @return the squares that were needed and are not held. Only if there are none is the list complete */
    default List<Square> through(Area area, Function<Square, @Nullable Holding> held) {
        record Near(CellId id, double distanceM) {}
        List<Square> missing = new ArrayList<>();
        List<Near> cells = new ArrayList<>();
        GeoPoint centre = area.centre();
        Region region = null;
        Holding survey = null;
        for (CellId id : CellId.touching(area)) {
            if (!id.region().equals(region)) {
                region = id.region();
                survey = held.apply(region);
            }
            if (!(survey instanceof Survey known)) {
                if (!missing.contains(region)) {
                    missing.add(region);
                }
            } else if (known.mayHavePlaces(id)) {
                cells.add(new Near(id, id.leastDistanceM(centre)));
            }
        }
        cells.sort(Comparator.comparingDouble(Near::distanceM));
        for (Near near : cells) {
            if (!reaches(near.distanceM(), Reach.BEST_MERIT)) {
                break;
            }
            if (held.apply(near.id()) instanceof Cell cell) {
                cell.showTo(this);
            } else {
                missing.add(near.id());
            }
        }
        return missing;
    }
}
