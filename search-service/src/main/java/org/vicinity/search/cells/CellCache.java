package org.vicinity.search.cells;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Order;
import org.vicinity.search.rules.Rank;
import org.vicinity.search.rules.Search;

/**
 * Answers a search from memory when it holds every cell that could add to the answer. It caches places, never answers:
 * each search is filtered and ranked afresh, by the rules that judge the index's candidates.
 */
@Component
@EnableConfigurationProperties(CellSettings.class)
public final class CellCache {
    /** A circle of 30 km, up to about 55 degrees from the equator. */
    private static final int MOST_CELLS = 128;

    private final Pulse pulse;
    private final Shelf shelf;
    private final Loader loader;

    CellCache(Pulse pulse, Shelf shelf, Loader loader) {
        this.pulse = pulse;
        this.shelf = shelf;
        this.loader = loader;
    }

    /** Counts a request, and says whether the cells may be used for it. */
    public boolean isInUse() {
        return pulse.admit();
    }

    /** Told of each search that the cells would have suited, and that the index answered. */
    public void countWaitForIndex(long nanos) {
        pulse.countWaitForIndex(nanos);
    }

    /** The cells hold no words, know no bound on popularity, and are too small for a vast area. */
    public static boolean suits(Search search) {
        return search.filters().text() == null
                && search.order() != Order.POPULARITY
                && CellId.touching(search.area()).size() <= MOST_CELLS;
    }

    /**
     * The best matches that rank after the given one. Empty if the index has to be asked; what was missing is then loaded
     * in the background.
     *
     * @param search one that {@link #suits}
     */
    public Optional<List<Match>> best(Search search, @Nullable Rank after, int wanted) {
        Hunt hunt = new Hunt(search, after, wanted);
        List<CellId> missing = hunt.through(CellId.touching(search.area()), shelf::find);
        missing.forEach(loader::want);
        return missing.isEmpty() ? Optional.of(hunt.matches()) : Optional.empty();
    }
}
