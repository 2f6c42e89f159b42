package org.vicinity.places;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;

/**
 * What a person or a source says about a business.
 *
 * @param categories ids from {@link Categories}, the main one first; empty when a source names none
 * @param openingHours in OpenStreetMap syntax, or null when unknown. Whoever stores a listing checks that they parse
 * @param price from 1 (cheap) to 4
 * @param phone one or more numbers, which {@link PhoneNumbers} tells apart
 * @param closed null while it is in business
 * @param names what it is called in other languages, by language tag
 * @param attributes what it is known to offer
 * @param absentAttributes what it is known not to offer. An attribute in neither list is unknown
 * @param brand the chain that it belongs to
 * @param otherNames short, local, official and former names
 */
public record Listing(
        String name,
        GeoPoint point,
        List<String> categories,
        Address address,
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
        @Nullable String description) {

    public static final int MAX_CATEGORIES = 12;
    public static final int MAX_NAMES = 30;
    public static final int MAX_OTHER_NAMES = 20;
    public static final int MAX_NAME_LENGTH = 255;
    public static final int MAX_DESCRIPTION_LENGTH = 1000;

    private static final Pattern LANGUAGE_TAG = Pattern.compile("[a-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}");
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s/?#]+([/?#]\\S*)?");

    public Listing {
        name = TextValidator.line("name", name, MAX_NAME_LENGTH);
        if (categories.size() > MAX_CATEGORIES) {
            throw RefusedException.invalid("categories must have at most " + MAX_CATEGORIES + " entries");
        }
        categories = categories.stream()
                .map(id -> Categories.get(id).id())
                .distinct()
                .toList();
        openingHours = TextValidator.optionalLine("opening_hours", openingHours, 1000);
        if (price != null && (price < 1 || price > 4)) {
            throw RefusedException.invalid("price must be a whole number from 1 to 4, but is " + price);
        }
        names = validateNames(names);
        attributes = attributes.stream().distinct().sorted().toList();
        absentAttributes = validateAbsent(absentAttributes, attributes);
        brand = TextValidator.optionalLine("brand", brand, MAX_NAME_LENGTH);
        otherNames = validateOtherNames(otherNames);
        description = TextValidator.optionalMultiline("description", description, MAX_DESCRIPTION_LENGTH);
        phone = TextValidator.optionalLine("phone", phone, PhoneNumbers.MAX_LENGTH);
        website = TextValidator.optionalLine("website", website, 2000);
        if (website != null && !isWebAddress(website)) {
            throw RefusedException.invalid(
                    "website must be an http:// or https:// address, but is " + TextValidator.quoted(website));
        }
    }

    /** A listing of a place that is in business, with no other names or attributes. */
    public Listing(
            String name,
            GeoPoint point,
            List<String> categories,
            Address address,
            @Nullable String openingHours,
            @Nullable Integer price,
            @Nullable String phone,
            @Nullable String website) {
        this(name, point, categories, address, openingHours, price, phone, website, null, Map.of(), List.of());
    }

    /** A listing with no brand, other names, description or absent attributes. */
    public Listing(
            String name,
            GeoPoint point,
            List<String> categories,
            Address address,
            @Nullable String openingHours,
            @Nullable Integer price,
            @Nullable String phone,
            @Nullable String website,
            @Nullable ClosureStatus closed,
            Map<String, String> names,
            List<Attribute> attributes) {
        this(
                name,
                point,
                categories,
                address,
                openingHours,
                price,
                phone,
                website,
                closed,
                names,
                attributes,
                List.of(),
                null,
                List.of(),
                null);
    }

    public Builder toBuilder() {
        return new Builder(this);
    }

    public Listing withClosed(@Nullable ClosureStatus closure) {
        return toBuilder().closed(closure).build();
    }

    /** Each attribute that is known, in order, with whether the place offers it. */
    public SortedMap<Attribute, Boolean> knownAttributes() {
        SortedMap<Attribute, Boolean> known = new TreeMap<>();
        attributes.forEach(attribute -> known.put(attribute, true));
        absentAttributes.forEach(attribute -> known.put(attribute, false));
        return known;
    }

    public static boolean isWebAddress(String text) {
        return WEB_ADDRESS.matcher(text).matches();
    }

    public static boolean isLanguageTag(String text) {
        return LANGUAGE_TAG.matcher(text).matches();
    }

    /** Also takes null, which is how a listing stored without the field is read. */
    private static List<Attribute> validateAbsent(@Nullable List<Attribute> absent, List<Attribute> present) {
        if (absent == null || absent.isEmpty()) {
            return List.of();
        }
        for (Attribute attribute : absent) {
            if (present.contains(attribute)) {
                throw RefusedException.invalid(
                        "'" + attribute.id() + "' must not be in both attributes and absent_attributes");
            }
        }
        return absent.stream().distinct().sorted().toList();
    }

    /** Also takes null, which is how a listing stored without the field is read. */
    private static List<String> validateOtherNames(@Nullable List<String> names) {
        if (names == null || names.isEmpty()) {
            return List.of();
        }
        if (names.size() > MAX_OTHER_NAMES) {
            throw RefusedException.invalid("other_names must have at most " + MAX_OTHER_NAMES + " entries");
        }
        return names.stream()
                .map(name -> TextValidator.line("Each of other_names", name, MAX_NAME_LENGTH))
                .distinct()
                .toList();
    }

    private static Map<String, String> validateNames(Map<String, String> names) {
        if (names.size() > MAX_NAMES) {
            throw RefusedException.invalid("names must have at most " + MAX_NAMES + " entries");
        }
        Map<String, String> checked = new TreeMap<>();
        names.forEach((language, name) -> {
            if (!isLanguageTag(language)) {
                throw RefusedException.invalid(
                        "names must be keyed by language tags such as 'en', but has " + TextValidator.quoted(language));
            }
            checked.put(language, TextValidator.line("names." + language, name, MAX_NAME_LENGTH));
        });
        return Collections.unmodifiableMap(checked);
    }

    /** Copies a listing with some fields changed, so that its callers need not know of every field. */
    public static final class Builder {
        private final Listing base;
        private String name;
        private Address address;
        private @Nullable ClosureStatus closed;
        private List<Attribute> attributes;
        private List<Attribute> absentAttributes;
        private @Nullable String brand;
        private List<String> otherNames;
        private @Nullable String description;

        private Builder(Listing base) {
            this.base = base;
            name = base.name;
            address = base.address;
            closed = base.closed;
            attributes = base.attributes;
            absentAttributes = base.absentAttributes;
            brand = base.brand;
            otherNames = base.otherNames;
            description = base.description;
        }

        public Builder name(String value) {
            name = value;
            return this;
        }

        public Builder address(Address value) {
            address = value;
            return this;
        }

        public Builder closed(@Nullable ClosureStatus value) {
            closed = value;
            return this;
        }

        public Builder attributes(List<Attribute> value) {
            attributes = value;
            return this;
        }

        public Builder absentAttributes(List<Attribute> value) {
            absentAttributes = value;
            return this;
        }

        public Builder brand(@Nullable String value) {
            brand = value;
            return this;
        }

        public Builder otherNames(List<String> value) {
            otherNames = value;
            return this;
        }

        public Builder description(@Nullable String value) {
            description = value;
            return this;
        }

        public Listing build() {
            return new Listing(
                    name,
                    base.point,
                    base.categories,
                    address,
                    base.openingHours,
                    base.price,
                    base.phone,
                    base.website,
                    closed,
                    base.names,
                    attributes,
                    absentAttributes,
                    brand,
                    otherNames,
                    description);
        }
    }
}
