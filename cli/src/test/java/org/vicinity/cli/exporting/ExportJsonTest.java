package org.vicinity.cli.exporting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ExportJsonTest {
    private static final Instant WRITTEN = Instant.parse("2027-01-31T12:00:00.123456Z");
    private static final ExportedReview REVIEW = new ExportedReview(
            new ReviewId("07aaaaaaaaaaaaaaaaaa"),
            BusinessId.newIn(7),
            UserId.random(),
            "Ana",
            4,
            "Good soup.\n\"Very\" 🍜",
            3,
            2,
            false,
            WRITTEN,
            WRITTEN,
            new ExportedReview.Response("Thank you", WRITTEN, WRITTEN));

    private final ObjectNode exported = (ObjectNode) JsonMapper.shared().readTree(ExportJson.toJsonLine(REVIEW));

    @Test
    void aReviewTakesOneLineAndIsReadBackEvenWithAFieldOfALaterRelease() {
        assertThat(ExportJson.toJsonLine(REVIEW)).endsWith("\n").hasLineCount(1);
        assertThat(ExportJson.read(exported.put("language", "en"), ExportedReview.class))
                .isEqualTo(REVIEW);
    }

    @Test
    void aMissingFieldIsRefusedByName() {
        assertThatThrownBy(() -> ExportJson.read(exported.without("useful_count"), ExportedReview.class))
                .hasMessageStartingWith("useful_count is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        stars        | 4.5                    | stars
        stars        | 6                      | stars
        useful_count | -1                     | useful_count
        user_id      | null                   | needs a value
        created_at   | "yesterday"            | created_at
        created_at   | "1969-12-31T23:59:59Z" | from 1970
        """)
    void aValueThatTheSiteCouldNotHaveExportedIsRefused(String field, String value, String cause) {
        exported.set(field, JsonMapper.shared().readTree(value));

        assertThatThrownBy(() -> ExportJson.read(exported, ExportedReview.class))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }
}
