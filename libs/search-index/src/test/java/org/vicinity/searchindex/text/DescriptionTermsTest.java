package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptionTermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No wifi, great espresso.                  | wifi       | espresso
            We do not serve alcohol but we have cider | alcohol    | cider
            Es gibt hier kein WLAN. Guter Kuchen      | WLAN       | Kuchen
            Pas de terrasse. Des crêpes et du cidre   | terrasse   | crêpes
            駐車場はない。ラーメンの店                | 駐車場     | ラーメン
            Non-stop pizza, without delivery          | delivery   | pizza
            No wifi or parking and good coffee        | parking    | coffee
            Zero waste shop, no plastic               | plastic    | waste
            Not only pizza, but never sushi           | sushi      | pizza
            有无线网络，没有停车场                    | 停车场     | 网络
            Gluten free bread, never frozen           | frozen     | gluten
            """)
    void whatADescriptionDeniesIsNotAmongItsTerms(String description, String denied, String kept) {
        assertThat(IndexTerms.ofDescription(description))
                .containsAll(IndexTerms.ofProse(kept))
                .doesNotContainAnyElementsOf(IndexTerms.ofProse(denied));
    }
}
