package org.vicinity.cli.transfer.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.cli.transfer.persistence.ImportOutcome.CREATED;
import static org.vicinity.cli.transfer.persistence.ImportOutcome.NO_BUSINESS;
import static org.vicinity.cli.transfer.persistence.ImportOutcome.UNCHANGED;
import static org.vicinity.cli.transfer.persistence.ImportOutcome.UPDATED;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.testsupport.TestDatabases;
import org.vicinity.testsupport.TestReviews;

class ReviewImportTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private final TestReviews reviews = new TestReviews(DB);
    private final ReviewImport importer = new ReviewImport(DB.router(), Clock.systemUTC());
    private final BusinessId cafe = DB.addBusiness("Cafe");
    private final UserId ana = UserId.random();
    private final ExportedReview older = review(cafe, 100);
    private final ExportedReview newer = review(cafe, 200);

    @Test
    void importingAgainLeavesADeletedReviewDeleted() {
        assertThat(add(older, older)).containsExactly(CREATED, UNCHANGED);
        reviews.update(older.id(), "status = 'deleted'");

        assertThat(add(older)).containsExactly(UNCHANGED);
        assertThat(reviews.read(older.id(), "status")).containsExactly("deleted");
    }

    @Test
    void anAuthorsNewerReviewReplacesTheirOlderOneWhichIsKept() {
        add(older);

        assertThat(add(newer)).containsExactly(UPDATED);
        assertThat(reviews.read(older.id(), "status")).containsExactly("superseded");
        assertThat(reviews.read(newer.id(), "status")).containsExactly("published");
    }

    @Test
    void anOlderReviewIsLeftOutInTheSameBatchOrALaterOne() {
        assertThat(add(newer, older)).containsExactly(CREATED, UNCHANGED);
        assertThat(add(older)).containsExactly(UNCHANGED);
        assertThat(reviews.read(older.id(), "status")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "pending_moderation"})
    void anImportCannotReplaceAReviewThatIsHiddenOrWaitsForAModerator(String status) {
        add(older);
        reviews.update(older.id(), "status = '" + status + "'");

        assertThat(add(newer)).containsExactly(UNCHANGED);
    }

    @Test
    void aDryRunGivesTheSameOutcomesAndWritesNothing() {
        List<ExportedReview> batch = List.of(older, newer, review(BusinessId.newIn(7), 300));

        assertThat(importer.add(batch, false)).containsExactly(CREATED, UPDATED, NO_BUSINESS);
        assertThat(reviews.read(newer.id(), "status")).isEmpty();
        assertThat(importer.add(batch, true)).containsExactly(CREATED, UPDATED, NO_BUSINESS);
    }

    private List<ImportOutcome> add(ExportedReview... batch) {
        return importer.add(List.of(batch), true);
    }

    private ExportedReview review(BusinessId business, int second) {
        Instant written = Instant.ofEpochSecond(second);
        return new ExportedReview(
                ExportedReview.idOf(ana + " " + second, business),
                business,
                ana,
                "Ana",
                4,
                "Good soup",
                0,
                1,
                false,
                written,
                written,
                null);
    }
}
