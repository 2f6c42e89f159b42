package org.vicinity.search.api;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.understanding.LocationPhrase;
import org.vicinity.search.understanding.QueryReading;

/**
 * A request with its {@code location} parameter resolved. It makes the search for a reading of the text, which can
 * narrow the parameters but never widen them.
 */
record SearchScope(SearchRequest request, @Nullable NamedArea location, Instant now) {
    /** Whether only a point is given, so that a location in the text may be anywhere. */
    boolean mayMove() {
        return request.areas().size() > 1;
    }

    /** To try in order. */
    List<SearchArea> areas(@Nullable QueryReading reading) {
        if (location != null) {
            Double radiusM = radiusAroundLocationM();
            return List.of(radiusM == null ? location.box() : new CircleArea(location.centre(), radiusM));
        }
        return inText(reading)
                .filter(any -> mayMove())
                .map(named -> List.<SearchArea>of(named.box()))
                .orElse(request.areas());
    }

    SearchQuery search(SearchArea area, @Nullable QueryReading reading) {
        Instant openAt = request.openAt();
        boolean onlyOpen = request.openNow() || openAt != null || (reading != null && reading.isOpenNow());
        return new SearchQuery(
                area,
                origin(reading),
                new SearchFilters(
                        reading == null ? null : reading.textQuery(),
                        request.filter(),
                        locations(reading),
                        onlyOpen,
                        openAt == null ? now : openAt),
                request.order());
    }

    SearchQuery unfiltered(SearchArea area, @Nullable TextQuery text, ResultOrder order) {
        return new SearchQuery(area, new SearchFilters(text, PlaceFilter.ANY, confinedTo(), false, now), order);
    }

    /** What the text alone asks for. */
    SearchQuery unfiltered(SearchArea area, QueryReading reading) {
        return new SearchQuery(
                area,
                new SearchFilters(reading.textQuery(), PlaceFilter.ANY, locations(reading), reading.isOpenNow(), now),
                ResultOrder.DISTANCE);
    }

    /** The location that distances are measured from, unless they are from the given point or box. */
    Optional<NamedArea> originLocation(@Nullable QueryReading reading) {
        return location != null
                ? inText(reading)
                        .filter(named -> !named.kind().equals("town") && radiusAroundLocationM() == null)
                        .or(() -> Optional.of(location))
                : inText(reading)
                        .filter(named -> mayMove()
                                && named.centre()
                                                .metresTo(request.areas().get(0).centre())
                                        > CircleArea.MAX_RADIUS_M);
    }

    private GeoPoint origin(@Nullable QueryReading reading) {
        return originLocation(reading)
                .map(NamedArea::centre)
                .orElseGet(() -> request.areas().get(0).centre());
    }

    private List<NamedArea> locations(@Nullable QueryReading reading) {
        return Stream.concat(confinedTo().stream(), inText(reading).stream()).toList();
    }

    private List<NamedArea> confinedTo() {
        return location == null || radiusAroundLocationM() != null ? List.of() : List.of(location);
    }

    private @Nullable Double radiusAroundLocationM() {
        return Objects.requireNonNull(request.location()).radiusM();
    }

    private static Optional<NamedArea> inText(@Nullable QueryReading reading) {
        return reading == null ? Optional.empty() : reading.location().map(LocationPhrase::area);
    }
}
