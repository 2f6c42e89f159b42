package org.vicinity.search.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.http.HttpHeaders;
import org.vicinity.search.understanding.Readings;

class AcceptedLanguagesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-CH,de;q=0.9,fr;q=0.8,en;q=0.7 | [de, fr]
            en;q=0.2,pt-BR                   | [pt, en]
            nb-NO,fi;q=0                     | [no]
            *                                | []
            ;;=é                             | []
            """)
    void theFirstTwoLanguagesCountAndAMalformedHeaderHasNone(String header, String languages) {
        HttpHeaders headers = new HttpHeaders();
        headers.set(HttpHeaders.ACCEPT_LANGUAGE, header);

        assertThat(AcceptedLanguages.of(headers, Readings.VOCABULARY::has)).hasToString(languages);
    }
}
