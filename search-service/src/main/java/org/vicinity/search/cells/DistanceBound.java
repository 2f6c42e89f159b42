package org.vicinity.search.cells;

import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.RelevanceScore;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.SortKey;

/**
 * Bounds how far away a place with a given rating can be and still make a search's {@code TopMatches}. It is
 * conservative, so the search would also have ruled out whatever it rules out. Ratings are given as their
 * {@link #logRating}.
 */
final class DistanceBound {
    static final float MAX_LOG_RATING = logRating(5);

    /** More than the rounding error of a log rating as a float, and of the score in doubles. */
    static final double LOG_SCORE_TOLERANCE = 1e-6;

    /** More than the rounding error of positions within a cell as floats. */
    static final double TOLERANCE_M = 0.05;

    private final SearchQuery search;
    private final double decayPerSquareMetre;
    private double limitSquared;
    private double minLogScore = Double.NEGATIVE_INFINITY;

    DistanceBound(SearchQuery search) {
        this.search = search;
        this.decayPerSquareMetre =
                search.order() == ResultOrder.RELEVANCE ? 1 / squared(RelevanceScore.scaleM(search)) : 0;
        this.limitSquared = squared(search.maxDistanceM());
    }

    /**
     * The binary logarithm of a Bayesian rating. The log of relevance is then this minus the squared distance, in units
     * of {@link RelevanceScore#scaleM}.
     */
    static float logRating(double bayesian) {
        return (float) log2(bayesian);
    }

    static double log2(double factor) {
        return Math.log(factor) / Math.log(2);
    }

    void narrowTo(@Nullable SortKey cutOff) {
        if (cutOff == null) {
            return;
        }
        switch (search.order()) {
            case DISTANCE -> limitSquared = Math.min(limitSquared, squared(cutOff.first()));
            case RELEVANCE, RATING -> minLogScore = log2(-cutOff.first()) - LOG_SCORE_TOLERANCE;
            case POPULARITY -> {
                // Neither rating nor distance bounds the number of reviews.
            }
        }
    }

    /** Whether a place with this log score, before distance decay, may make the list from that distance. */
    boolean covers(double distanceM, double logScore) {
        double minSquared = squared(Math.max(0, distanceM - TOLERANCE_M));
        return minSquared <= limitSquared && logScore - minSquared * decayPerSquareMetre >= minLogScore;
    }

    private static double squared(double distanceM) {
        return distanceM * distanceM;
    }
}
