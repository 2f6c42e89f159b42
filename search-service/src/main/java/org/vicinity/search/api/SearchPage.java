package org.vicinity.search.api;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.search.rules.Area;
import org.vicinity.search.rules.Circle;
import org.vicinity.search.rules.Match;
import org.vicinity.searchindex.Card;

/** @param radiusM the radius that was searched; null for a box */
record SearchPage(
        List<Result> results,
        @Nullable String nextCursor,
        @Nullable Number radiusM) {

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
            @Nullable Boolean isOpen) {}

    static SearchPage of(List<Match> matches, @Nullable String nextCursor, Area area, PhotoLinks photos) {
        return new SearchPage(
                matches.stream().map(match -> result(match, photos)).toList(),
                nextCursor,
                area instanceof Circle circle ? asGiven(circle.radiusM()) : null);
    }

    private static Result result(Match match, PhotoLinks photos) {
        Card card = match.card();
        return new Result(
                card.id(),
                card.name(),
                card.point().lat(),
                card.point().lng(),
                Math.floor(match.distanceM() * 10) / 10,
                card.rating().average(),
                card.rating().reviewCount(),
                card.price(),
                card.categories(),
                card.photo() == null ? null : photos.of(card.photo()).thumbUrl(),
                match.open());
    }

    /** 2000, not 2000.0. */
    private static BigDecimal asGiven(double number) {
        return number == Math.rint(number) ? BigDecimal.valueOf((long) number) : BigDecimal.valueOf(number);
    }
}
