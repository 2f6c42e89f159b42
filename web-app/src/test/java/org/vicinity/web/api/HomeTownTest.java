package org.vicinity.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTownTest {
    private static final TownView.ListResponse TOWNS = ApiSamples.parse(TownView.ListResponse.class, """
            {'localities': [{'name': 'Bernau'}, {'name': 'Portland', 'region': 'OR'}, {'name': 'München'},
                            {'name': 'Portland', 'region': 'ME'}, {'name': '東京'}, {'name': '京都'}, {'name': 'Bern'}]}""");

    @ParameterizedTest
    @CsvSource({
        "'', Bernau",
        "Bern, Bern",
        "munchen, München",
        "京都, 京都",
        "Portland, 'Portland, OR'",
        "'Portland, ME', 'Portland, ME'",
        "Port, Bernau"
    })
    void theChosenTownIsFoundByItsWholeNameAndTheLargestStandsInForIt(String chosen, String label) {
        assertThat(new HomeTown(chosen).find(url -> Optional.of(TOWNS)).map(TownView::label))
                .contains(label);
    }
}
