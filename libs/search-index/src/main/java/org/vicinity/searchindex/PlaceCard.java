package org.vicinity.searchindex;

import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.hours.OpeningHours;
import org.vicinity.hours.OpeningSchedule;
import org.vicinity.identity.PhotoId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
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

    /** A card for matching a listing against searches outside the index. It has no id, rank, photo or phrases. */
    public static PlaceCard unranked(Listing listing, Rating rating, ZoneId zone) {
        return new PlaceCard(
                "",
                listing.name(),
                otherNames(listing),
                listing.address(),
                listing.attributes(),
                listing.point(),
                listing.categories(),
                listing.price(),
                rating,
                0,
                listing.openingHours(),
                zone.getId(),
                null,
                null,
                listing.absentAttributes(),
                listing.description(),
                List.of());
    }

    public static List<String> otherNames(Listing listing) {
        Set<String> names = new LinkedHashSet<>(listing.names().values());
        Optional.ofNullable(listing.brand()).ifPresent(names::add);
        names.addAll(listing.otherNames());
        names.remove(listing.name());
        return List.copyOf(names);
    }

    public PlaceCard withoutPhrases() {
        return new PlaceCard(
                id,
                name,
                otherNames,
                address,
                attributes,
                point,
                categories,
                price,
                rating,
                bayesian,
                hours,
                zone,
                holidays,
                photo,
                absentAttributes,
                description,
                List.of());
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
