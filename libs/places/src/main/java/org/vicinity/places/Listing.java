package org.vicinity.places;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a person or a source says about a business.
 *
 * @param categories ids from {@link Categories}, the main one first; empty when a source names none
 * @param openingHours in OpenStreetMap syntax, or null when unknown. Whoever stores a listing checks that they parse
 * @param price from 1 (cheap) to 4
 */
public record Listing(
        String name,
        GeoPoint point,
        List<String> categories,
        Address address,
        @Nullable String openingHours,
        @Nullable Integer price,
        @Nullable String phone,
        @Nullable String website) {

    public static final int MAX_CATEGORIES = 12;
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s/?#]+([/?#]\\S*)?");

    public Listing {
        name = Text.line("name", name, 255);
        if (categories.size() > MAX_CATEGORIES) {
            throw Refusal.invalid("categories must have at most " + MAX_CATEGORIES + " entries");
        }
        categories = categories.stream()
                .map(id -> Categories.get(id).id())
                .distinct()
                .toList();
        openingHours = Text.optionalLine("opening_hours", openingHours, 1000);
        if (price != null && (price < 1 || price > 4)) {
            throw Refusal.invalid("price must be a whole number from 1 to 4, but is " + price);
        }
        phone = Text.optionalLine("phone", phone, 100);
        website = Text.optionalLine("website", website, 2000);
        if (website != null && !isWebAddress(website)) {
            throw Refusal.invalid("website must be an http:// or https:// address, but is " + Text.quoted(website));
        }
    }

    public static boolean isWebAddress(String text) {
        return WEB_ADDRESS.matcher(text).matches();
    }
}
