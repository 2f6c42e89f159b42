package org.vicinity.searchindex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressTermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1401 Polk Street                 | Polk Street
            12-14 3rd St Suite 200           | 3rd St
            5th Avenue                       | 5th Avenue
            1500 B Polk Street               | Polk Street
            100 B Street                     | B Street
            300 Highway 95                   | Highway 95
            100 Main St #4                   | Main St
            Corn Exchange, 4a Fenwick Road   | Fenwick Road
            Maximilianstr. 12a               | Maximilianstr.
            Straße des 17. Juni 135          | Straße des 17. Juni
            Mannerheimintie 5 B 12           | Mannerheimintie
            ул. Тверская, д. 7               | ул. Тверская
            Мясницкая улица 24/7 с1          | Мясницкая улица
            神南一丁目 2-3                     | 神南一丁目
            17                               | ''""")
    void aStreetLineLosesItsNumberAndUnit(String line, String street) {
        assertThat(AddressTerms.street(line)).isEqualTo(street);
    }

    @Test
    void postcodesAreEqualHoweverTheyAreWritten() {
        assertThat(AddressTerms.postcodeKey("sw1a 1aa")).isEqualTo("SW1A1AA");
        assertThat(AddressTerms.postcodeKey("94109-1234")).isEqualTo("94109");
    }
}
