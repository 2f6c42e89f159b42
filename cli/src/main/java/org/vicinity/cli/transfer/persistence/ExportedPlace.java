package org.vicinity.cli.transfer.persistence;

import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.TextValidator;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.hours.OpeningHours;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessStatus;
import org.vicinity.store.business.ListingPart;
import org.vicinity.store.business.StarHistogram;

/**
 * A place as an export holds it. Its fields, and those of the records in it, are the export format.
 *
 * @param mergedInto the listed business that its id redirects to, if it is not listed itself
 * @param setByPeople the fields that imports leave alone
 */
public record ExportedPlace(
        BusinessId id,
        @Nullable BusinessId mergedInto,
        Listing listing,
        ZoneId timezone,
        @Nullable String holidayRegion,
        List<String> sourceIds,
        @Nullable String attribution,
        List<String> setByPeople,
        List<Business.Absorbed> absorbed) {

    public ExportedPlace {
        Stream.of(id, listing.point(), listing.address(), timezone).forEach(Objects::requireNonNull);
        if (listing.openingHours() != null) {
            OpeningHours.parse(listing.openingHours());
        }
        holidayRegion = holidayRegion == null
                ? null
                : HolidayRegion.parse(holidayRegion).code();
        sourceIds = validateLines("source_ids", sourceIds, SourcedListing.MAX_SOURCE_ID_LENGTH);
        attribution = TextValidator.optionalLine("attribution", attribution, 1000);
        setByPeople.forEach(ListingPart::get);
        absorbed = absorbed.stream()
                .map(other -> new Business.Absorbed(
                        Objects.requireNonNull(other.id()),
                        validateLines("absorbed.source_ids", other.sourceIds(), SourcedListing.MAX_SOURCE_ID_LENGTH),
                        validateLines("absorbed.credits", other.credits(), 1000),
                        validateLines("absorbed.filled", other.filled(), 100 + Listing.MAX_NAME_LENGTH)))
                .toList();
    }

    public static ExportedPlace of(Business business, @Nullable BusinessId mergedInto) {
        Business.Origin origin = business.origin();
        HolidayRegion holidays = business.locality().holidays();
        return new ExportedPlace(
                business.id(),
                mergedInto,
                business.listing(),
                business.locality().zone(),
                holidays == null ? null : holidays.code(),
                origin.sourceIds(),
                origin.attribution(),
                origin.curated().keySet().stream()
                        .sorted(Comparator.comparing(ListingPart::field).thenComparing(ListingPart::label))
                        .map(ListingPart::label)
                        .toList(),
                origin.absorbed());
    }

    /** @param withSources false if its source ids already map to another business here */
    Business firstVersion(@Nullable BusinessId survivor, boolean withSources) {
        return new Business(
                id,
                1,
                survivor == null ? BusinessStatus.ACTIVE : BusinessStatus.MERGED,
                listing,
                new Business.Locality(timezone, holidayRegion == null ? null : new HolidayRegion(holidayRegion)),
                new Business.Origin(
                        withSources ? sourceIds : List.of(),
                        attribution,
                        // Versions restart, so basis 0 makes any change requested here newer.
                        setByPeople.stream().distinct().collect(Collectors.toMap(ListingPart::get, any -> 0L)),
                        absorbed),
                StarHistogram.EMPTY,
                List.of(),
                survivor);
    }

    private static List<String> validateLines(String field, List<String> texts, int maxCodePoints) {
        return texts.stream()
                .map(text -> TextValidator.line(field, text, maxCodePoints))
                .toList();
    }
}
