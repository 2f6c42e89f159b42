package org.vicinity.business.page;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.Listing;
import org.vicinity.places.PhoneNumbers;
import org.vicinity.places.Rating;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.StarHistogram;

/**
 * The part of a page that depends neither on the clock nor on a setting.
 *
 * @param phone the first of the numbers, or a stored text that holds none
 * @param generated true for a place of the demo town
 */
record PageFacts(
        BusinessId id,
        String name,
        Map<String, String> names,
        List<String> otherNames,
        @Nullable String brand,
        @Nullable String description,
        Address address,
        double lat,
        double lng,
        String timezone,
        List<String> categories,
        List<Attribute> attributes,
        List<Attribute> absentAttributes,
        @Nullable Integer price,
        @Nullable String phone,
        List<String> phones,
        @Nullable String website,
        String status,
        @Nullable Double rating,
        int reviewCount,
        Map<String, Integer> ratingHistogram,
        List<String> sourceIds,
        @Nullable String attribution,
        boolean generated) {

    static PageFacts of(Business business) {
        Listing listing = business.listing();
        List<String> credits = business.origin().allCredits();
        Rating rating = business.histogram().rating();
        List<String> phones = PhoneNumbers.extract(listing.phone());
        return new PageFacts(
                business.id(),
                listing.name(),
                listing.names(),
                listing.otherNames(),
                listing.brand(),
                listing.description(),
                listing.address(),
                listing.point().lat(),
                listing.point().lng(),
                business.locality().zone().getId(),
                listing.categories(),
                listing.attributes(),
                listing.absentAttributes(),
                listing.price(),
                phones.isEmpty() ? listing.phone() : phones.get(0),
                phones,
                listing.website(),
                status(business),
                rating.average(),
                rating.reviewCount(),
                byStars(business.histogram()),
                business.origin().allSourceIds(),
                credits.isEmpty() ? null : String.join("; ", credits),
                business.origin().generated());
    }

    private static String status(Business business) {
        ClosureStatus closed = business.listing().closed();
        if (closed == null) {
            return business.status().id();
        }
        return closed == ClosureStatus.TEMPORARILY ? "temporarily_closed" : "closed";
    }

    private static Map<String, Integer> byStars(StarHistogram histogram) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        histogram.counts().forEach(count -> counts.put(String.valueOf(counts.size() + 1), count));
        return counts;
    }
}
