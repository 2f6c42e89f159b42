package org.vicinity.search.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.CircleArea;
import org.vicinity.search.rules.MatchCounts;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.understanding.Interpretation;
import org.vicinity.search.understanding.QueryReading;

/**
 * The fields of a search response besides its results.
 *
 * @param radiusM the radius that was searched; null for a box
 * @param didYouMean the corrected text that the results are for, if not the text as typed
 * @param reading the token of a {@link PinnedReading}; null without a text
 */
record SearchPageMetadata(
        @Nullable String nextCursor,
        @Nullable Number radiusM,
        @Nullable String didYouMean,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Interpretation interpretation,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reading,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable DistanceOrigin distanceFrom,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long total,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Facets facets,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean totalIsExact) {
    record Facets(List<FacetCount> category) {}

    record FacetCount(String id, long count) {}

    /** @param kind "point", "box" or "location" */
    record DistanceOrigin(String kind, @Nullable String name, double lat, double lng) {
        static DistanceOrigin of(ResolvedSearch found) {
            String name = found.scope()
                    .originLocation(found.reading())
                    .map(NamedArea::name)
                    .orElse(null);
            GeoPoint origin = found.search().origin();
            String kind = name != null
                    ? "location"
                    : found.scope().request().areas().get(0) instanceof BoxArea ? "box" : "point";
            return new DistanceOrigin(kind, name, origin.lat(), origin.lng());
        }
    }

    static SearchPageMetadata of(ResolvedSearch found, @Nullable String nextCursor, CursorCodec cursors) {
        QueryReading reading = found.reading();
        NamedArea location = found.scope().location();
        Interpretation interpretation = reading != null
                ? Interpretation.of(reading, location)
                : location == null ? null : Interpretation.ofLocation(location);
        return new SearchPageMetadata(
                nextCursor,
                found.search().area() instanceof CircleArea circle ? withoutTrailingZero(circle.radiusM()) : null,
                found.correction(),
                interpretation,
                reading == null
                        ? null
                        : PinnedReading.of(found).toToken(cursors, found.scope().request()),
                interpretation == null ? null : DistanceOrigin.of(found),
                null,
                null,
                null);
    }

    SearchPageMetadata with(MatchCounts matchCounts, boolean withTotal, boolean byCategory) {
        List<FacetCount> counts = matchCounts.byCategory().entrySet().stream()
                .map(each -> new FacetCount(each.getKey(), each.getValue()))
                .sorted(Comparator.comparingLong(FacetCount::count).reversed().thenComparing(FacetCount::id))
                .toList();
        return new SearchPageMetadata(
                nextCursor,
                radiusM,
                didYouMean,
                interpretation,
                reading,
                distanceFrom,
                withTotal ? matchCounts.total() : null,
                byCategory ? new Facets(counts) : null,
                matchCounts.exact());
    }

    /** 2000, not 2000.0. */
    private static BigDecimal withoutTrailingZero(double number) {
        return number == Math.rint(number) ? BigDecimal.valueOf((long) number) : BigDecimal.valueOf(number);
    }
}
