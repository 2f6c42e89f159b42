package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.places.Categories;

class CategoryMappingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amenity=restaurant cuisine=japanese;ramen | ramen japanese restaurant
            amenity=restaurant cuisine=regional | regional restaurant
            amenity=restaurant cuisine=regional addr:country=FI | finnish regional restaurant
            amenity=restaurant cuisine=unheard_of | restaurant
            amenity=restaurant diet:gluten_free=only | gluten_free restaurant
            amenity=fast_food cuisine=burger | burgers fast_food
            amenity=restaurant diet:vegan=only | vegan restaurant
            amenity=fast_food name=とんこつラーメン月 | ramen fast_food
            amenity=restaurant cuisine=noodle name=Kobo-Ramen | noodles ramen restaurant
            amenity=restaurant name=Sacramento | restaurant
            shop=glaziery name=Ramen | glazier
            amenity=cafe | coffee
            amenity=cafe cuisine=sandwich | coffee sandwiches
            amenity=cafe cuisine=bubble_tea | bubble_tea coffee
            amenity=cafe cuisine=coffee_shop;tea | coffee tea
            amenity=bar cuisine=pizza | bar pizza
            amenity=bar cocktails=yes | cocktail_bar bar
            amenity=pub microbrewery=yes | pub brewery
            shop=supermarket cuisine=italian | supermarket
            shop=deli cuisine=sandwich;italian | deli sandwiches
            shop=seafood | fishmonger
            shop=coffee | coffee_beans
            shop=pizza | pizza
            shop=chinese | shop
            shop=kites | shop
            shop=yes craft=shoemaker | shoe_repair
            shop=beauty beauty=nails | beauty_salon nails
            tourism=hotel cuisine=french karaoke=yes | hotel
            leisure=fitness_centre sport=yoga | yoga gym
            amenity=pub sport=billiards | pub
            healthcare=yes amenity=dentist | dentist
            office=lawyer | lawyer
            office=company | company
            office=company shop=bakery | bakery
            shop=bicycle service:bicycle:repair=yes | bicycle_shop bicycle_repair
            shop=hairdresser name=Barberia | barber hairdresser
            shop=clothes clothes=women;children | womenswear childrenswear clothing
            shop=garden | garden_centre
            amenity=place_of_worship religion=muslim | mosque worship
            amenity=community_centre religion=christian | community_centre
            tourism=attraction | attraction
            tourism=attraction historic=castle | castle attraction
            tourism=attraction leisure=park | park attraction
            historic=farm | historic_site
            tourism=information information=office | tourist_information
            railway=station public_transport=station | train_station
            railway=station station=subway | subway_station
            amenity=atm | atm
            """)
    void tagsGiveCategoriesWithTheMainOneFirst(String tags, String ids) {
        assertThat(OsmCategories.of(tags(tags))).containsExactly(ids.split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "amenity=bench",
                "amenity=vending_machine",
                "tourism=information information=board",
                "historic=memorial memorial=stolperstein",
                "railway=rail",
                "highway=bus_stop",
                "amenity=parking access=private",
                "shop=vacant",
                "disused:shop=bakery",
                "shop=bakery disused=yes",
                "leisure=swimming_pool access=private"
            })
    void whatNobodyVisitsGetsNoCategory(String tags) {
        assertThat(OsmCategories.of(tags(tags))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BAKERIES | bakery
            Sandwich | sandwiches
            Cafés | cafe
            Coffee Shops | coffee
            doityourself | hardware
            Thai restaurants, shoe store | thai shoes
            Breakfast & Brunch | breakfast
            喫茶店・カフェ | coffee
            Bars/Pubs | bar pub
            Fish and Chips; Coffee & Tea | fish_and_chips coffee tea
            """)
    void categoryTextIsReadAsPeopleWriteIt(String text, String ids) {
        List<String> unknown = new ArrayList<>();

        assertThat(CategoryWords.parseList(text, unknown::add)).containsExactly(ids.split(" ", -1));
        assertThat(unknown).isEmpty();
    }

    @Test
    void theTagsOfANamedElementThatHaveNoCategoryAreReported() {
        assertThat(OsmCategories.unknownTags(tags("name=A shop=kites;bakery amenity=spaceport cuisine=thai;lunar")))
                .containsExactly("amenity=spaceport", "shop=kites", "cuisine=lunar");
        assertThat(OsmCategories.unknownTags(tags("name=A amenity=bench shop=yes")))
                .isEmpty();
        assertThat(OsmCategories.unknownTags(tags("shop=kites"))).isEmpty();
    }

    @Test
    void aSourcesTermsThatHaveNoCategoryAreReported() {
        List<String> unknown = new ArrayList<>();

        assertThat(SourceCategories.ofYelp("Kite Repair, Food, Bike Rentals", unknown::add))
                .containsExactly("bicycle_rental");
        assertThat(unknown).containsExactly("Kite Repair");
        assertThat(SourceCategories.findUnknownOvertureTerm(List.of("kite_store"), List.of("shop")))
                .contains("kite_store");
        assertThat(SourceCategories.findUnknownOvertureTerm(List.of("tax_law"), List.of("lawyer")))
                .isEmpty();
    }

    @Test
    void everyCategoryIsFoundByItsIdAndItsLabel() {
        assertThat(Categories.all()).allSatisfy(category -> {
            assertThat(CategoryWords.find(category.id())).contains(category.id());
            assertThat(CategoryWords.find(category.label())).contains(category.id());
        });
    }

    private static Map<String, String> tags(String text) {
        return Stream.of(text.split(" ", -1))
                .map(tag -> tag.split("=", 2))
                .collect(Collectors.toMap(tag -> tag[0], tag -> tag[1]));
    }
}
