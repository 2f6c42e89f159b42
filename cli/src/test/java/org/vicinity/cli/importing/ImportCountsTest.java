package org.vicinity.cli.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.placefiles.ImportFileKind;

class ImportCountsTest {
    private final ImportCounts counts = new ImportCounts();

    @Test
    void unknownCategoriesAreReportedWithTheCommonestFirst() {
        ImportCounts tally = new ImportCounts();
        assertThat(tally.unknownCategoriesSummary()).isEmpty();

        tally.countUnknownCategory("amenity=x\u001b");
        tally.countUnknownCategory("shop=kites");
        tally.countUnknownCategory("shop=kites");

        assertThat(tally.unknownCategoriesSummary())
                .contains("No category is known for: 'shop=kites' (2), 'amenity=x?' (1).");
        assertThat(tally.totals().unknownCategories()).startsWith(new ImportCounts.TermCount("shop=kites", 2));
    }

    @Test
    void onlySoManyUnknownCategoriesAreKept() {
        ImportCounts tally = new ImportCounts();
        for (int i = 0; i < 10_050; i++) {
            tally.countUnknownCategory("term " + i);
        }

        assertThat(tally.totals().unknownCategories()).hasSize(10_000);
        assertThat(tally.unknownCategoriesSummary().orElseThrow()).endsWith(" and 9,980 more, which --json lists.");
    }

    @Test
    void rowsThatAreNeitherCreatedNorUpdatedAreUnchangedAndReviewsAreCountedApart() {
        counts.countListings(2000, new ListingImport.Outcome(Map.of(), 1200, 30));
        counts.count(ImportFileKind.PLACES, ImportOutcome.UPDATED);
        counts.countRejected(ImportFileKind.PLACES);
        assertThat(counts.summary()).isEqualTo("1,200 created, 31 updated, 770 unchanged, 1 rejected.");

        counts.count(ImportFileKind.REVIEWS, ImportOutcome.CREATED);
        counts.countClosed();
        assertThat(counts.totals())
                .isEqualTo(new ImportCounts.Totals(
                        1200,
                        31,
                        770,
                        1,
                        0,
                        1,
                        new ImportCounts.OutcomeCounts(1, 0, 0, 0),
                        new ImportCounts.OutcomeCounts(0, 0, 0, 0),
                        List.of()));
        assertThat(counts.summary())
                .startsWith("Places: 1,200 created")
                .contains("Reviews: 1 created")
                .doesNotContain("Authors");
    }

    @Test
    void aFileOfOnlyRejectedRowsHasLoadedNothingButOneOfUnchangedRowsHas() {
        counts.countRejected(ImportFileKind.PLACES);
        assertThat(counts.anyLoaded()).isFalse();

        counts.count(ImportFileKind.REVIEWS, ImportOutcome.UNCHANGED);
        assertThat(counts.anyLoaded()).isTrue();
    }
}
