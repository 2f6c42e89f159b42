package org.vicinity.search.cells;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.text.PrefixQuery;

/**
 * Answers a search from memory when every cell that could add to the result is cached. It caches places, never results:
 * each search is filtered and ranked anew, by the same rules as the index's candidates.
 */
@Component
@EnableConfigurationProperties(CellSettings.class)
public final class CellCache {
    /** A circle of 100 km, up to about 75 degrees from the equator. */
    private static final int MAX_CELLS = 2048;

    private final CellRefresher refresher;
    private final CellStore cellStore;
    private final CellLoader loader;

    CellCache(CellRefresher refresher, CellStore cellStore, CellLoader loader) {
        this.refresher = refresher;
        this.cellStore = cellStore;
        this.loader = loader;
    }

    /** Counts requests, because the cache is refreshed only while they are frequent. */
    public void countRequests(int requests) {
        refresher.countRequests(requests);
    }

    /** Whether the cache may be used for a request that arrives now. It may block for a refresh that is late. */
    public boolean isActive() {
        return refresher.awaitFresh();
    }

    /**
     * Runs the index query of a search that the cache supports but cannot answer, and counts it as waiting for the
     * index.
     */
    public <T> T queryIndex(Supplier<T> query) {
        return refresher.whileWaiting(query);
    }

    /** The cache has no bound to prune by popularity, and its cells are too small for a very large area. */
    public static boolean supports(SearchQuery search) {
        return search.order() != ResultOrder.POPULARITY
                && CellId.touching(search.extent()).size() <= MAX_CELLS;
    }

    public static boolean supports(PrefixQuery typed, @Nullable GeoPoint from) {
        return from != null
                && !typed.joined().isEmpty()
                && CellId.touching(new CircleArea(from, CircleArea.MAX_RADIUS_M))
                                .size()
                        <= MAX_CELLS;
    }

    /**
     * The best matches that rank after the given one. Empty if the index has to be queried; the missing cells are then
     * loaded in the background.
     *
     * @param search one that the cache {@link #supports}
     */
    public Optional<List<SearchMatch>> best(SearchQuery search, @Nullable SortKey after, int wanted) {
        CellSearch cellSearch = new CellSearch(search, after, wanted);
        return visitOrRequestLoad(cellSearch, search.extent()) ? Optional.of(cellSearch.matches()) : Optional.empty();
    }

    /** Like {@link #best}, for autocomplete on place names. A typo is allowed only if nothing matches as typed. */
    public Optional<List<PlaceCard>> completions(PrefixQuery typed, GeoPoint from, int wanted) {
        Optional<List<PlaceCard>> asTyped = places(CellCompletion.asTyped(typed, from, wanted), from);
        return asTyped.filter(List::isEmpty)
                .flatMap(none -> CellCompletion.withOneError(typed, from, wanted))
                .map(cellSearch -> places(cellSearch, from))
                .orElse(asTyped);
    }

    private Optional<List<PlaceCard>> places(CellCompletion cellSearch, GeoPoint from) {
        return visitOrRequestLoad(cellSearch, new CircleArea(from, CircleArea.MAX_RADIUS_M))
                ? Optional.of(cellSearch.places())
                : Optional.empty();
    }

    private boolean visitOrRequestLoad(CellVisitor visitor, SearchArea area) {
        List<GridSquare> missing = visitor.visitArea(area, cellStore::find);
        missing.forEach(loader::requestLoad);
        return missing.isEmpty();
    }
}
