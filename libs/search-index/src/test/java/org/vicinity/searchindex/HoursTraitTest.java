package org.vicinity.searchindex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.hours.OpeningHours;

class HoursTraitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mo-Fr 09:00-22:00  | []
            Mo-Fr 06:30-14:00  | [early]
            Sa 20:00-03:00     | [late, saturday]
            Su 10:00-14:00     | [sunday]
            24/7               | [24_hours, early, late, saturday, sunday]
            """)
    void aNightThatRunsPastMidnightDoesNotOpenTheNextDay(String hours, String traits) {
        assertThat(new TreeSet<>(HoursTrait.idsOf(OpeningHours.tryParse(hours).orElseThrow())))
                .hasToString(traits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mo-Fr 09:00-17:00; PH 10:00-14:00                     | []
            Mo-Fr 09:00-17:00; SH 06:00-23:00                     | []
            Mo-Fr 09:00-17:00; Dec 31 18:00-03:00                 | []
            Mo-Fr 09:00-17:00; Dec Su 10:00-14:00                 | []
            Mo-Fr 09:00-17:00; Su[1] 10:00-14:00                  | []
            Mo-Fr 09:00-17:00; 2020 Sa 10:00-14:00                | []
            Mo-Fr 09:00-17:00; Su,PH 10:00-14:00                  | [sunday]
            Mo-Su 09:00-17:00; PH off; Aug off                    | [saturday, sunday]
            Mo-Fr 09:00-17:00; Apr-Oct Sa 10:00-14:00             | [saturday]
            Jul-Aug Su 10:00-23:00                                | [late, sunday]
            May-Sep Mo-Sa 10:00-18:00; Dec 24-26 00:00-24:00      | [saturday]
            Mo-Fr 09:00-sunset                                    | []
            """)
    void holidaysAndSpecialDatesDoNotCountButAPlacesSeasonDoes(String hours, String traits) {
        assertThat(new TreeSet<>(HoursTrait.idsOf(OpeningHours.parse(hours)))).hasToString(traits);
    }
}
