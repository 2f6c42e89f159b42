package org.vicinity.search.rules;

import java.util.Optional;
import org.vicinity.places.GeoPoint;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;

/**
 * A fully specified search: the same query always puts the same places in the same order.
 *
 * @param origin what distances are measured from
 */
public record SearchQuery(SearchArea area, GeoPoint origin, SearchFilters filters, ResultOrder order) {
    public SearchQuery {
        order = order.within(
                filters.rankedFrom().<SearchArea>map(NamedArea::box).orElse(area));
    }

    public SearchQuery(SearchArea area, SearchFilters filters, ResultOrder order) {
        this(area, area.centre(), filters, order);
    }

    /** The smallest of the area and the locations' boxes, which holds every match. */
    public SearchArea extent() {
        SearchArea smallest = area;
        for (NamedArea location : filters.locations()) {
            smallest = location.box().reachM() < smallest.reachM() ? location.box() : smallest;
        }
        return smallest;
    }

    /** The point from which the order favours nearer places. */
    public GeoPoint focus() {
        return order == ResultOrder.RELEVANCE
                ? filters.rankedFrom().map(NamedArea::centre).orElse(origin)
                : origin;
    }

    /** No match is farther from the {@link #focus}. */
    public double maxDistanceM() {
        SearchArea extent = extent();
        // Any point of a box is reached along a meridian and then a parallel, at most half its height and half its
        // width.
        return focus().metresTo(extent.centre()) + extent.reachM() * (extent instanceof CircleArea ? 1 : Math.sqrt(2));
    }

    /** The weight of a place for the text; 0 if it does not match. */
    public double textMatch(PlaceCard card) {
        TextQuery text = filters.text();
        return text == null ? 1 : text.weigh(new PlaceTerms(card));
    }

    /** Decides exactly what the index only approximates: the area's edge, the locations, the hours and the rank. */
    public Optional<SearchMatch> evaluate(SearchCandidate place, double textMatch) {
        Boolean open = place.isOpen(filters.at());
        if (textMatch == 0 || (filters.onlyOpen() && !Boolean.TRUE.equals(open))) {
            return Optional.empty();
        }
        PlaceCard card = place.card();
        double distanceM = origin.metresTo(card.point());
        boolean inside = (area instanceof CircleArea circle && circle.centre().equals(origin))
                ? distanceM <= circle.radiusM()
                : area.contains(card.point());
        return inside && filters.isInLocations(card)
                ? Optional.of(new SearchMatch(place, distanceM, open, sortKey(card, distanceM, textMatch)))
                : Optional.empty();
    }

    /** Whether {@link #evaluate} would find a match in one of the index's candidates. */
    public boolean matches(PlaceCard card) {
        return area.contains(card.point())
                && filters.isInLocations(card)
                && (!filters.onlyOpen()
                        || card.schedule()
                                .map(hours -> hours.isOpen(filters.at()))
                                .orElse(false));
    }

    private SortKey sortKey(PlaceCard card, double distanceM, double textMatch) {
        return switch (order) {
            case RELEVANCE -> {
                double fromFocusM = filters.locations().isEmpty() ? distanceM : focus().metresTo(card.point());
                yield new SortKey(-RelevanceScore.of(card, fromFocusM, this, textMatch), 0, card.id());
            }
            case POPULARITY -> new SortKey(-card.rating().reviewCount(), -card.bayesian(), card.id());
            case DISTANCE -> new SortKey(distanceM, 0, card.id());
            case RATING -> new SortKey(-card.bayesian(), distanceM, card.id());
        };
    }
}
