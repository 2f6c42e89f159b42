package org.vicinity.store.business;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.places.Address;
import org.vicinity.places.BusinessId;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.shard.Columns;

/** The columns of the business table. */
record BusinessRow(
        BusinessId id,
        long version,
        String status,
        String name,
        double lat,
        double lng,
        List<String> categories,
        @Nullable String street,
        @Nullable String locality,
        @Nullable String region,
        @Nullable String postcode,
        @Nullable String country,
        @Nullable String openingHours,
        @Nullable Integer price,
        @Nullable String phone,
        @Nullable String website,
        String timezone,
        @Nullable String holidayRegion,
        List<String> sourceIds,
        @Nullable String attribution,
        List<ListingField> curated) {

    static BusinessRow of(Business business) {
        Listing listing = business.listing();
        Address address = listing.address();
        HolidayRegion holidays = business.locality().holidays();
        return new BusinessRow(
                business.id(),
                business.version(),
                business.status().id(),
                listing.name(),
                listing.point().lat(),
                listing.point().lng(),
                listing.categories(),
                address.street(),
                address.locality(),
                address.region(),
                address.postcode(),
                address.country(),
                listing.openingHours(),
                listing.price(),
                listing.phone(),
                listing.website(),
                business.locality().zone().getId(),
                holidays == null ? null : holidays.code(),
                business.origin().sourceIds(),
                business.origin().attribution(),
                business.origin().curated().stream().sorted().toList());
    }

    /** Reads a row that is joined to its stats. */
    static Business read(ResultSet row) throws SQLException {
        String holidays = row.getString("holiday_region");
        return new Business(
                new BusinessId(row.getString("id")),
                row.getLong("version"),
                BusinessStatus.get(row.getString("status")),
                listing(row),
                new Business.Locality(
                        ZoneId.of(row.getString("timezone")), holidays == null ? null : new HolidayRegion(holidays)),
                new Business.Origin(
                        Columns.texts(row, "source_ids"),
                        row.getString("attribution"),
                        Columns.texts(row, "curated").stream()
                                .map(ListingField::valueOf)
                                .collect(Collectors.toUnmodifiableSet())),
                new Histogram(List.of(
                        row.getInt("stars_1"),
                        row.getInt("stars_2"),
                        row.getInt("stars_3"),
                        row.getInt("stars_4"),
                        row.getInt("stars_5"))));
    }

    private static Listing listing(ResultSet row) throws SQLException {
        return new Listing(
                row.getString("name"),
                new GeoPoint(row.getDouble("lat"), row.getDouble("lng")),
                Columns.texts(row, "categories"),
                new Address(
                        row.getString("street"),
                        row.getString("locality"),
                        row.getString("region"),
                        row.getString("postcode"),
                        row.getString("country")),
                row.getString("opening_hours"),
                row.getObject("price", Integer.class),
                row.getString("phone"),
                row.getString("website"));
    }
}
