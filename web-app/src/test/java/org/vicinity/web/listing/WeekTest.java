package org.vicinity.web.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.web.visit.Form;

class WeekTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "24/7 | Mo-Su 00:00-24:00",
                "09:00-17:00 | Mo-Su 09:00-17:00",
                "Mo-Fr 09:00-17:00; We off | Mo-Tu 09:00-17:00; Th-Fr 09:00-17:00",
                "Fr-Mo 20:00-26:00 | Mo 20:00-02:00; Fr-Su 20:00-02:00",
                "Mo,Tu 09:00-12:00, 14:00-24:00 | Mo-Tu 09:00-12:00,14:00-24:00",
                "Mo-Tu 09:00-17:00, Tu 18:00-20:00 | Mo 09:00-17:00; Tu 09:00-17:00,18:00-20:00",
                "Sa 10:00-14:00; PH off; Dec 24 10:00-12:00 | Sa 10:00-14:00; PH off; Dec 24 10:00-12:00"
            })
    void weeklyHoursGoThroughTheEditorWithTheirMeaning(String given, String written) {
        assertThat(WeeklyRules.read(given).orElseThrow().text()).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sunrise-sunset",
                "Mo-Fr 18:00+",
                "Sa[1] 10:00-14:00",
                "PH off; Mo-Fr 09:00-17:00",
                "Mo-Fr 09:00-12:00; 14:00-18:00",
                "Jun-Aug 10:00-18:00",
                "Mo 00:00-48:00"
            })
    void hoursThatSayMoreAreNotTakenForAPlainWeek(String given) {
        assertThat(WeeklyRules.read(given)).isEmpty();
    }

    @Test
    void aWeekWithNoOpenDayIsUnknownAndHalfARangeIsRefused() {
        assertThat(Week.typed(new Form(Map.of("special", new String[] {"PH off"})))
                        .text())
                .isNull();
        Form half = new Form(
                Map.of("mode-1", new String[] {"OPEN"}, "from-1", new String[] {"09:00"}, "to-1", new String[] {""}));
        assertThatThrownBy(() -> Week.typed(half).text()).hasMessageContaining("Tuesday");
    }
}
