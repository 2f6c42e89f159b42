package org.vicinity.web.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.places.Attribute;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.request.Forms;
import tools.jackson.databind.JsonNode;

class ListingFormTest {
    private static final String SHOWN = "name=Menya&lat=35.5&lng=139.5&category=ramen&phone=555";

    @Test
    void anUntouchedFormChangesNothing() {
        assertThat(changes(SHOWN + "&category=&category=ramen")).isEmpty();
    }

    @Test
    void anEditSendsOnlyWhatChangedAndWhatItReplaces() {
        assertThat(changes(SHOWN.replace("555", "")))
                .isEqualTo(ApiSamples.parse(JsonNode.class, "{'phone': null, 'based_on': {'phone': '555'}}"));
    }

    @Test
    void anAnswerOfNoIsSentAndUnknownIsNot() {
        assertThat(changes(SHOWN + "&attribute.wifi=no&attribute.dogs="))
                .isEqualTo(ApiSamples.parse(
                        JsonNode.class, "{'absent_attributes': ['wifi'], 'based_on': {'absent_attributes': []}}"));
    }

    @Test
    void aKnownAttributeIsNeverFoldedAway() {
        ListingForm form =
                ListingForm.of(ApiSamples.business("{'attributes': ['dogs'], 'absent_attributes': ['atm']}"));

        assertThat(form.shownAttributes())
                .extracting(Attribute::id)
                .contains("dogs", "atm")
                .doesNotContain("wifi");
        assertThat(form.foldedAttributes())
                .extracting(Attribute::id)
                .contains("wifi")
                .doesNotContain("dogs", "atm");
    }

    @Test
    void aMoveAlongOneAxisSendsBothCoordinates() {
        assertThat(changes(SHOWN.replace("35.5", "35.6")).propertyNames()).containsExactly("lat", "lng", "based_on");
    }

    @ParameterizedTest
    @CsvSource({"example.org, https://example.org", "http://example.org, http://example.org"})
    void aWebsiteWithoutASchemeGetsHttps(String typed, String sent) {
        assertThat(changes(SHOWN + "&website=" + typed).path("website").asString())
                .isEqualTo(sent);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "35,5", "1e2"})
    void aPositionMustBeInDecimalDegrees(String lat) {
        assertThatThrownBy(() -> changes(SHOWN.replace("35.5", lat))).hasMessageContaining("Put the pin on the map");
    }

    private static JsonNode changes(String typed) {
        return ListingForm.typed(Forms.of(typed))
                .changesSince(ListingForm.typed(Forms.of(SHOWN)).fields());
    }
}
