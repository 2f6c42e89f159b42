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
}
