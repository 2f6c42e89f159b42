package org.vicinity.web.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.api.SearchResultPage;

class ExampleQueriesTest {
    @ParameterizedTest
    @CsvSource({"12 Weir Lane, Weir Lane", "Hohe Straße 4a, Hohe Straße", "3rd Street, 3rd Street"})
    void oneExampleNamesAStreetOfTheTown(String address, String street) {
        SearchResultPage.Result place =
                ApiSamples.parse(SearchResultPage.Result.class, "{'address': {'street': '" + address + "'}}");

        assertThat(ExampleQueries.candidates(List.of(place))).contains("restaurants on " + street);
    }

    @Test
    void anExampleMustFindSomethingAsItIsWritten() {
        assertThat(isUnderstood("{'results': [{}]}")).isTrue();
        assertThat(isUnderstood("{'results': []}")).isFalse();
        assertThat(isUnderstood("{'results': [{}], 'did_you_mean': 'aspire'}")).isFalse();
        assertThat(isUnderstood("{'results': [{}], 'interpretation': {'ignored_words': ['vegan']}}"))
                .isFalse();
    }

    private static boolean isUnderstood(String response) {
        return ExampleQueries.isUnderstood(ApiSamples.parse(SearchResultPage.class, response));
    }
}
