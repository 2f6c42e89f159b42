package org.vicinity.placefiles;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A place as a row of CSV or a GeoJSON feature, under the headings that an import reads. */
public record PlaceRow(BusinessId id, String sourceId, Listing listing, Rating rating, List<String> credits) {
    private static final Map<String, Function<PlaceRow, @Nullable Object>> COLUMNS = columns();

    public static List<String> headings() {
        return List.copyOf(COLUMNS.keySet());
    }

    public Map<String, @Nullable Object> cells() {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>();
        COLUMNS.forEach((heading, column) -> cells.put(heading, column.apply(this)));
        return cells;
    }

    /** The place as a GeoJSON feature on one line. */
    public String toGeoJson() {
        Map<String, @Nullable Object> properties = cells();
        properties.keySet().removeAll(List.of("id", "lat", "lng"));
        ObjectNode feature =
                JsonMapper.shared().createObjectNode().put("type", "Feature").put("id", id.value());
        feature.putObject("geometry")
                .put("type", "Point")
                .putArray("coordinates")
                .add(listing().point().lng())
                .add(listing().point().lat());
        return JsonMapper.shared().writeValueAsString(feature.putPOJO("properties", properties));
    }

    /** A new column goes last, since a program may read them by position. */
    private static Map<String, Function<PlaceRow, @Nullable Object>> columns() {
        Map<String, Function<PlaceRow, @Nullable Object>> columns = new LinkedHashMap<>();
        columns.put("id", row -> row.id.value());
        columns.put("source_id", row -> row.sourceId);
        columns.put("name", row -> row.listing().name());
        columns.put("lat", row -> row.listing().point().lat());
        columns.put("lng", row -> row.listing().point().lng());
        columns.put("categories", row -> row.listing().categories());
        columns.put("street", row -> row.listing().address().street());
        columns.put("locality", row -> row.listing().address().locality());
        columns.put("region", row -> row.listing().address().region());
        columns.put("postcode", row -> row.listing().address().postcode());
        columns.put("country", row -> row.listing().address().country());
        columns.put("opening_hours", row -> row.listing().openingHours());
        columns.put("price", row -> row.listing().price());
        columns.put("phone", row -> row.listing().phone());
        columns.put("website", row -> row.listing().website());
        columns.put(
                "closed",
                row -> Optional.ofNullable(row.listing().closed())
                        .map(ClosureStatus::id)
                        .orElse(null));
        columns.put("names", row -> row.listing().names());
        columns.put(
                "attributes",
                row -> row.listing().attributes().stream().map(Attribute::id).toList());
        columns.put("rating", row -> row.rating.average());
        columns.put("review_count", row -> row.rating.reviewCount());
        columns.put("attribution", row -> row.credits.isEmpty() ? null : String.join("; ", row.credits));
        columns.put(
                "absent_attributes",
                row -> row.listing().absentAttributes().stream()
                        .map(Attribute::id)
                        .toList());
        columns.put("brand", row -> row.listing().brand());
        columns.put("other_names", row -> row.listing().otherNames());
        columns.put("description", row -> row.listing().description());
        return columns;
    }
}
