package org.vicinity.business.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.business.ListingField;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

class ListingPatchTest {
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();
    private static final Listing CAFE = new Listing(
            "Blue Door",
            new GeoPoint(37.77, -122.42),
            List.of("cafe"),
            new Address("1 Main St", "Springfield", null, "94103", "US"),
            "Mo-Fr 08:00-17:00",
            2,
            "+1 415 555 0111; +1 415 555 0112",
            "https://example.org",
            null,
            Map.of("de", "Blaue Tür", "fr", "Porte Bleue"),
            List.of(Attribute.TAKEAWAY, Attribute.VEGETARIAN));

    @Test
    void aFieldThatIsLeftOutStaysAndNullClearsOne() {
        assertThat(patched("{}")).isEqualTo(CAFE);

        Listing listing = patched("{'price': 3, 'website': null}");

        assertThat(listing.price()).isEqualTo(3);
        assertThat(listing.website()).isNull();
        assertThat(listing)
                .usingRecursiveComparison()
                .ignoringFields("price", "website")
                .isEqualTo(CAFE);
    }

    @Test
    void addressLinesAndLanguagesArePatchedOneByOne() {
        Listing listing = patched(
                "{'address': {'street': '2 Side St', 'postcode': null}, 'names': {'de': null, 'es': 'Puerta Azul'}}");

        assertThat(listing.address()).isEqualTo(new Address("2 Side St", "Springfield", null, null, "US"));
        assertThat(listing.names()).isEqualTo(Map.of("fr", "Porte Bleue", "es", "Puerta Azul"));
    }

    @Test
    void aPlaceIsClosedAndReopenedThroughOneField() {
        Listing closed = patched("{'closed': 'temporarily'}");

        assertThat(closed.closed()).isEqualTo(ClosureStatus.TEMPORARILY);
        assertThat(patch("{'closed': null}").applyTo(closed)).isEqualTo(CAFE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        {'phone': '+1 415 555 0111'}                               | +1 415 555 0111; +1 415 555 0112
        {'phone': '+1 415 555 0111', 'based_on': {}}               | +1 415 555 0111
        {'phone': '+1 415 555 0112'}                               | +1 415 555 0112
        {'phones': ['+1 415 555 0113', '+1 415 555 0111']}         | +1 415 555 0113; +1 415 555 0111
        {'phone': '+1 415 555 0111', 'phones': ['+1 415 555 0111']} | +1 415 555 0111
        {'phones': []}                                             |
        {'phone': null}                                            |
        """)
    void eitherPhoneFieldSetsAllNumbersUnlessItOnlyEchoesTheFirst(String body, String expected) {
        assertThat(patched(body).phone()).isEqualTo(expected);
    }

    @Test
    void oneListIsEnoughToTurnAYesIntoANoAndBack() {
        Listing without = patched("{'absent_attributes': ['takeaway']}");

        assertThat(without.knownAttributes()).isEqualTo(Map.of(Attribute.TAKEAWAY, false, Attribute.VEGETARIAN, true));
        assertThat(patch("{'attributes': ['takeaway', 'vegetarian']}").applyTo(without))
                .isEqualTo(CAFE);
    }

    @Test
    void aDescriptionKeepsItsLinesAndABlankOneIsNone() {
        assertThat(patched("{'description': ' One.\\r\\nTwo. '}").description()).isEqualTo("One.\nTwo.");
        assertThat(patched("{'description': ' ', 'brand': '', 'other_names': null}"))
                .isEqualTo(CAFE);
    }

    @Test
    void basedOnGivesTheListingAsItsAuthorSawIt() {
        ListingPatch patch = patch(
                "{'attributes': ['takeaway', 'wheelchair'], 'based_on': {'attributes': ['takeaway'], 'price': 1}}");

        Listing seen = patch.findSeen(CAFE).orElseThrow();

        assertThat(seen.attributes()).containsExactly(Attribute.TAKEAWAY);
        assertThat(patch.applyTo(seen).attributes())
                .containsExactlyInAnyOrder(Attribute.TAKEAWAY, Attribute.WHEELCHAIR);
        assertThat(patch.namedFields()).containsExactly(ListingField.ATTRIBUTES);
        assertThat(patch("{'price': 1}").findSeen(CAFE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        []                                                          | one JSON object
        {'based_on': 3}                                             | based_on
        {'name': null}                                              | name
        {'lat': null}                                               | lat is required
        {'attributes': ['wifi'], 'absent_attributes': ['wifi']}     | must not be in both
        {'absent_attributes': ['wfii']}                             | Did you mean 'wifi'
        {'other_names': [' ']}                                      | other_names
        {'price': 5}                                                | price
        {'categories': []}                                          | at least one category
        {'categories': null}                                        | at least one category
        {'phones': ['ask at the door']}                             | phones
        {'phone': '+1 415 555 0112', 'phones': ['+1 415 555 0111']} | the first of phones
        """)
    void aPatchThatWouldLeaveAnInvalidListingIsRefusedWithItsCause(String body, String cause) {
        assertThatThrownBy(() -> patched(body))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRetryWithItsFieldsInAnotherOrderIsTheSameRequest() {
        String first = patch("{'price': 1, 'names': {'de': 'A', 'fr': 'B'}}").canonicalJson();

        assertThat(patch("{'names':{'fr':'B','de':'A'},'price':1}").canonicalJson())
                .isEqualTo(first);
        assertThat(patch("{'price': 1, 'names': {'de': 'A', 'fr': 'B'}, 'based_on': {}}")
                        .canonicalJson())
                .isNotEqualTo(first);
    }

    private static Listing patched(String body) {
        return patch(body).applyTo(CAFE);
    }

    private static ListingPatch patch(String body) {
        return new ListingPatch(JSON, JSON.readTree(body.replace('\'', '"')));
    }
}
