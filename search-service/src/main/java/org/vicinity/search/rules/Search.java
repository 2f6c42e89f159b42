package org.vicinity.search.rules;

import java.util.Optional;
import org.vicinity.searchindex.Card;

/** One question, complete: the same search always puts the same places in the same order. */
public record Search(Area area, Filters filters, Order order) {

    public Search {
        order = order.within(area);
    }

    /** Settles what the index only approximates: the area's edge, the hours, and the rank. */
    public Optional<Match> judge(Card card) {
        if (!area.contains(card.point())) {
            return Optional.empty();
        }
        Boolean open = card.schedule().map(hours -> hours.isOpen(filters.at())).orElse(null);
        if (filters.onlyOpen() && !Boolean.TRUE.equals(open)) {
            return Optional.empty();
        }
        double distanceM = area.centre().metresTo(card.point());
        return Optional.of(new Match(card, distanceM, open, rank(card, distanceM)));
    }

    /** Whether {@link #judge} would find a match. */
    public boolean admits(Card card) {
        return area.contains(card.point())
                && (!filters.onlyOpen()
                        || card.schedule()
                                .map(hours -> hours.isOpen(filters.at()))
                                .orElse(false));
    }

    private Rank rank(Card card, double distanceM) {
        return switch (order) {
            case RELEVANCE -> new Rank(-Relevance.of(card, distanceM, area, filters.text()), 0, card.id());
            case POPULARITY -> new Rank(-card.rating().reviewCount(), -card.bayesian(), card.id());
            case DISTANCE -> new Rank(distanceM, 0, card.id());
            case RATING -> new Rank(-card.bayesian(), distanceM, card.id());
        };
    }
}
