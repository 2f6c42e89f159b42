package org.vicinity.placefiles;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.hours.OpeningHours;
import org.vicinity.places.Address;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.PhoneNumbers;
import org.vicinity.places.SourcedListing;

/**
 * Builds a listing from one row's text fields. An invalid optional field is dropped and recorded, and the row still
 * loads.
 */
final class ListingRowBuilder {
    private static final int MAX_FIELD_CHARS = 10_000;
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)|#?n/a|null|none|nan|unknown|\\\\N|[-–—?]+");
    private static final Pattern WEBSITE_SEPARATOR = Pattern.compile("; |, |;(?=https?://|www\\.)");
    private static final Pattern PRICE_NUMBER = Pattern.compile("[1-4]([.,]0+)?");
    private static final Pattern PRICE_SIGNS = Pattern.compile("(\\p{Sc})\\1{0,3}");
    private static final Pattern BARE_HOST =
            Pattern.compile("(//)?[\\p{L}\\p{N}][\\p{L}\\p{N}._-]*\\.\\p{L}[\\p{L}\\p{N}-]+(:\\d+)?([/?#]\\S*)?");

    /** A field that was left out. */
    record DroppedField(String field, String cause) {}

    private final Map<PlaceField, String> fields;
    private final List<DroppedField> droppedFields = new ArrayList<>();
    private final List<String> unknownCategories = new ArrayList<>();

    ListingRowBuilder(Map<PlaceField, String> fields) {
        this.fields = fields;
    }

    static boolean isPlaceholder(String text) {
        return PLACEHOLDER.matcher(text.strip()).matches();
    }

    List<String> unknownCategories() {
        return unknownCategories;
    }

    List<DroppedField> droppedFields() {
        return droppedFields;
    }

    /**
     * @param mappedCategories categories that the format's reader has already mapped, as from OpenStreetMap tags. They
     *     replace any category text
     */
    SourcedListing build(GeoPoint point, List<String> mappedCategories, ReadOptions options) {
        List<String> categories = mappedCategories.isEmpty() ? categories() : mappedCategories;
        if (categories.isEmpty() && options.category() != null) {
            categories = List.of(options.category());
        }
        String name = name();
        String names = text(PlaceField.NAMES);
        Optional<ClosureStatus> closed = closure();
        AttributeAnswers attributes = attributes();
        Listing listing = new Listing(
                name,
                point,
                categories.stream().distinct().limit(Listing.MAX_CATEGORIES).toList(),
                address(point),
                parseOptional(
                        PlaceField.OPENING_HOURS,
                        1000,
                        text -> OpeningHours.parse(text).text()),
                parseOptional(PlaceField.PRICE, 100, ListingRowBuilder::price),
                parseOptional(PlaceField.PHONE, PhoneNumbers.MAX_LENGTH, text -> PhoneNumbers.require("phone", text)),
                parseOptional(PlaceField.WEBSITE, 2000, ListingRowBuilder::website),
                closed.orElse(null),
                names == null
                        ? Map.of()
                        : LocalizedNames.read(
                                names, name, cause -> droppedFields.add(new DroppedField("names", cause))),
                attributes.answered(true),
                attributes.answered(false),
                parseOptional(PlaceField.BRAND, Listing.MAX_NAME_LENGTH, text -> text),
                otherNames(name),
                description());
        String sourceId = sourceId(listing.name(), () -> point, options);
        // A place must not load without the attribution that its licence requires, so an invalid one rejects the row.
        String credit = text(PlaceField.ATTRIBUTION);
        if (credit == null && sourceId.startsWith("osm:")) {
            credit = OsmTags.credit(options);
        }
        return new SourcedListing(sourceId, listing, credit == null ? options.attribution() : credit);
    }

    String sourceId(Supplier<GeoPoint> position, ReadOptions options) {
        return sourceId(name(), position, options);
    }

    private String sourceId(String name, Supplier<GeoPoint> position, ReadOptions options) {
        return SourceIdPolicy.of(text(PlaceField.SOURCE_ID), text(PlaceField.ID), options.source(), name, position);
    }

    private String name() {
        return TextNormalizer.normalize(fields.getOrDefault(PlaceField.NAME, ""));
    }

    /** The most explicit of the closure columns decides. */
    Optional<ClosureStatus> closure() {
        Optional<ClosureStatus> explicit = parseOptional(PlaceField.CLOSED, 100, FlagParser::parseClosure);
        if (explicit != null) {
            return explicit;
        }
        Boolean inBusiness = parseOptional(
                PlaceField.IN_BUSINESS, 100, text -> FlagParser.isYes(PlaceField.IN_BUSINESS.label(), text));
        Boolean gone = parseOptional(
                PlaceField.OUT_OF_BUSINESS, 100, text -> FlagParser.isYes(PlaceField.OUT_OF_BUSINESS.label(), text));
        return Optional.ofNullable(text(PlaceField.STATUS))
                .flatMap(FlagParser::findClosureInStatus)
                .or(() -> Boolean.FALSE.equals(inBusiness) || Boolean.TRUE.equals(gone)
                        ? Optional.of(ClosureStatus.PERMANENTLY)
                        : Optional.empty());
    }

    private Address address(GeoPoint point) {
        String country = parseOptional(PlaceField.COUNTRY, 100, text -> text);
        String number = parseOptional(PlaceField.HOUSE_NUMBER, 49, text -> text);
        return new Address(
                parseOptional(
                        PlaceField.STREET, 250, street -> StreetLineFormatter.format(number, street, country, point)),
                parseOptional(PlaceField.LOCALITY, 200, text -> text),
                parseOptional(PlaceField.REGION, 200, text -> text),
                parseOptional(PlaceField.POSTCODE, 40, text -> text),
                country);
    }

    private AttributeAnswers attributes() {
        AttributeAnswers answers = new AttributeAnswers(this::drop);
        answers.addList(PlaceField.ATTRIBUTES, text(PlaceField.ATTRIBUTES), true);
        answers.addLines(fields.getOrDefault(PlaceField.ATTRIBUTE_ANSWERS, ""));
        answers.addList(PlaceField.ABSENT_ATTRIBUTES, text(PlaceField.ABSENT_ATTRIBUTES), false);
        return answers;
    }

    private List<String> otherNames(String ownName) {
        String list = text(PlaceField.OTHER_NAMES);
        if (list == null) {
            return List.of();
        }
        Set<String> names = new LinkedHashSet<>();
        for (String entry : list.split(";", -1)) {
            try {
                String name = TextValidator.optionalLine("a name", entry, Listing.MAX_NAME_LENGTH);
                if (name != null && !name.equals(ownName)) {
                    names.add(name);
                }
            } catch (RefusedException e) {
                drop(PlaceField.OTHER_NAMES.label(), e.detail());
            }
        }
        if (names.size() > Listing.MAX_OTHER_NAMES) {
            drop(PlaceField.OTHER_NAMES.label(), "only the first " + Listing.MAX_OTHER_NAMES + " are kept");
        }
        return names.stream().limit(Listing.MAX_OTHER_NAMES).toList();
    }

    /** Keeps its line breaks. One that is too long is cut, since its start is still of use. */
    private @Nullable String description() {
        String given = fields.get(PlaceField.DESCRIPTION);
        if (given == null || isPlaceholder(given)) {
            return null;
        }
        String field = PlaceField.DESCRIPTION.label();
        int limit = Listing.MAX_DESCRIPTION_LENGTH;
        String text = given.lines()
                .map(TextNormalizer::normalize)
                .collect(Collectors.joining("\n"))
                .strip();
        if (text.codePointCount(0, text.length()) > limit) {
            drop(field, "only the first " + limit + " characters are kept");
            text = text.substring(0, text.offsetByCodePoints(0, limit - 1)) + "…";
        }
        try {
            return TextValidator.optionalMultiline(field, text, limit);
        } catch (RefusedException e) {
            drop(field, e.detail());
            return null;
        }
    }

    private void drop(String field, String cause) {
        droppedFields.add(new DroppedField(field, cause));
    }

    private List<String> categories() {
        String text = parseOptional(PlaceField.CATEGORIES, MAX_FIELD_CHARS, given -> given);
        List<String> unknown = new ArrayList<>();
        List<String> ids = text == null ? List.of() : CategoryWords.parseList(text, unknown::add);
        unknownCategories.addAll(unknown);
        if (!unknown.isEmpty()) {
            String named = unknown.stream().limit(5).map(TextValidator::quoted).collect(Collectors.joining(", "));
            droppedFields.add(new DroppedField("categories", "no category is known as " + named));
        }
        if (ids.size() > Listing.MAX_CATEGORIES) {
            droppedFields.add(new DroppedField("categories", "only the first " + Listing.MAX_CATEGORIES + " are kept"));
        }
        return ids;
    }

    private @Nullable String text(PlaceField field) {
        String text = fields.get(field);
        if (text == null) {
            return null;
        }
        if (field == PlaceField.OPENING_HOURS) {
            text = OpeningHours.oneLine(text);
        } else if ((field == PlaceField.PHONE || field == PlaceField.CATEGORIES || field == PlaceField.OTHER_NAMES)
                && (text.contains("\n") || text.contains("\r"))) {
            // In these fields, each line of a cell is a separate entry.
            text = text.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"))
                    .replaceAll("(?<![;,])\n", "; ");
        }
        text = TextNormalizer.normalize(text);
        return PLACEHOLDER.matcher(text).matches() ? null : text;
    }

    private <T> @Nullable T parseOptional(PlaceField field, int maxCodePoints, Function<String, T> reader) {
        try {
            String text = TextValidator.optionalLine(field.label(), text(field), maxCodePoints);
            return text == null ? null : reader.apply(text);
        } catch (RefusedException e) {
            droppedFields.add(new DroppedField(field.label(), e.detail()));
            return null;
        }
    }

    private static int price(String written) {
        String text = TextNormalizer.toHalfWidth(written);
        if (PRICE_NUMBER.matcher(text).matches()) {
            return text.charAt(0) - '0';
        }
        if (PRICE_SIGNS.matcher(text).matches()) {
            return text.codePointCount(0, text.length());
        }
        throw RefusedException.invalid("price must be 1 to 4 or $ to $$$$, but is " + TextValidator.quoted(written));
    }

    private static String website(String text) {
        String first = WEBSITE_SEPARATOR.split(text, 2)[0];
        String address = BARE_HOST.matcher(first).matches() ? "https://" + first.replaceFirst("^//", "") : first;
        if (!Listing.isWebAddress(address)) {
            throw RefusedException.invalid("website must be a web address, but is " + TextValidator.quoted(text));
        }
        return TextValidator.line("website", address, 2000);
    }
}
