package org.vicinity.web.api;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One page of search results.
 *
 * @param reading makes the map's clusters read the query as this page did
 */
public record SearchResultPage(
        List<Result> results,
        @Nullable String nextCursor,
        @Nullable Double radiusM,
        @Nullable Long total,
        @Nullable Boolean totalIsExact,
        @Nullable Facets facets,
        @Nullable String didYouMean,
        InterpretationView interpretation,
        @Nullable String reading,
        @Nullable DistanceOrigin distanceFrom) {

    public static final SearchResultPage EMPTY =
            new SearchResultPage(List.of(), null, null, 0L, true, null, null, InterpretationView.NONE, null, null);

    public SearchResultPage {
        interpretation = Objects.requireNonNullElse(interpretation, InterpretationView.NONE);
    }

    public record Result(
            String businessId,
            String name,
            double lat,
            double lng,
            double distanceM,
            @Nullable Double rating,
            int reviewCount,
            @Nullable Integer price,
            List<String> categories,
            List<String> attributes,
            AddressView address,
            @Nullable String thumbUrl,
            @Nullable Boolean isOpen,
            @Nullable Instant nextChange,
            @Nullable ZoneId timezone,
            @Nullable Match matched) {

        public Result {
            address = Objects.requireNonNullElse(address, AddressView.NONE);
        }
    }

    /** Why a place matched: the kind of field, and its text. */
    public record Match(String kind, @Nullable String text) {}

    /** @param name null unless it is a location's centre */
    public record DistanceOrigin(@Nullable String name, double lat, double lng) {}

    public record Facets(List<FacetCount> category) {}

    public record FacetCount(String id, long count) {}
}
