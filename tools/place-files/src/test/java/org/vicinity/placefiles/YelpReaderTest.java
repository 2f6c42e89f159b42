package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.identity.UserId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Stars;

class YelpReaderTest {
    private static final String BUSINESS = """
            {"business_id":"b1","name":"Lantern Noodles","address":"5 Quay St","city":"Tampa","state":"FL","postal_code":"33602",\
            "latitude":27.95,"longitude":-82.46,"stars":4.5,"is_open":%s,"categories":%s,"attributes":%s,"hours":%s}
            """;
    private static final String REVIEW = """
            {"review_id":"%s","user_id":"u1","business_id":"b1","stars":%s,"useful":-1,"text":"Good\\nsoup\\u0007","date":"%s"}
            """;

    @TempDir
    private Path folder;

    @Test
    void aBusinessKeepsItsAttributesPriceAndClosure() throws IOException {
        Loaded loaded =
                read(BUSINESS.formatted(0, "\"Food, Restaurants, Vegan, Japanese, Ramen, Curling\"", """
                {"RestaurantsPriceRange2":"2","OutdoorSeating":"False","RestaurantsTakeOut":"True","WheelchairAccessible":"None"}""", null));

        assertThat(loaded.ids()).containsExactly("yelp:b1");
        assertThat(loaded.dropped).isEmpty();
        assertThat(loaded.only())
                .isEqualTo(new Listing(
                        "Lantern Noodles",
                        new GeoPoint(27.95, -82.46),
                        List.of("ramen", "vegan"),
                        new Address("5 Quay St", "Tampa", "FL", "33602", null),
                        null,
                        2,
                        null,
                        null,
                        ClosureStatus.PERMANENTLY,
                        Map.of(),
                        List.of(Attribute.TAKEAWAY, Attribute.VEGETARIAN, Attribute.VEGAN),
                        List.of(Attribute.OUTDOOR_SEATING),
                        null,
                        List.of(),
                        null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "WiFi": "u'free'", "Alcohol": "'none'", "DogsAllowed": "False"        | {wifi=true, dogs=false, alcohol=false}
            "WiFi": "None", "Alcohol": "None", "BusinessParking": "None"          | {}
            "BusinessParking": "{'garage': False, 'street': False, 'lot': True}"  | {parking=true}
            "BusinessParking": "{u'garage': False, u'street': True, u'lot': False}" | {}
            "DietaryRestrictions": {"gluten-free": true, "halal": false}          | {gluten_free=true}
            """)
    void pythonLiteralsSayYesNoOrNothing(String attributes, String known) throws IOException {
        assertThat(read(BUSINESS.formatted(1, null, "{" + attributes + "}", null))
                        .only()
                        .knownAttributes())
                .hasToString(known);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Food, Beer, Wine & Spirits          | liquor
            Coffee & Tea, Food, Bakeries        | bakery coffee
            Hotels & Travel, Car Rental         | car_rental services
            Beauty & Spas, Nail Salons          | nails
            American (New), Restaurants         | american
            """)
    void yelpsCategoriesMeanWhatTheyMeanThere(String list, String ids) throws IOException {
        assertThat(read(BUSINESS.formatted(1, '"' + list + '"', null, null))
                        .only()
                        .categories())
                .containsExactly(ids.split(" ", -1));
    }

    @Test
    void midnightToMidnightIsUnknownOnOneDayAndAlwaysOpenOnAll() throws IOException {
        String some =
                "{\"Monday\":\"0:0-0:0\",\"Tuesday\":\"8:0-18:30\",\"Friday\":\"17:0-2:0\",\"Saturday\":\"9:5-0:0\"}";
        String all = Stream.of("Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur", "Sun")
                .map(day -> '"' + day + "day\":\"0:0-0:0\"")
                .collect(Collectors.joining(",", "{", "}"));

        assertThat(read(BUSINESS.formatted(1, null, null, some)).only().openingHours())
                .isEqualTo("Mo unknown; Tu 08:00-18:30; Fr 17:00-02:00; Sa 09:05-24:00");
        assertThat(read(BUSINESS.formatted(1, null, null, all)).only().openingHours())
                .isEqualTo("24/7");
    }

    @Test
    void aBadReviewCostsOnlyItsOwnLine() throws IOException {
        Loaded loaded = read("{\"review_id\":\"cut\n\n"
                + REVIEW.formatted("r1", "3.0", "2018-07-07 22:09:11")
                + REVIEW.formatted("r2", "3.5", "2018-07-07 22:09:11")
                + REVIEW.formatted("r3", "3", "07/08/2018"));

        assertThat(loaded.reviews)
                .containsExactly(new SourcedReview(
                        "yelp:r1",
                        "yelp:b1",
                        new SourcedAuthor(UserId.fromExternalName("yelp", "u1"), "Yelp user"),
                        new Stars(3),
                        "Good\nsoup ",
                        0,
                        Instant.parse("2018-07-07T22:09:11Z")));
        assertThat(String.join("\n", loaded.rejected))
                .matches("line 1: .*JSON.*\nline 4: stars.*'3.5'\nline 5: date.*'07/08/2018'");
    }

    @Test
    void usersAreDetectedByContentAndTipsAreRefused() throws IOException {
        assertThat(read("{\"user_id\":\"u1\",\"name\":\"Noor\",\"friends\":\"" + "x, ".repeat(200_000) + "\"}").authors)
                .containsExactly(new SourcedAuthor(UserId.fromExternalName("yelp", "u1"), "Noor"));
        assertThatThrownBy(() ->
                        read("{\"user_id\":\"u1\",\"business_id\":\"b1\",\"text\":\"Hi\",\"date\":\"2018-07-07\"}"))
                .hasMessageContaining("tips");
    }

    private Loaded read(String text) throws IOException {
        return Loaded.from(folder.resolve("data.json"), text);
    }
}
