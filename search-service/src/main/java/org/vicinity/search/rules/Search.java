package org.vicinity.search.rules;

import java.util.Optional;
import org.vicinity.searchindex.Card;

/** One question, complete: the same search always puts the same places in the same order. */
public record Search(Area area, Filters filters, Order order) {

    public Search {
        order = order.within(area);
    }

    /** Settles what the index only approximates: the area's edge, the hours, and the rank. */
    public Optional<Match> judge(Candidate place) {
        Boolean open = place.isOpen(filters.at());
        if (filters.onlyOpen() && !Boolean.TRUE.equals(open)) {
            return Optional.empty();
        }
        Card card = place.card();
        double distanceM = area.centre().metresTo(card.point());
        boolean inside = area instanceof Circle circle ? distanceM <= circle.radiusM() : area.contains(card.point());
        return inside ? Optional.of(new Match(place, distanceM, open, rank(card, distanceM))) : Optional.empty();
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
