package org.vicinity.cli.transfer.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;

class ExportedReviewTest {
    private static final BusinessId BUSINESS = BusinessId.newIn(700);

    @Test
    void anotherSitesReviewGetsTheSameIdAtEachImportInItsBusinesssBucket() {
        ReviewId id = ExportedReview.idOf("yelp:1", BUSINESS);

        assertThat(id)
                .isEqualTo(ExportedReview.idOf("yelp:1", BUSINESS))
                .isNotEqualTo(ExportedReview.idOf("yelp:2", BUSINESS));
        assertThat(id.bucket()).isEqualTo(700);
    }

    @Test
    void recencyOrdersReviewsByTheirLastEditAndThenById() {
        assertThat(Stream.of(
                                review("z", "2001-09-09T01:46:39Z"),
                                review("y", "2001-09-09T01:46:40Z"),
                                review("x", "2001-09-09T01:46:40.000009Z"),
                                review("a", "2001-09-09T01:46:40.1Z"),
                                review("b", "2001-09-09T01:46:40.1Z"))
                        .map(ExportedReview::recency))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    /** Otherwise a review would look newer than its own stored copy. */
    @Test
    void timesAreCutToTheMicrosecondsThatPostgresKeeps() {
        assertThat(review("a", "2027-01-31T12:00:00.123456999Z").updatedAt()).isEqualTo("2027-01-31T12:00:00.123456Z");
    }

    private static ExportedReview review(String idCharacter, String updatedAt) {
        return new ExportedReview(
                new ReviewId(idCharacter.repeat(20)),
                BUSINESS,
                UserId.random(),
                "Ana",
                4,
                "",
                0,
                1,
                false,
                Instant.EPOCH,
                Instant.parse(updatedAt),
                null);
    }
}
