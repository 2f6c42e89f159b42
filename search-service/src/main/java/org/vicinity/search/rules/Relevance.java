package org.vicinity.search.rules;

import org.jspecify.annotations.Nullable;
import org.vicinity.searchindex.Card;
import org.vicinity.searchindex.text.Terms;
import org.vicinity.searchindex.text.TextQuery;

/** A place's score depends on that place and the request alone, so a change to one place moves no other. */
public final class Relevance {
    /** For a place whose name has all the words, over one that needs its categories to match. */
    public static final double NAME_WEIGHT = 1.25;
    /** On top of that, for a name that is the query and no more. */
    public static final double WHOLE_NAME_WEIGHT = 2;

    private static final double MIN_SCALE_M = 500;
    private static final double SCALES_PER_REACH = 6;

    private Relevance() {}

    /** The distance at which a score halves: 500 m up to a radius of 3 km, and 5 km at 30 km. */
    public static double scaleM(Area area) {
        return Math.max(MIN_SCALE_M, area.reachM() / SCALES_PER_REACH);
    }

    static double of(Card card, double distanceM, Area area, @Nullable TextQuery text) {
        double scales = distanceM / scaleM(area);
        return textMatch(card.name(), text) * StrictMath.pow(0.5, scales * scales) * card.bayesian();
    }

    private static double textMatch(String name, @Nullable TextQuery text) {
        if (text == null) {
            return 1;
        }
        return (text.isMetBy(Terms.ofName(name)) ? NAME_WEIGHT : 1)
                * (text.whole().equals(Terms.wholeName(name)) ? WHOLE_NAME_WEIGHT : 1);
    }
}
