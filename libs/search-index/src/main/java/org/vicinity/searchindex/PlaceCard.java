package org.vicinity.searchindex;

import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.hours.OpeningHours;
import org.vicinity.hours.OpeningSchedule;
import org.vicinity.identity.PhotoId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.PlaceFilter;
import org.vicinity.places.Rating;

/**
 * Everything needed to filter, rank and show a place, so that a search queries no database.
 *
 * @param otherNames its names in other languages, its brand, and its other and former names
 * @param absentAttributes what it is known not to offer
 * @param phrases what its reviewers say about it
 */
public record PlaceCard(
        String id,
        String name,
        List<String> otherNames,
        Address address,
        List<Attribute> attributes,
        GeoPoint point,
        List<String> categories,
        @Nullable Integer price,
        Rating rating,
        double bayesian,
        @Nullable String hours,
        String zone,
        @Nullable String holidays,
        @Nullable PhotoId photo,
        List<Attribute> absentAttributes,
        @Nullable String description,
        List<String> phrases)
        implements PlaceFilter.Filterable {

    /** An index keeps serving while its successor is built, and its cards may lack the last three fields. */
    public PlaceCard {
        absentAttributes = Objects.requireNonNullElse(absentAttributes, List.of());
        phrases = Objects.requireNonNullElse(phrases, List.of());
    }

    /** Its name, then its other names. */
    public List<String> names() {
        return Stream.concat(Stream.of(name), otherNames.stream()).toList();
    }

    public Optional<OpeningHours> openingHours() {
        return Optional.ofNullable(hours).flatMap(OpeningHours::tryParse);
    }

    public Optional<OpeningSchedule> schedule() {
        return openingHours()
                .map(it -> it.at(point, ZoneId.of(zone), holidays == null ? null : new HolidayRegion(holidays)));
    }
}
