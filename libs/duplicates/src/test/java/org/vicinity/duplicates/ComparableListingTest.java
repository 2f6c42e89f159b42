package org.vicinity.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.duplicates.Place.named;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparableListingTest {
    private static final String DOOR = "12 Alder Street";
    private static final String PHONE = "+1 415 555 0142";

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            Marlowe; The Marlowe Restaurant
            Tindle Brothers Company; Tindle Bros., Inc.
            Fig & Thorn; FIG AND THORN
            Café Zoë's; Cafe Zoes
            Bäckerei Knöbl GmbH; Baeckerei Knoebl
            Moon Cake Lane; Mooncake Lane
            Pizzeria Orlo; Orlo Pizza
            Brunnenapotheke; Brunnen-Apotheke
            Wendover Books; Wendvoer Books
            Quill Roasters; Quill Roasters - Market St
            Quill Cafe; Quill Cafe - Post Street
            New Tindle Orlo Books; NT Orlo Books
            Tindle; Tindle #4021
            Three Herons; 3 Herons
            J.P. Orlo; JP Orlo
            Orlo; Orlo Fusion
            Harlow Fried Chicken; HFC
            Берёзка; Berezka
            Кофейня Максимус; Maximus Coffee
            さくらや; Sakuraya
            松風堂; 松風堂 銀座店
            龍鳳樓; 龙凤楼
            ＯＲＬＯ; Orlo
            ☕; ☕
            """)
    void twoSpellingsOfANameAreOnePlace(String one, String other) {
        assertThat(score(named(one), named(other).moved(40))).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            Union Square Dental; Union Square Cafe
            Marlowe Dental; Marlowe Cafe
            Marlowe Hotel; Marlowe Hotel Restaurant
            Marlowe; Quill at the Marlowe
            Tindle Bank; Tindle Bank ATM
            Pier 7 Grill; Pier 9 Grill
            Tindle #4021; Tindle #4022
            Marlowe Hall B; Marlowe Hall C
            Jane Orlo Dental; Peter Orlo Dental
            Tindle Insurance; Jane Orlo - Tindle Insurance
            Orlo Sushi; Quill Sushi
            Marlowe; Tindle
            """)
    void tenantsSharingAnAddressAndPhoneStayApart(String one, String other) {
        assertThat(score(
                        named(one).street(DOOR).phone(PHONE),
                        named(other).street(DOOR).phone(PHONE)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Pharmacy; Pharmacy
            Kiosk; Kiosk
            Orlo Noodles; Orlo Noodles 2
            Quill - Alder St; Quill - Birch St
            Union Square Pizza; Union Square Sushi
            Golden Dragon; Golden Lotus
            Thai Restaurant; Orlo Thai Restaurant
            """)
    void neighboursWithLittleInCommonStayApart(String one, String other) {
        assertThat(score(named(one), named(other).moved(30))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "hotel, restaurant",
        "supermarket, pharmacy",
        "supermarket, fuel",
        "museum, gifts",
        "bank, atm",
        "supermarket, parking",
        "monument, subway_station",
        "train_station, subway_station"
    })
    void aPlaceAndItsNamesakeWithinStayApart(String host, String guest) {
        assertThat(score(
                        named("Marlowe").categorized(host).street(DOOR),
                        named("Marlowe").categorized(guest).street(DOOR)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"atm", "bicycle_rental", "university"})
    void anOperatorsNameJoinsTwoOfItsSitesOnlyOnOneSpot(String category) {
        Place site = named("Marlowe").categorized(category);

        assertThat(score(site, named("Marlowe").categorized(category).moved(5))).isPresent();
        assertThat(score(site, named("Marlowe").categorized(category).moved(30)))
                .isEmpty();
    }

    @Test
    void theCategoryDecidesWhetherPharmacyIsADepartment() {
        assertThat(score(named("Tindle").categorized("supermarket"), named("Tindle Pharmacy")))
                .isEmpty();
        assertThat(score(named("Tindle").categorized("pharmacy"), named("Tindle Pharmacy")))
                .isPresent();
    }

    @Test
    void sourcesMayCategorizeOnePlaceDifferently() {
        assertThat(score(
                        named("Marlowe").categorized("bakery"),
                        named("Marlowe Cafe").categorized("coffee").moved(60)))
                .isPresent();
    }

    @Test
    void branchesAtOtherAddressesStayApartDespiteOnePhoneAndWebsite() {
        Place one = named("Quill").street(DOOR).phone(PHONE).website("https://quill.example");
        Place other = named("Quill").street("80 Birch Road").phone(PHONE).website("https://quill.example");

        assertThat(score(one, other.moved(150))).isEmpty();
    }

    @Test
    void aCornerShopMayHaveTwoAddresses() {
        assertThat(score(
                        named("Quill").street(DOOR),
                        named("Quill").street("80 Birch Road").moved(15)))
                .isPresent();
    }

    @Test
    void withoutAnAddressAChainMustBeCloserThanOtherPlaces() {
        assertThat(score(named("Marlowe"), named("Marlowe").moved(150))).isPresent();
        assertThat(score(named("Quill").categorized("coffee"), named("Quill").moved(150)))
                .isEmpty();
        assertThat(score(named("Starbucks"), named("Starbucks").moved(100))).isEmpty();
        assertThat(score(named("Starbucks"), named("Starbucks Coffee").moved(30)))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            12 Alder Street; Alder St. 12; true
            12 North Alder Avenue; Suite 300, 12 N Alder Ave; true
            10-14 Alder Street; 12 Alder St #5; true
            12 Third Street; 12 3rd St; true
            Erlenstraße 12a; Erlenstr. 12; true
            Ольховая улица 12; ул. Ольховая, д. 12; true
            東京都港区芝三丁目15-9; 芝3-15-9; true
            芝3-15-9; 芝3-15-2; false
            12 Alder Street; 14 Alder Street; false
            12 Alder Street Ste 5; 5 Alder Street; false
            12 3rd Street; 12 4th Street; false
            """)
    void oneAddressJoinsAChainsListingsFarApart(String one, String other, boolean same) {
        assertThat(score(
                                named("Starbucks").street(one),
                                named("Starbucks").street(other).moved(150))
                        .isPresent())
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +1 415 555 0142 | (415) 555-0142 ext. 12 | true
            +49 89 555014 | 089/55 50 14 | true
            +1 415 555 0199; +1 415 555 0142 | 4155550142 | true
            +1 800 555 0142 | 800-555-0142 | false
            415 555 0142 | 415 555 0143 | false
            """)
    void oneLocalPhoneConfirmsAGenericName(String one, String other, boolean same) {
        assertThat(score(named("Kiosk").phone(one), named("Kiosk").phone(other)).isPresent())
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "https://www.quill.example/menu, http://quill.example, true",
        "https://www.facebook.com/quill/, https://m.facebook.com/quill?ref=1, true",
        "https://facebook.com/quill, https://facebook.com/orlo, false",
        "https://facebook.com, https://facebook.com/, false"
    })
    void oneWebsiteOfItsOwnConfirmsAGenericName(String one, String other, boolean same) {
        assertThat(score(named("Kiosk").website(one), named("Kiosk").website(other))
                        .isPresent())
                .isEqualTo(same);
    }

    @Test
    void aTranslatedNameIsFoundByItsPhone() {
        Place japanese = named("松風堂").categorized("bakery").phone("03-5555-0142");

        assertThat(score(japanese, named("Pine Wind").categorized("bakery").phone("+81 3 5555 0142")))
                .isPresent();
        assertThat(score(japanese, named("Pine Wind").categorized("bakery"))).isEmpty();
    }

    @Test
    void moreAgreementScoresHigher() {
        Place place = named("Marlowe").street(DOOR).phone(PHONE);

        assertThat(List.of(
                        named("Marlowe Fusion").moved(50),
                        named("Marlowe").moved(50),
                        named("Marlowe"),
                        named("Marlowe").street(DOOR),
                        named("Marlowe").street(DOOR).phone(PHONE)))
                .map(other -> score(place, other).orElseThrow())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void nothingBeyondTheMaximumDistanceIsOffered() {
        Place place = named("Marlowe").street(DOOR).phone(PHONE);

        assertThat(score(place, named("Marlowe").street(DOOR).phone(PHONE).moved(ComparableListing.MAX_DISTANCE_M - 1)))
                .isPresent();
        assertThat(score(place, named("Marlowe").street(DOOR).phone(PHONE).moved(ComparableListing.MAX_DISTANCE_M + 1)))
                .isEmpty();
    }

    @Test
    void anyTextScoresTheSameInBothDirectionsAndMatchesItself() {
        List<String> pieces = List.of(
                "Orlo",
                "orlos",
                "The",
                "Cafe",
                "St",
                "at",
                "-",
                "(",
                "#",
                "007",
                "٣",
                "ь",
                "松",
                "𠮷",
                "ー",
                "B",
                "&",
                "ATM",
                "99999999999",
                "Union",
                "İ",
                "@",
                "'",
                "3rd",
                "Hotel");
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Place one = named(text(pieces, random)).street(text(pieces, random)).phone(PHONE);
            Place other = named(text(pieces, random)).street(text(pieces, random));

            score(one, other);
            assertThat(score(one, one)).as(one.listing().toString()).isPresent();
        }
    }

    private static String text(List<String> pieces, Random random) {
        return random.ints(1 + random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining(" "));
    }

    /** Also asserts the contract for every pair: the score is symmetric and within bounds. */
    private static OptionalDouble score(Place one, Place other) {
        ComparableListing a = ComparableListing.of(one.listing());
        ComparableListing b = ComparableListing.of(other.listing());
        OptionalDouble score = a.duplicateScore(b);
        assertThat(b.duplicateScore(a)).isEqualTo(score);
        score.ifPresent(value -> assertThat(value).isBetween(0.5, 1.0));
        return score;
    }
}
