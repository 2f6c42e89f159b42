package org.vicinity.searchindex;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;
import org.vicinity.searchindex.text.IndexTerms;

/**
 * A place as {@code mapping.json} indexes it. Only the card is stored; the other fields are derived from it for
 * searching.
 */
public record PlaceDocument(
        PlaceCard card,
        String id,
        Location location,
        Set<String> categories,
        @Nullable Integer price,
        int ratingTenths,
        int reviewCount,
        double bayesian,
        @Nullable String zone,
        List<MinuteRange> mayBeOpen,
        @Nullable String schedule,
        List<Attribute> attributes,
        String town,
        String townName,
        String street,
        String streetKey,
        String postcode,
        String postcodeKey,
        int addressHash,
        Set<String> townTerms,
        Set<String> regionTerms,
        Set<String> wholeName,
        Set<String> nameStarts,
        Set<String> wordStarts,
        Set<String> nameTerms,
        Set<String> absentAttributes,
        Set<String> hoursTraits,
        Set<String> addressTerms,
        Set<String> knownFor) {

    public static final String ID = "id";
    public static final String LOCATION = "location";
    public static final String CATEGORIES = "categories";
    public static final String PRICE = "price";
    public static final String RATING_TENTHS = "rating_tenths";
    public static final String REVIEW_COUNT = "review_count";
    public static final String BAYESIAN = "bayesian";
    /** Set only where the hours are known. */
    public static final String ZONE = "zone";
    /** Local minutes of the week outside which the place is never open, on any date. */
    public static final String MAY_BE_OPEN = "may_be_open";

    /** A {@link ScheduleKey}. */
    public static final String SCHEDULE = "schedule";

    public static final String ATTRIBUTES = "attributes";
    /** The town's name, folded so that all its spellings are equal. Empty if the address has none. */
    public static final String TOWN = "town";
    /** A {@link TownName}. */
    public static final String TOWN_NAME = "town_name";

    /** The street without a house number, a tab, and the town. Empty if the address has no street. */
    public static final String STREET = "street";

    public static final String STREET_KEY = "street_key";

    /** The postcode, a tab, and the town. Empty if the address has no postcode. */
    public static final String POSTCODE = "postcode";

    public static final String POSTCODE_KEY = "postcode_key";

    /** Its sum over an area changes when an address there does. */
    public static final String ADDRESS_HASH = "address_hash";

    public static final String TOWN_TERMS = "town_terms";
    /** The terms of the address's region and country. */
    public static final String REGION_TERMS = "region_terms";

    public static final String WHOLE_NAME = "whole_name";
    /** The {@link IndexTerms#prefixes} of the whole names. */
    public static final String NAME_STARTS = "name_starts";
    /** The {@link IndexTerms#prefixes} of the names' terms. */
    public static final String WORD_STARTS = "word_starts";

    public static final String NAME_TERMS = "name_terms";

    public record Location(double lat, double lon) {}

    public record MinuteRange(int gte, int lt) {}

    /** The part of a document that is read back. */
    public record StoredSource(PlaceCard card) {}

    public static PlaceDocument of(PlaceCard card) {
        PlaceTerms terms = new PlaceTerms(card);
        Set<String> nameTerms = terms.in(TermField.NAME);
        Set<String> wholeNames = terms.in(TermField.WHOLE_NAME);
        TownName town = TownName.of(card.address());
        TownTerms folded = TownTerms.of(town);

        List<MinuteRange> mayBeOpen = card.openingHours().stream()
                .flatMap(hours -> hours.weeklyUpperBound().stream())
                .map(span -> new MinuteRange(span.fromMinute(), span.untilMinute()))
                .toList();
        return new PlaceDocument(
                card,
                card.id(),
                new Location(card.point().lat(), card.point().lng()),
                terms.in(TermField.CATEGORY),
                card.price(),
                card.rating().displayedTenths(),
                card.rating().reviewCount(),
                card.bayesian(),
                mayBeOpen.isEmpty() ? null : card.zone(),
                mayBeOpen,
                ScheduleKey.of(card),
                card.attributes(),
                folded.whole(),
                town.indexed(),
                inTown(AddressTerms.street(card.address().street()), town),
                AddressTerms.streetKey(card.address()),
                inTown(AddressTerms.postcode(card.address().postcode()), town),
                AddressTerms.postcodeKey(card.address().postcode()),
                AddressTerms.hash(card),
                folded.ofLocality(),
                folded.ofRegion(),
                wholeNames,
                IndexTerms.prefixes(wholeNames),
                IndexTerms.prefixes(nameTerms),
                nameTerms,
                terms.in(TermField.ABSENT_ATTRIBUTE),
                terms.in(TermField.HOURS),
                terms.in(TermField.ADDRESS),
                terms.in(TermField.KNOWN_FOR));
    }

    private static String inTown(String name, TownName town) {
        return name.isEmpty() ? "" : name + "\t" + town.locality();
    }
}
