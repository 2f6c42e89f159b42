package org.vicinity.business.page;

import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.hours.Schedule;
import org.vicinity.hours.Shift;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Closure;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Histogram;

/**
 * @param hours null when unknown, and then so are {@code isOpen} and {@code nextChange}
 * @param generated true for a place of the demo town
 */
public record BusinessPage(
        BusinessId id,
        String name,
        Map<String, String> names,
        Address address,
        double lat,
        double lng,
        String timezone,
        @Nullable Hours hours,
        @Nullable Boolean isOpen,
        @Nullable Instant nextChange,
        List<String> categories,
        List<Attribute> attributes,
        @Nullable Integer price,
        @Nullable String phone,
        @Nullable String website,
        String status,
        @Nullable Double rating,
        int reviewCount,
        Map<String, Integer> ratingHistogram,
        List<PhotoLinks.Links> photos,
        List<String> sourceIds,
        @Nullable String attribution,
        boolean generated) {

    record Hours(String text, List<HoursOfDay> days) {}

    record HoursOfDay(LocalDate date, List<Shift> intervals) {}

    static BusinessPage of(Business business, Instant at, PhotoLinks links) {
        Listing listing = business.listing();
        Optional<Schedule> schedule = business.schedule();
        Rating rating = business.histogram().rating();
        return new BusinessPage(
                business.id(),
                listing.name(),
                listing.names(),
                listing.address(),
                listing.point().lat(),
                listing.point().lng(),
                business.locality().zone().getId(),
                schedule.filter(any -> listing.openingHours() != null)
                        .map(it -> hours(Objects.requireNonNull(listing.openingHours()), it, at))
                        .orElse(null),
                schedule.map(it -> it.isOpen(at)).orElse(null),
                schedule.flatMap(it -> it.nextChange(at)).orElse(null),
                listing.categories(),
                listing.attributes(),
                listing.price(),
                listing.phone(),
                listing.website(),
                status(business),
                rating.average(),
                rating.reviewCount(),
                byStars(business.histogram()),
                business.firstPhotos().stream().map(links::of).toList(),
                business.origin().allSourceIds(),
                business.origin().allCredits().stream()
                        .reduce((one, other) -> one + "; " + other)
                        .orElse(null),
                business.origin().generated());
    }

    private static String status(Business business) {
        Closure closed = business.listing().closed();
        if (closed == null) {
            return business.status().id();
        }
        return closed == Closure.TEMPORARILY ? "temporarily_closed" : "closed";
    }

    private static Hours hours(String text, Schedule schedule, Instant at) {
        return new Hours(
                text,
                schedule.nextSevenDays(at).stream()
                        .map(day -> new HoursOfDay(day.date(), day.shifts()))
                        .toList());
    }

    private static Map<String, Integer> byStars(Histogram histogram) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        histogram.counts().forEach(count -> counts.put(String.valueOf(counts.size() + 1), count));
        return counts;
    }
}
