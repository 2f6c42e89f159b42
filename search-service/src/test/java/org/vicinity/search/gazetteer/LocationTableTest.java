package org.vicinity.search.gazetteer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.searchindex.LocationName;

class LocationTableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Polk Street        | polk st.
            Polk Street        | Polk
            North 3rd Street   | N Third St
            Saint Mary's Road  | St Marys Rd
            Avenue C           | ave c
            Maximilianstraße   | Maximilianstr.
            Maximilianstraße   | maximilian strasse
            München            | Muenchen
            Rue de Rivoli      | rivoli
            Calle Mayor        | C/ Mayor
            C Street           | c st
            Тверская улица     | ул. Тверская
            Тверская улица     | Тверской
            Красная площадь    | Красной площади
            Охотный Ряд        | Охотном ряду
            Кремль             | Кремля
            Москва             | Москве
            Mannerheimintie    | Mannerheimintiellä
            Kamppi             | Kampissa
            Kamppi             | Kamppiin
            Helsinki           | Helsingissä
            Hakaniemi          | Hakaniemessä
            Kruununhaka        | Kruununhaassa
            Aleksanterinkatu   | Aleksanterinkadulla
            Sörnäinen          | Sörnäisissä
            Kallio             | Kallion
            渋谷 station        | 渋谷駅
            渋谷区              | 渋谷
            東京都              | 東京""")
    void aNameIsFoundInAnySpellingOrCase(String name, String typed) {
        assertThat(find(name, typed)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Polk Street      | Polk Avenue
            Union Square     | Union
            Park Street      | parks
            Avenue C         | Avenue B
            North D Avenue   | North Avenue
            North 3rd Street | South 3rd Street
            京都              | 東京都""")
    void anotherNameIsNot(String name, String typed) {
        assertThat(find(name, typed)).isEmpty();
    }

    @Test
    void oneTypingErrorIsAllowedButNotInADigit() {
        assertThat(LocationName.of("Fenwcik Rd").isOneErrorFrom("fenwick")).isTrue();
        assertThat(LocationName.of("Fnewcik Rd").isOneErrorFrom("fenwick")).isFalse();
        assertThat(LocationName.of("94109").isOneErrorFrom("94108")).isFalse();
    }

    private static List<GazetteerEntry> find(String name, String typed) {
        GeoPoint here = new GeoPoint(10, 20);
        LocationTable table = new LocationTable(List.of(
                AddressedEntries.of(LocationKind.STREET, name, Address.NONE, here, Extent.around(here, 1), 1, null)));
        List<LocationMatch> found = new ArrayList<>();
        table.addNamed(LocationName.of(typed), found);
        table.addInflected(LocationName.of(typed), List.of("en", "fi"), found);
        return found.stream().map(LocationMatch::entry).distinct().toList();
    }
}
