package org.vicinity.searchindex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.hours.OpeningHours;

class HoursTraitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            We 09:00-22:00     | [wednesday]
            Mo,Fr 06:30-14:00  | [early, friday, monday]
            Sa 20:00-03:00     | [late, saturday]
            Su 10:00-14:00     | [sunday]
            24/7               | [24_hours, early, friday, late, monday, saturday, sunday, thursday, tuesday, wednesday]
            """)
    void aNightThatRunsPastMidnightDoesNotOpenTheNextDay(String hours, String traits) {
        assertThat(new TreeSet<>(HoursTrait.idsOf(OpeningHours.tryParse(hours).orElseThrow())))
                .hasToString(traits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Fr 09:00-17:00; PH 10:00-14:00                        | [friday]
            Fr 09:00-17:00; SH 06:00-23:00                        | [friday]
            Fr 09:00-17:00; Dec 31 18:00-03:00                    | [friday]
            Fr 09:00-17:00; Dec Su 10:00-14:00                    | [friday]
            Fr 09:00-17:00; Su[1] 10:00-14:00                     | [friday]
            Fr 09:00-17:00; 2020 Sa 10:00-14:00                   | [friday]
            Fr 09:00-17:00; Su,PH 10:00-14:00                     | [friday, sunday]
            Fr-Su 09:00-17:00; PH off; Aug off                    | [friday, saturday, sunday]
            Fr 09:00-17:00; Apr-Oct Sa 10:00-14:00                | [friday, saturday]
            Jul-Aug Su 10:00-23:00                                | [late, sunday]
            May-Sep Fr-Sa 10:00-18:00; Dec 24-26 00:00-24:00      | [friday, saturday]
            Fr 09:00-sunset                                       | [friday]
            """)
    void holidaysAndSpecialDatesDoNotCountButAPlacesSeasonDoes(String hours, String traits) {
        assertThat(new TreeSet<>(HoursTrait.idsOf(OpeningHours.parse(hours)))).hasToString(traits);
    }
}
