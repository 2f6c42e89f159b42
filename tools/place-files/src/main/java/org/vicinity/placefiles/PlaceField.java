package org.vicinity.placefiles;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fields that an imported column can hold, each with its recognised headings, the most specific first. */
enum PlaceField implements ImportColumn {
    NAME("name business_name place_name store_name shop_name restaurant_name venue_name location_name company_name"
            + " title business restaurant venue place company"),
    LAT("lat latitude lat_dd lat_deg latitude_deg decimal_latitude geo_lat location_lat y"),
    LNG("lng longitude lon long lon_dd lon_deg longitude_deg decimal_longitude geo_lng geo_lon location_lng x"),
    SOURCE_ID("source_id"),
    ID("id @id place_id business_id store_id location_id external_id identifier uuid guid"),
    CATEGORIES("categories category cuisines cuisine business_type amenity type kind"),
    OPENING_HOURS("opening_hours hours open_hours business_hours opening_times hours_of_operation"),
    PRICE("price price_level price_range price_tier"),
    PHONE("phone phones phone_number telephone tel contact_phone"),
    WEBSITE("website url web homepage website_url contact_website"),
    STREET("street street_address address_street address address_1 address_line_1 addr_street addr full_address"),
    HOUSE_NUMBER("house_number street_number addr_housenumber"),
    LOCALITY("locality city town address_locality address_city addr_city municipality"),
    REGION("region state province address_region address_state addr_state prefecture"),
    POSTCODE("postcode postal_code zip zip_code address_postcode addr_postcode"),
    COUNTRY("country country_code address_country addr_country"),
    ATTRIBUTION("attribution credit"),
    NAMES("names"),
    CLOSED("closed permanently_closed closed_for_good operating_status business_status"),
    OUT_OF_BUSINESS("out_of_business closed_permanently disused"),
    IN_BUSINESS("in_business"),
    STATUS("status store_status location_status"),
    ATTRIBUTES("attributes"),
    ABSENT_ATTRIBUTES("absent_attributes"),
    /** Not a column: one {@link AttributeAnswers#line} for each {@link AttributeColumn} or tag that gives an answer. */
    ATTRIBUTE_ANSWERS(""),
    BRAND("brand brand_name chain chain_name"),
    OTHER_NAMES(
            "other_names alt_names alt_name alternative_names alternate_names alternative_name aliases aka former_name old_name"),
    DESCRIPTION("description business_description about");

    private static final Pattern UNIT = Pattern.compile("[(\\[][^()\\[\\]]{0,40}[)\\]]\\s*$");

    private final String headings;

    PlaceField(String headings) {
        this.headings = headings;
    }

    /** Normalises a heading, so that "Latitude (WGS 84)" equals "latitude". */
    static String keyOf(String heading) {
        return TextNormalizer.key(UNIT.matcher(heading).replaceFirst(""));
    }

    @Override
    public List<String> keys() {
        return Stream.of(headings.split(" ", -1))
                .map(TextNormalizer::key)
                .filter(key -> !key.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public boolean isHint() {
        return this == OUT_OF_BUSINESS || this == IN_BUSINESS || this == STATUS || this == DESCRIPTION;
    }

    @Override
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
