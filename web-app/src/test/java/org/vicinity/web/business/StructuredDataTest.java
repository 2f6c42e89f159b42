package org.vicinity.web.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.web.api.ApiSamples;
import org.vicinity.web.api.ReviewView;
import tools.jackson.databind.json.JsonMapper;

class StructuredDataTest {
    private static final String OPEN_UNTIL_MIDNIGHT = """
            {'date': '2027-01-08', 'intervals': [{'start': '2027-01-08T09:00:00Z', 'end': '2027-01-08T15:00:00Z'}]}""";

    @Test
    void aNameCannotEndTheScriptElement() {
        String json = json("{'name': '</script><b>'}");

        assertThat(json).doesNotContain("<");
        assertThat(JsonMapper.shared().readTree(json).path("name").asString()).isEqualTo("</script><b>");
    }

    @ParameterizedTest
    @CsvSource({"ramen, Restaurant", "unheard_of, LocalBusiness"})
    void theTypeComesFromTheNearestAncestorThatHasOne(String category, String type) {
        assertThat(json("{'categories': ['" + category + "']}")).contains("\"@type\":\"" + type + "\"");
    }

    @Test
    void thePriceRangeIsInTheSitesCurrency() {
        assertThat(json("{'price': 2}")).contains("\"priceRange\":\"€€\"");
    }

    @Test
    void hoursAreLocalAndEndBeforeMidnight() {
        assertThat(json("{'hours': {'days': [" + OPEN_UNTIL_MIDNIGHT
                        + ", {'date': '2027-01-09', 'state': 'closed'}]}}"))
                .contains("\"opens\":\"18:00\"", "\"closes\":\"23:59\"");
    }

    @Test
    void aWeekWithAnUnknownDayIsLeftOut() {
        assertThat(json("{'hours': {'days': [" + OPEN_UNTIL_MIDNIGHT
                        + ", {'date': '2027-01-09', 'state': 'unknown'}]}}"))
                .doesNotContain("openingHoursSpecification");
    }

    @Test
    void onlyPublishedReviewsAreGivenToSearchEngines() {
        assertThat(json("{}", review("Lovely", "published"), review("Held", "pending_moderation")))
                .contains("Lovely")
                .doesNotContain("Held");
    }

    private static ReviewView review(String text, String status) {
        return ApiSamples.parse(
                ReviewView.class,
                "{'text': '%s', 'status': '%s', 'user': {'name': 'Ana'}, 'created_at': '2027-01-01T00:00:00Z'}"
                        .formatted(text, status));
    }

    private static String json(String fields, ReviewView... reviews) {
        return StructuredData.json(
                ApiSamples.business(fields),
                List.of(reviews),
                ApiSamples.CATEGORIES,
                ApiSamples.EUROS,
                "https://example.org");
    }
}
