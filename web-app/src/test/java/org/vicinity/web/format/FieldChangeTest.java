package org.vicinity.web.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.vicinity.web.api.ApiSamples;
import tools.jackson.databind.JsonNode;

class FieldChangeTest {
    @Test
    void aModeratorSeesOneRowForEachAttributeThatChanges() {
        List<FieldChange> rows = FieldChange.between(
                json("{'brand': null, 'attributes': ['takeaway', 'wifi'], 'absent_attributes': ['atm']}"),
                json("{'brand': 'Glow', 'attributes': ['takeaway', 'dogs'], 'absent_attributes': ['wifi']}"),
                ApiSamples.CATEGORIES,
                ApiSamples.EUROS);

        assertThat(rows)
                .extracting(row -> row.label() + ": " + row.before() + " > " + row.after())
                .containsExactly(
                        "Brand:  > Glow",
                        "Wi-Fi: Yes > No",
                        "Dogs allowed: Unknown > Yes",
                        "Cash machine: No > Unknown");
        assertThat(rows).filteredOn(row -> row.isWithin("attributes")).hasSize(3);
    }

    @Test
    void aSuggestedPlaceListsWhatItHasAndWhatItLacks() {
        assertThat(FieldChange.to(
                        json("{'attributes': ['wifi', 'dogs'], 'absent_attributes': ['atm']}"),
                        ApiSamples.CATEGORIES,
                        ApiSamples.EUROS))
                .extracting(row -> row.label() + ": " + row.after())
                .containsExactly("Features: Wi-Fi, Dogs allowed", "Features that it lacks: Cash machine");
    }

    private static JsonNode json(String text) {
        return ApiSamples.parse(JsonNode.class, text);
    }
}
