package org.vicinity.search.rules;

import java.util.Comparator;

/** A place's position in an order: smaller comes first, so values where more is better are negated. */
public record Rank(double first, double second, String id) implements Comparable<Rank> {
    private static final Comparator<Rank> ORDER = Comparator.comparingDouble(Rank::first)
            .thenComparingDouble(Rank::second)
            .thenComparing(Rank::id);

    @Override
    public int compareTo(Rank other) {
        return ORDER.compare(this, other);
    }
}
