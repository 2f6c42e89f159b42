package org.vicinity.search.gazetteer;

import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.searchindex.text.IndexTerms;

/**
 * A location as someone wrote it: "Polk St, San Francisco, CA". A label may end in a kind or a position in brackets.
 *
 * @param qualifiers the parts after the name, each a town, postcode, region or country
 */
record LocationText(
        String name,
        List<String> qualifiers,
        @Nullable LocationKind kind,
        @Nullable GeoPoint at) {
    private static final int MAX_QUALIFIERS = 4;
    private static final Pattern BRACKETS = Pattern.compile(
            "\\s*\\((?:(town|neighbourhood|street|postcode|landmark)|(-?[0-8]?\\d\\.\\d+), (-?(?:1[0-7]\\d|\\d?\\d)\\.\\d+))\\)$");
    private static final Pattern HOUSE_NUMBER = Pattern.compile("(?iu)(д\\.?\\s*)?\\d{1,3}\\p{L}?([-/]\\d{1,3})?");

    static LocationText parse(String text) {
        Matcher brackets = BRACKETS.matcher(text.strip());
        boolean pinned = brackets.find();
        String kind = pinned ? brackets.group(1) : null;
        GeoPoint at = pinned && kind == null
                ? new GeoPoint(Double.parseDouble(brackets.group(2)), Double.parseDouble(brackets.group(3)))
                : null;
        List<String> parts = Stream.of(brackets.replaceFirst("").split("[,、，،]", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
        List<String> named = parts.size() == 1
                ? parts
                : parts.stream()
                        .filter(part -> !HOUSE_NUMBER.matcher(part).matches())
                        .toList();
        return new LocationText(
                named.isEmpty() ? "" : named.get(0),
                named.stream().skip(1).limit(MAX_QUALIFIERS).toList(),
                kind == null ? null : LocationKind.valueOf(kind.toUpperCase(Locale.ROOT)),
                at);
    }

    /** The name with its town, or a town with its region or country. */
    static String labelOf(GazetteerEntry entry) {
        Address within = entry.within();
        String qualifier = entry.kind() != LocationKind.TOWN
                ? within.locality()
                : within.region() != null ? within.region() : within.country();
        return entry.name().replace(",", "")
                + (qualifier == null || (entry.kind() == LocationKind.TOWN && qualifier.equals(entry.name()))
                        ? ""
                        : ", " + qualifier);
    }

    /** How well a text fits the entry's region or country: 1 if it does, 0 if that is not known, -1 if it does not. */
    static int fitOfRegion(String text, GazetteerEntry entry) {
        Address within = entry.within();
        String typed = IndexTerms.wholeName(text);
        if (Stream.of(within.region(), within.country())
                .anyMatch(part -> part != null && IndexTerms.wholeName(part).equals(typed))) {
            return 1;
        }
        Optional<String> own = findCode(within.region(), within.country());
        Optional<String> country = findCode(null, text);
        if (own.isPresent()) {
            Optional<String> region = findCode(text, within.country()).filter(code -> code.contains("-"));
            if (country.filter(own.get()::startsWith).isPresent() || region.equals(own)) {
                return 1;
            }
            return region.isPresent() && !own.get().contains("-") ? 0 : -1;
        }
        if (within.region() == null) {
            return 0;
        }
        String region = IndexTerms.wholeName(within.region());
        if (isAbbreviation(region, typed) || isAbbreviation(typed, region)) {
            return 1;
        }
        return country.isPresent() && (text.length() > 2 || typed.equals("us") || typed.equals("uk")) ? 0 : -1;
    }

    /** The readings of a text without commas whose last words may qualify it: "Portland OR". */
    List<LocationText> splits() {
        List<String> words = List.of(name.split("\\s+", -1));
        return IntStream.rangeClosed(1, Math.min(3, words.size() - 1))
                .mapToObj(taken -> new LocationText(
                        String.join(" ", words.subList(0, words.size() - taken)),
                        Stream.concat(
                                        Stream.of(String.join(" ", words.subList(words.size() - taken, words.size()))),
                                        qualifiers.stream())
                                .toList(),
                        kind,
                        at))
                .toList();
    }

    private static boolean isAbbreviation(String code, String name) {
        return code.length() == 2
                && name.length() > 2
                && name.charAt(0) == code.charAt(0)
                && name.indexOf(code.charAt(1), 1) > 0;
    }

    private static Optional<String> findCode(@Nullable String region, @Nullable String country) {
        boolean tooLong = (region != null && region.length() > 60) || (country != null && country.length() > 60);
        return tooLong || country == null
                ? Optional.empty()
                : HolidayRegion.infer(ZoneId.of("Etc/UTC"), new Address(null, null, region, null, country))
                        .map(HolidayRegion::code);
    }
}
