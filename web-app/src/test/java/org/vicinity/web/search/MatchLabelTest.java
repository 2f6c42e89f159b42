package org.vicinity.web.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.api.SearchResultPage;

class MatchLabelTest {
    @ParameterizedTest
    @CsvSource({
        "name, Tin Lantern, ''",
        "name, Old Forge, Also known as Old Forge",
        "category, Ramen, ''",
        "category, Bars, Listed under Bars",
        "address, Fenwick Road, ''",
        "address, 90901, Address: 90901",
        "attribute, Wi-Fi, Wi-Fi",
        "reviews, cardamom bun, Reviewers mention “cardamom bun”"
    })
    void aCardGivesTheReasonUnlessItAlreadyShowsThatText(String kind, String text, String line) {
        SearchResultPage.Result place = ApiSamples.parse(
                SearchResultPage.Result.class,
                "{'name': 'Tin Lantern', 'address': {'street': '4 Fenwick Road'}, 'matched': {'kind': '" + kind
                        + "', 'text': '" + text + "'}}");

        assertThat(MatchLabel.of(place, "Ramen")
                        .map(reason -> (reason.lead() + " " + reason.text()).strip())
                        .orElse(""))
                .isEqualTo(line);
    }
}
