package org.vicinity.web.api;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The API's response for a business page.
 *
 * @param phone all its numbers in one string
 */
public record BusinessView(
        String id,
        String name,
        Map<String, String> names,
        List<String> otherNames,
        @Nullable String brand,
        @Nullable String description,
        AddressView address,
        double lat,
        double lng,
        ZoneId timezone,
        @Nullable WeekHours hours,
        @Nullable Boolean isOpen,
        @Nullable Instant nextChange,
        List<String> categories,
        List<String> attributes,
        List<String> absentAttributes,
        @Nullable Integer price,
        @Nullable String phone,
        List<String> phones,
        @Nullable String website,
        String status,
        @Nullable Double rating,
        int reviewCount,
        Map<String, Integer> ratingHistogram,
        List<PhotoView> photos,
        List<String> sourceIds,
        @Nullable String attribution,
        boolean generated) {

    public BusinessView {
        address = Objects.requireNonNullElse(address, AddressView.NONE);
        otherNames = Objects.requireNonNullElse(otherNames, List.of());
        absentAttributes = Objects.requireNonNullElse(absentAttributes, List.of());
        phones = Objects.requireNonNullElse(phones, List.of());
        phone = phones.isEmpty() ? phone : String.join("; ", phones);
    }

    public record WeekHours(String text, List<Day> days) {}

    public record Day(
            LocalDate date,
            String state,
            List<OpenInterval> intervals,
            @Nullable String note) {
        public boolean isClosed() {
            return "closed".equals(state);
        }
    }

    public record OpenInterval(Instant start, Instant end) {}

    public String href() {
        return "/biz/" + id;
    }

    /** Its other names, without one that only repeats its name. */
    public List<String> aliases() {
        return otherNames.stream()
                .filter(other -> !other.equalsIgnoreCase(name))
                .toList();
    }

    /** Its absent attributes, without one that a yes has already said. */
    public List<String> notableAbsences() {
        return absentAttributes.stream()
                .filter(id -> !(id.equals("smoking") && attributes.contains("smoke_free")))
                .filter(id -> !(id.equals("smoke_free") && attributes.contains("smoking")))
                .toList();
    }

    public int reviewsWith(int stars) {
        return ratingHistogram.getOrDefault(String.valueOf(stars), 0);
    }

    public boolean fromOpenStreetMap() {
        return sourceIds.stream().anyMatch(source -> source.startsWith("osm:"));
    }
}
