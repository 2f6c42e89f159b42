package org.vicinity.search.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.search.rules.Circle;
import org.vicinity.search.rules.Match;
import org.vicinity.search.rules.Tally;
import org.vicinity.searchindex.Card;

/**
 * @param radiusM the radius that was searched; null for a box
 * @param didYouMean what the results are for, if not for the text as typed
 */
record SearchPage(
        List<Result> results,
        @Nullable String nextCursor,
        @Nullable Number radiusM,
        @Nullable String didYouMean,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long total,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Facets facets,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean totalIsExact) {

    record Facets(List<Count> category) {}

    record Count(String id, long count) {}

    record Result(
            String businessId,
            String name,
            double lat,
            double lng,
            double distanceM,
            @Nullable Double rating,
            int reviewCount,
            @Nullable Integer price,
            List<String> categories,
            @Nullable String thumbUrl,
            @Nullable Boolean isOpen,
            @Nullable Instant nextChange,
            String timezone,
            Address address,
            List<Attribute> attributes) {}

    static SearchPage of(Finder.Found found, int limit, @Nullable String nextCursor, PhotoLinks photos) {
        Instant at = found.search().filters().at();
        return new SearchPage(
                found.matches().stream()
                        .limit(limit)
                        .map(match -> result(match, at, photos))
                        .toList(),
                nextCursor,
                found.search().area() instanceof Circle circle ? asGiven(circle.radiusM()) : null,
                found.correction(),
                null,
                null,
                null);
    }

    SearchPage with(Tally tally, boolean withTotal, boolean byCategory) {
        List<Count> counts = tally.byCategory().entrySet().stream()
                .map(each -> new Count(each.getKey(), each.getValue()))
                .sorted(Comparator.comparingLong(Count::count).reversed().thenComparing(Count::id))
                .toList();
        return new SearchPage(
                results,
                nextCursor,
                radiusM,
                didYouMean,
                withTotal ? tally.total() : null,
                byCategory ? new Facets(counts) : null,
                tally.exact());
    }

    /** Rounded down, so that no distance reads as beyond the radius. */
    static double shown(double distanceM) {
        return Math.floor(distanceM * 10) / 10;
    }

    private static Result result(Match match, Instant at, PhotoLinks photos) {
        Card card = match.card();
        return new Result(
                card.id(),
                card.name(),
                card.point().lat(),
                card.point().lng(),
                shown(match.distanceM()),
                card.rating().average(),
                card.rating().reviewCount(),
                card.price(),
                card.categories(),
                card.photo() == null ? null : photos.of(card.photo()).thumbUrl(),
                match.open(),
                match.place().nextChange(at),
                card.zone(),
                card.address(),
                card.attributes());
    }

    /** 2000, not 2000.0. */
    private static BigDecimal asGiven(double number) {
        return number == Math.rint(number) ? BigDecimal.valueOf((long) number) : BigDecimal.valueOf(number);
    }
}
