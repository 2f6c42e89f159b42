package org.vicinity.search.rules;

import org.vicinity.searchindex.PlaceCard;

/**
 * Scores relevance as text match times distance decay times Bayesian rating. A score depends only on the place and the
 * request, so a change to one place moves no other.
 */
public final class RelevanceScore {
    private static final double MIN_SCALE_M = 500;
    private static final double SCALES_PER_REACH = 6;

    /** Whoever names a location accepts all of it, so distance counts for less there than in a circle of its size. */
    private static final double SCALES_PER_LOCATION = 3;

    private static final double MIN_LOCATION_SCALE_M = 250;

    private RelevanceScore() {}

    /** The distance at which a score halves: 500 m up to a radius of 3 km, and 5 km at 30 km. */
    public static double scaleM(SearchQuery search) {
        NamedArea location = search.filters().rankedFrom().orElse(null);
        if (location == null) {
            return Math.max(MIN_SCALE_M, search.area().reachM() / SCALES_PER_REACH);
        }
        return Math.max(MIN_LOCATION_SCALE_M, location.box().reachM() / SCALES_PER_LOCATION);
    }

    static double of(PlaceCard card, double distanceM, SearchQuery search, double textMatch) {
        double scales = distanceM / scaleM(search);
        return textMatch * StrictMath.pow(0.5, scales * scales) * card.bayesian();
    }
}
