package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.Schedule;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.Candidate;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.Filters;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Rank;
import org.vicinity.search.rules.Search;
import org.vicinity.search.rules.Shortlist;

/** One search through cells, outwards from its centre, for as far as a place could still make its shortlist. */
final class Hunt {
    private final Search search;
    private final Shortlist shortlist;
    private final Reach reach;
    private final Vector origin;
    private final long traits;

    private record Near(CellId id, double distanceM) implements Comparable<Near> {
        @Override
        public int compareTo(Near other) {
            return Double.compare(distanceM, other.distanceM);
        }
    }

    /** @param search one without text */
    Hunt(Search search, @Nullable Rank after, int wanted) {
        this.search = search;
        this.shortlist = new Shortlist(search, after, wanted);
        this.reach = new Reach(search);
        this.origin = Vector.of(search.area().centre());
        this.traits = Traits.of(search.filters().categories());
    }

    /** @return the cells that were needed and are not held. Only if there are none are the matches complete */
    List<CellId> through(List<CellId> touched, Function<CellId, @Nullable Cell> held) {
        GeoPoint centre = search.area().centre();
        List<Near> cells = new ArrayList<>();
        touched.forEach(id -> cells.add(new Near(id, id.leastDistanceM(centre))));
        cells.sort(null);
        List<CellId> missing = new ArrayList<>();
        for (Near near : cells) {
            if (!reach.covers(near.distanceM, Reach.BEST_MERIT)) {
                break;
            }
            Cell cell = held.apply(near.id);
            if (cell == null) {
                missing.add(near.id);
            } else {
                cell.offerTo(this);
            }
        }
        return missing;
    }

    List<Match> matches() {
        return shortlist.matches();
    }

    boolean reaches(Block block) {
        return reach.covers(block.leastDistanceM(origin), block.bestMerit());
    }

    boolean admits(@Nullable Schedule hours) {
        Filters filters = search.filters();
        return !filters.onlyOpen() || (hours != null && Boolean.TRUE.equals(hours.isOpen(filters.at())));
    }

    void offer(Candidate place) {
        if (search.filters().describes(place.card()) && shortlist.consider(place)) {
            reach.narrowTo(shortlist.cutOff());
        }
    }

    Vector origin() {
        return origin;
    }

    Reach reach() {
        return reach;
    }

    /** Zero when any category will do. */
    long traits() {
        return traits;
    }

    int leastTenths() {
        return search.filters().minRatingTenths();
    }
}
