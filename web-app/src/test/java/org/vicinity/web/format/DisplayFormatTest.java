package org.vicinity.web.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayFormatTest {
    @ParameterizedTest
    @CsvSource({"1, 1st", "4, 4th", "12, 12th", "23, 23rd", "111, 111th"})
    void theTeensAreAnExceptionAmongOrdinals(int rank, String text) {
        assertThat(DisplayFormat.ordinal(rank)).isEqualTo(text);
    }
}
