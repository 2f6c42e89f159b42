package org.vicinity.search.cells;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.rules.TopMatches;

/** Runs one search over the cached cells, skipping the places that cannot make its {@code TopMatches}. */
final class CellSearch implements CellVisitor {
    private final SearchQuery search;
    private final TopMatches topMatches;
    private final DistanceBound distanceBound;
    private final EarthVector origin;
    private final long categoryBits;
    private final @Nullable PreparedTextQuery textQuery;
    private final double maxBonus;

    CellSearch(SearchQuery search, @Nullable SortKey after, int wanted) {
        TextQuery text = search.filters().text();
        this.search = search;
        this.topMatches = new TopMatches(search, after, wanted);
        this.distanceBound = new DistanceBound(search);
        this.origin = EarthVector.of(search.focus());
        this.categoryBits = CategoryBits.of(search.filters().place().categories());
        this.textQuery = text == null ? null : new PreparedTextQuery(text, search.order() == ResultOrder.RELEVANCE);
        this.maxBonus = textQuery == null ? 0 : textQuery.maxBonus();
    }

    List<SearchMatch> matches() {
        return topMatches.matches();
    }

    @Override
    public GeoPoint centre() {
        return search.focus();
    }

    @Override
    public EarthVector origin() {
        return origin;
    }

    @Override
    public boolean mayQualify(double distanceM, float logScore) {
        return distanceBound.covers(distanceM, logScore + maxBonus);
    }

    /**
     * Places are sorted by rating, so it stops at the first whose rating is too low even at the block's nearest point.
     */
    @Override
    public void visit(PlaceBlock block) {
        PreparedTextQuery.BlockMatcher blockMatcher = textQuery == null ? null : textQuery.forBlock(block);
        if (blockMatcher != null && blockMatcher.candidates().isEmpty()) {
            return;
        }
        double nearestM = block.minDistanceM(origin);
        SearchFilters filters = search.filters();
        int minTenths = filters.place().minRatingTenths();
        for (int i = 0; i < block.size(); i++) {
            // Only a shortcut past most places: PlaceFilter.matches decides, so a new filter needs no array.
            if ((categoryBits != 0 && (block.categoryBits(i) & categoryBits) == 0)
                    || block.ratingTenths(i) < minTenths) {
                continue;
            }
            if (!mayQualify(nearestM, block.logRating(i))) {
                return;
            }
            if (blockMatcher != null && !blockMatcher.candidates().get(i)) {
                continue;
            }
            double logScore = block.logRating(i) + (blockMatcher == null ? 0 : blockMatcher.bonus(i));
            if (distanceBound.covers(block.minDistanceM(i, origin), logScore)
                    && (!filters.onlyOpen() || block.isOpen(i, filters.at()))
                    && filters.place().matches(block.place(i).card())) {
                offer(block.place(i), blockMatcher == null ? 1 : blockMatcher.textMatch(i));
            }
        }
    }

    private void offer(SearchCandidate place, double textMatch) {
        if (topMatches.consider(place, textMatch)) {
            distanceBound.narrowTo(topMatches.cutOff());
        }
    }
}
