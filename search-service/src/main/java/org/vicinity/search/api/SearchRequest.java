package org.vicinity.search.api;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.ResultOrder;
import org.vicinity.search.rules.SearchArea;

/**
 * The validated parameters of a search.
 *
 * @param areas the areas to try in order: just one, unless a point is given without a radius. None for a location
 */
record SearchRequest(
        List<SearchArea> areas,
        @Nullable LocationParameter location,
        @Nullable String text,
        PlaceFilter filter,
        boolean openNow,
        @Nullable Instant openAt,
        ResultOrder order) {

    private static final List<Integer> WIDENING_RADII_M = List.of(1000, 3000, 10_000, 30_000, CircleArea.MAX_RADIUS_M);
    private static final int MAX_TEXT_CODE_POINTS = 255;

    /** @param radiusM around its centre, in place of its own extent */
    record LocationParameter(String text, @Nullable Double radiusM) {}

    private enum SortParameter {
        RELEVANCE,
        DISTANCE,
        RATING
    }

    static SearchRequest parse(QueryParameters query, Instant now) {
        Set<String> categories = new HashSet<>();
        query.list("category").forEach(id -> categories.add(Categories.get(id).id()));
        Set<Attribute> attributes = new HashSet<>();
        query.list("attributes").forEach(id -> attributes.add(Attribute.get(id)));
        Set<Integer> prices = new HashSet<>();
        query.list("price").forEach(price -> prices.add(QueryParameters.integer("price", price, 1, 4)));
        Instant openAt = query.instant("open_at").orElse(null);
        if (openAt != null && query.flag("open_now")) {
            throw RefusedException.invalid("open_now and open_at exclude each other; give one");
        }
        if (openAt != null
                && openAt.isAfter(now.atOffset(ZoneOffset.UTC).plusYears(1).toInstant())) {
            throw RefusedException.invalid("open_at must be at most a year ahead, but is " + openAt);
        }
        LocationParameter location = location(query);
        return new SearchRequest(
                location == null ? areas(query) : List.of(),
                location,
                text(query),
                new PlaceFilter(categories, attributes, minRatingTenths(query), prices),
                query.flag("open_now"),
                openAt,
                ResultOrder.valueOf(
                        query.choice("sort", SortParameter.RELEVANCE).name()));
    }

    static @Nullable String text(QueryParameters query) {
        return TextValidator.optionalLine("q", query.text("q").orElse(null), MAX_TEXT_CODE_POINTS);
    }

    /** Whether any parameter but the text and the area keeps places out. */
    boolean hasFilters() {
        return openNow || openAt != null || !filter.equals(PlaceFilter.ANY);
    }

    /** Whether the answer depends on the searcher's language. */
    boolean hasWords() {
        return text != null || location != null;
    }

    /**
     * Identifies the search for its cursor: equal for two requests that list the same places, given the same radius. A cursor is signed over this text, so every part is spelt out and none comes from the name of a class or a field.
     */
    String identity() {
        String where = location != null
                ? "Location[" + location.text.length() + " " + location.text + "]"
                : areas.get(0) instanceof BoxArea box
                        ? "Box[south=" + box.south() + ", west=" + box.west() + ", north=" + box.north() + ", east="
                                + box.east() + "]"
                        : "GeoPoint[lat=" + areas.get(0).centre().lat() + ", lng="
                                + areas.get(0).centre().lng() + "]";
        String when = openNow + ", " + (openAt == null ? "Optional.empty" : "Optional[" + openAt + "]");
        String sort = switch (order) {
            case RELEVANCE, POPULARITY -> "RELEVANCE";
            case DISTANCE -> "DISTANCE";
            case RATING -> "RATING";
        };
        return "[search, " + String.join(", ", where, filter.canonicalText(), when, sort) + "]"
                + (text == null ? "" : text);
    }

    private static @Nullable LocationParameter location(QueryParameters query) {
        String text =
                TextValidator.optionalLine("location", query.text("location").orElse(null), MAX_TEXT_CODE_POINTS);
        if (text == null) {
            return null;
        }
        if (query.text("lat").isPresent()
                || query.text("lng").isPresent()
                || !query.list("bbox").isEmpty()) {
            throw RefusedException.invalid("location excludes lat, lng and bbox; give a location, a point or a box");
        }
        return new LocationParameter(text, query.decimal("radius_m").orElse(null));
    }

    private static List<SearchArea> areas(QueryParameters query) {
        Optional<Double> lat = query.decimal("lat");
        Optional<Double> lng = query.decimal("lng");
        Optional<Double> radiusM = query.decimal("radius_m");
        List<String> edges = query.list("bbox");
        if (!edges.isEmpty()) {
            if (lat.isPresent() || lng.isPresent() || radiusM.isPresent()) {
                throw RefusedException.invalid("bbox excludes lat, lng and radius_m; give a box or a point");
            }
            return List.of(box(edges));
        }
        if (lat.isEmpty() || lng.isEmpty()) {
            throw RefusedException.invalid("Say where: lat and lng, or bbox=south,west,north,east, or location");
        }
        GeoPoint centre = new GeoPoint(lat.get(), lng.get());
        return radiusM.isPresent()
                ? List.of(new CircleArea(centre, radiusM.get()))
                : WIDENING_RADII_M.stream()
                        .<SearchArea>map(step -> new CircleArea(centre, step))
                        .toList();
    }

    private static BoxArea box(List<String> edges) {
        if (edges.size() != 4) {
            throw RefusedException.invalid("bbox must be four numbers, south,west,north,east, but has " + edges.size());
        }
        List<Double> degrees = edges.stream()
                .map(edge -> QueryParameters.decimal("Each part of bbox", edge))
                .toList();
        return BoxArea.of(degrees.get(0), degrees.get(1), degrees.get(2), degrees.get(3));
    }

    private static int minRatingTenths(QueryParameters query) {
        double stars = query.decimal("min_rating").orElse(0.0);
        if (stars < 0 || stars > 5) {
            throw RefusedException.invalid("min_rating must be a number from 0 to 5, but is " + stars);
        }
        // The epsilon keeps a floating-point error from rounding a whole number of tenths up.
        return (int) Math.ceil(stars * 10 - 1e-9);
    }
}
