package org.vicinity.store.business;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.hours.OpeningHours;
import org.vicinity.hours.OpeningSchedule;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.PhotoId;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;

/**
 * A stored business with its rating, as of one version. The version rises with every write about the business: to its
 * listing, to one of its reviews, or to its rating.
 */
public record Business(
        BusinessId id,
        long version,
        BusinessStatus status,
        Listing listing,
        Locality locality,
        Origin origin,
        StarHistogram histogram,
        List<PhotoId> firstPhotos,
        @Nullable BusinessId canonicalId) {

    /** The time zone and holiday calendar that its opening hours follow. */
    public record Locality(ZoneId zone, @Nullable HolidayRegion holidays) {}

    /**
     * Where the listing's data came from.
     *
     * @param curated the parts that a person has set, and former names, which imports leave alone, each with its
     *     {@link ListingChange#basis}
     */
    public record Origin(
            List<String> sourceIds,
            @Nullable String attribution,
            Map<ListingPart, Long> curated,
            List<Absorbed> absorbed) {
        public Origin(List<String> sourceIds, @Nullable String attribution, Map<ListingPart, Long> curated) {
            this(sourceIds, attribution, curated, List.of());
        }

        /** Its own source ids, then those of the businesses merged into it. */
        public List<String> allSourceIds() {
            if (absorbed.isEmpty()) {
                return sourceIds;
            }
            return Stream.concat(sourceIds.stream(), absorbed.stream().flatMap(other -> other.sourceIds().stream()))
                    .toList();
        }

        public List<String> allCredits() {
            if (absorbed.isEmpty()) {
                return attribution == null ? List.of() : List.of(attribution);
            }
            return Stream.concat(
                            Stream.ofNullable(attribution),
                            absorbed.stream().flatMap(other -> other.credits().stream()))
                    .distinct()
                    .toList();
        }

        public boolean generated() {
            return sourceIds.stream().anyMatch(id -> id.startsWith(SourcedListing.GENERATED_PREFIX));
        }
    }

    /**
     * What a place that was merged into this one contributed, including from places merged into it.
     *
     * @param filled the labels of the parts that it filled; may be absent from a stored row
     */
    public record Absorbed(BusinessId id, List<String> sourceIds, List<String> credits, List<String> filled) {
        public Absorbed {
            filled = Objects.requireNonNullElse(filled, List.of());
        }

        Absorbed withFilled(List<String> labels) {
            return new Absorbed(id, sourceIds, credits, labels);
        }
    }

    public boolean listed() {
        return status == BusinessStatus.ACTIVE;
    }

    /** The effective hours: a closure overrides the listed ones. */
    public @Nullable String effectiveHours() {
        return listing.closed() == null ? listing.openingHours() : "off";
    }

    /** Empty when the hours are unknown. */
    public Optional<OpeningSchedule> schedule() {
        return Optional.ofNullable(effectiveHours())
                .flatMap(OpeningHours::tryParse)
                .map(hours -> hours.at(listing.point(), locality.zone(), locality.holidays()));
    }

    public static Business firstVersion(
            BusinessId id, BusinessStatus status, Listing listing, Locality locality, Origin origin) {
        return new Business(id, 1, status, listing, locality, origin, StarHistogram.EMPTY, List.of(), null);
    }

    public Business nextVersion(BusinessStatus newStatus, Listing newListing, Locality newLocality, Origin newOrigin) {
        return new Business(
                id, version + 1, newStatus, newListing, newLocality, newOrigin, histogram, firstPhotos, canonicalId);
    }

    /** The next version, merged into the survivor. A null survivor lists it again. */
    Business mergedInto(@Nullable BusinessId survivor) {
        return new Business(
                id,
                version + 1,
                survivor == null ? BusinessStatus.ACTIVE : BusinessStatus.MERGED,
                listing,
                locality,
                origin,
                histogram,
                firstPhotos,
                survivor);
    }
}
