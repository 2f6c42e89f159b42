package org.vicinity.search.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.cells.CellCache;
import org.vicinity.search.engine.ExactScan;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Rank;
import org.vicinity.search.rules.Search;

/** One request's way to matches: the cell cache where that can answer, or else the index. */
final class Lookup {
    private final CellCache cells;
    private final ExactScan scan;
    private final boolean mayUseCells;
    private Outcome outcome = Outcome.HIT;
    private boolean admitted;

    private enum Outcome {
        HIT("cells; hit"),
        MISS("cells; fwd=miss"),
        BYPASS("cells; fwd=bypass");

        private final String status;

        Outcome(String status) {
            this.status = status;
        }
    }

    /** @param cacheControl the request's header */
    Lookup(CellCache cells, ExactScan scan, @Nullable String cacheControl) {
        this.cells = cells;
        this.scan = scan;
        this.mayUseCells = cacheControl == null || !cacheControl.contains("no-cache");
    }

    /** The best matches that rank after the given one; fewer than wanted only if there are no more. */
    List<Match> best(Search search, @Nullable Rank after, int wanted) {
        if (outcome == Outcome.HIT && !(mayUseCells && CellCache.suits(search))) {
            outcome = Outcome.BYPASS;
        }
        if (outcome != Outcome.HIT) {
            return scan.best(search, after, wanted);
        }
        admitted = admitted || cells.isInUse();
        Optional<List<Match>> cached = admitted ? cells.best(search, after, wanted) : Optional.empty();
        if (cached.isPresent()) {
            return cached.get();
        }
        outcome = admitted ? Outcome.MISS : Outcome.BYPASS;
        long began = System.nanoTime();
        List<Match> matches = scan.best(search, after, wanted);
        cells.countWaitForIndex(System.nanoTime() - began);
        return matches;
    }

    /** As RFC 9211 words it. */
    String cacheStatus() {
        return outcome.status;
    }
}
