package org.vicinity.activity.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTermTest {
    @Test
    void caseWidthSpacingAndSignsMakeNoOtherTerm() {
        assertThat(SearchTerm.of("  Pellam’s   ＧＲＩＬＬ!")).isEqualTo("pellam's grill");
        assertThat(SearchTerm.of("=Studio\u0000 <54>")).isEqualTo("studio 54");
        assertThat(SearchTerm.of("Café & 拉面")).isEqualTo("café & 拉面");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ana@example.org",
                "ana＠example.org",
                "call (415) 555-0134",
                "٠١٢٣٤٥٦٧",
                "https://example.org/me",
                "pizza near 12 Elm Street",
                "Hauptstraße 12a",
                "南京路12号",
                "?!",
                ""
            })
    void aTextThatLooksPersonalOrHasNoWordIsNoTerm(String typed) {
        assertThat(SearchTerm.of(typed)).isNull();
    }

    @Test
    void aLongTextIsNoTerm() {
        assertThat(SearchTerm.of("a".repeat(SearchTerm.MAX_CHARS))).isNotNull();
        assertThat(SearchTerm.of("a".repeat(SearchTerm.MAX_CHARS + 1))).isNull();
    }
}
