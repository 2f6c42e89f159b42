package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.places.Attribute;
import org.vicinity.places.Listing;

class NamesAndAttributesTest {
    @TempDir
    private Path folder;

    @Test
    void columnsGiveNamesAttributesAndClosure() throws IOException {
        Loaded loaded = Loaded.from(folder.resolve("a.csv"), """
                name,lat,lng,Name EN,name:ja,name_id,Wheelchair,takeout,attributes,closed
                Rathaus,48.1,11.5,Town Hall,市庁舎,17,TRUE,no,Outdoor seating,yes
                Kiosk,48.2,11.5,N/A,,18,perhaps,1,,Mondays
                """);

        assertThat(loaded.places)
                .extracting(place -> place.listing().names() + " "
                        + place.listing().attributes() + " " + place.listing().closed())
                .containsExactly(
                        "{en=Town Hall, ja=市庁舎} [wheelchair, outdoor_seating] PERMANENTLY", "{} [takeaway] null");
        assertThat(loaded.dropped).containsExactly("line 3 closed", "line 3 wheelchair");
    }

    @Test
    void tagsGiveThemTooAndNoNameRejectsAPlace() throws IOException {
        String names = Stream.of(Locale.getISOLanguages())
                .map(language -> "<tag k='name:%s' v='%s'/>"
                        .formatted(language, language.equals("ab") ? "x".repeat(256) : language))
                .collect(Collectors.joining());

        Listing listing =
                Loaded.from(folder.resolve("a.osm"), """
                <osm><node id='1' lat='48.1' lon='11.5'><tag k='amenity' v='cafe'/><tag k='name' v='Lumen'/>%s
                <tag k='name:etymology:wikidata' v='Q1'/><tag k='wheelchair' v='limited'/><tag k='outdoor_seating' v='terrace'/>
                <tag k='takeaway' v='only'/><tag k='diet:vegan' v='yes'/></node></osm>""".formatted(names)).only();

        assertThat(listing.names())
                .hasSize(Listing.MAX_NAMES)
                .containsEntry("en", "en")
                .doesNotContainKey("ab");
        assertThat(listing.attributes())
                .containsExactly(Attribute.OUTDOOR_SEATING, Attribute.TAKEAWAY, Attribute.VEGETARIAN, Attribute.VEGAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            diet:vegan=only                                  | {vegetarian=true, vegan=true}
            diet:vegan=yes diet:vegetarian=no                | {vegetarian=false, vegan=true}
            diet:vegetarian=no                               | {vegetarian=false, vegan=false}
            cuisine=indian;Vegan diet:halal=no               | {vegetarian=true, vegan=true, halal=false}
            cuisine=vegan diet:vegan=no                      | {vegan=false}
            diet:gluten_free=only organic=limited            | {gluten_free=true}
            wheelchair=limited outdoor_seating=unknown       | {}
            wheelchair=no internet_access=terminal;wlan      | {wheelchair=false, wifi=true}
            dog=leashed atm=yes delivery=no                  | {delivery=false, dogs=true, atm=true}
            payment:credit_cards=no                          | {}
            payment:credit_cards=no payment:girocard=yes     | {cards=true}
            payment:credit_cards=no payment:debit_cards=no   | {cards=false}
            smoking=outside                                  | {smoke_free=true}
            smoking=separated                                | {smoke_free=false, smoking=true}
            fee=no                                           | {}
            fee=no tourism=museum                            | {free_entry=true}
            breakfast=08:00-11:00 second_hand=only           | {breakfast=true, second_hand=true}
            """)
    void aTagSaysYesOrNoOrLeavesAnAttributeUnknown(String tags, String known) throws IOException {
        assertThat(cafeWith(tags.split(" ", -1)).knownAttributes()).hasToString(known);
    }

    @Test
    void tagsGiveABrandOtherNamesAndADescription() throws IOException {
        Listing listing = cafeWith(
                "alt_name=The Lamp; Lumen;Lampy",
                "old_name:1990-2001=Wick",
                "short_name:ja=ル",
                "official_name=Lumen Ltd",
                "name:en=Lampy",
                "brand=Glow",
                "brand:ru=Глоу",
                "brand:en=Glow",
                "brand:wikidata=Q1",
                "old_name:etymology=A candle",
                "description:de=Hell.",
                "description:en=Bright.",
                "description:payment=Cash");

        assertThat(listing.brand()).isEqualTo("Glow");
        assertThat(listing.otherNames()).containsExactly("The Lamp", "Lumen Ltd", "Глоу", "Wick", "ル");
        assertThat(listing.description()).isEqualTo("Bright.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"alt_name", "old_name", "short_name", "loc_name", "official_name"})
    void eachTagForAnotherNameGivesOne(String tag) throws IOException {
        assertThat(cafeWith(tag + "=The Wick").otherNames()).containsExactly("The Wick");
    }

    @Test
    void columnsGiveNoesAndTextsAndWhatIsTooLongIsCutWithANote() throws IOException {
        String aliases = IntStream.range(0, 25).mapToObj(i -> "Alias " + i).collect(Collectors.joining(";"));
        Loaded loaded = Loaded.from(folder.resolve("a.csv"), """
                name,lat,lng,Wi-Fi,Dog friendly,wheelchair,absent_attributes,Chain,aka,About
                Lumen,48.1,11.5,no,x,limited,Cash machine,Glow,"Lamp, The","One.\r\nTwo."
                Kiosk,48.2,11.5,yes,,,wifi; jukebox,N/A,%s,%s
                """.formatted(aliases, "麺".repeat(1001)));

        Listing lumen = loaded.places.get(0).listing();
        assertThat(lumen.knownAttributes()).hasToString("{wifi=false, dogs=true, atm=false}");
        assertThat(lumen)
                .extracting(Listing::brand, Listing::otherNames, Listing::description)
                .containsExactly("Glow", List.of("Lamp, The"), "One.\nTwo.");
        assertThat(loaded.places.get(1).listing().description()).hasSize(1000).endsWith("麺…");
        assertThat(loaded.dropped)
                .containsExactly("line 4 wifi", "line 4 absent_attributes", "line 4 other_names", "line 4 description");
    }

    private Listing cafeWith(String... tags) throws IOException {
        String more = Stream.of(tags)
                .map(tag -> "<tag k='" + tag.replace("=", "' v='") + "'/>")
                .collect(Collectors.joining());
        return Loaded.from(folder.resolve("a.osm"), """
                <osm><node id='1' lat='48.1' lon='11.5'><tag k='amenity' v='cafe'/><tag k='name' v='Lumen'/>%s</node></osm>""".formatted(more)).only();
    }
}
