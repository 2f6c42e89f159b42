package org.vicinity.store.business;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ConcurrentLruCache;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.PhotoId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import tools.jackson.core.type.TypeReference;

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
        @Nullable ClosureStatus closed,
        Map<String, String> names,
        List<Attribute> attributes,
        List<Attribute> absentAttributes,
        @Nullable String brand,
        List<String> otherNames,
        @Nullable String description,
        String timezone,
        @Nullable String holidayRegion,
        List<String> sourceIds,
        @Nullable String attribution,
        Map<ListingPart, Long> curated,
        List<Business.Absorbed> absorbed,
        @Nullable BusinessId canonicalId) {

    /** The components' columns, in order, then {@code imported_at}, which only a bulk insert sets. */
    static final List<String> COLUMNS = Stream.concat(
                    Stream.of(BusinessRow.class.getRecordComponents())
                            .map(component -> component
                                    .getName()
                                    .replaceAll("[A-Z]", "_$0")
                                    .toLowerCase(Locale.ROOT)),
                    Stream.of("imported_at"))
            .toList();

    private static final TypeReference<Map<ListingPart, Long>> CURATED = new TypeReference<>() {};

    private static final TypeReference<Map<String, String>> NAMES = new TypeReference<>() {};

    /** Cached, because validating a region code takes longer than reading the rest of the row. */
    private static final ConcurrentLruCache<String, HolidayRegion> REGIONS =
            new ConcurrentLruCache<>(4096, HolidayRegion::new);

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
                listing.closed(),
                listing.names(),
                listing.attributes(),
                listing.absentAttributes(),
                listing.brand(),
                listing.otherNames(),
                listing.description(),
                business.locality().zone().getId(),
                holidays == null ? null : holidays.code(),
                business.origin().sourceIds(),
                business.origin().attribution(),
                business.origin().curated(),
                business.origin().absorbed(),
                business.canonicalId());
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
                        ZoneId.of(row.getString("timezone")), holidays == null ? null : REGIONS.get(holidays)),
                new Business.Origin(
                        SqlValues.texts(row, "source_ids"),
                        row.getString("attribution"),
                        SqlValues.fromJson(row.getString("curated"), CURATED),
                        List.of(SqlValues.fromJson(row.getString("absorbed"), Business.Absorbed[].class))),
                new StarHistogram(List.of(
                        row.getInt("stars_1"),
                        row.getInt("stars_2"),
                        row.getInt("stars_3"),
                        row.getInt("stars_4"),
                        row.getInt("stars_5"))),
                SqlValues.texts(row, "first_photos").stream().map(PhotoId::new).toList(),
                SqlValues.optional(row, "canonical_id", BusinessId::new));
    }

    static Listing listing(ResultSet row) throws SQLException {
        return new Listing(
                row.getString("name"),
                new GeoPoint(row.getDouble("lat"), row.getDouble("lng")),
                SqlValues.texts(row, "categories"),
                new Address(
                        row.getString("street"),
                        row.getString("locality"),
                        row.getString("region"),
                        row.getString("postcode"),
                        row.getString("country")),
                row.getString("opening_hours"),
                row.getObject("price", Integer.class),
                row.getString("phone"),
                row.getString("website"),
                Optional.ofNullable(row.getString("closed"))
                        .map(ClosureStatus::get)
                        .orElse(null),
                SqlValues.fromJson(row.getString("names"), NAMES),
                attributes(row, "attributes"),
                attributes(row, "absent_attributes"),
                row.getString("brand"),
                textsOrEmpty(row, "other_names"),
                row.getString("description"));
    }

    /** The values for {@link #COLUMNS}, in the form that {@code CopyRows} takes. */
    @Nullable
    Object[] copyValues(String importedAt) {
        return new @Nullable Object[] {
            id,
            version,
            status,
            name,
            lat,
            lng,
            categories,
            street,
            locality,
            region,
            postcode,
            country,
            openingHours,
            price,
            phone,
            website,
            closed == null ? null : closed.id(),
            names.isEmpty() ? "{}" : SqlValues.json(names),
            attributes.stream().map(Attribute::id).toList(),
            absentAttributes.isEmpty()
                    ? null
                    : absentAttributes.stream().map(Attribute::id).toList(),
            brand,
            otherNames.isEmpty() ? null : otherNames,
            description,
            timezone,
            holidayRegion,
            sourceIds,
            attribution,
            curated.isEmpty() ? "{}" : SqlValues.json(curated),
            absorbed.isEmpty() ? "[]" : SqlValues.json(absorbed),
            canonicalId,
            importedAt
        };
    }

    private static List<Attribute> attributes(ResultSet row, String column) throws SQLException {
        return textsOrEmpty(row, column).stream().map(Attribute::get).toList();
    }

    private static List<String> textsOrEmpty(ResultSet row, String column) throws SQLException {
        Array array = row.getArray(column);
        return array == null ? List.of() : List.of((String[]) array.getArray());
    }
}
