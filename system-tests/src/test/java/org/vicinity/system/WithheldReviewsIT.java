package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.ReviewImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.store.review.ReviewRemoval;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;

class WithheldReviewsIT {
    private final TestFleet fleet = TestFleet.get();

    /**
     * The tests share one fleet, so deleting every trace of a review simulates an installation that has never seen it.
     */
    @Test
    void aHiddenOrErasedReviewStaysWithheldWhereTheExportIsImported(@TempDir Path folder) throws IOException {
        String place = fleet.add("Moved House", TestLocations.fresh());
        ReviewImport imports = new ReviewImport(
                fleet.connection().databases(), fleet.connection().clock());
        List<ExportedReview> fromYelp = List.of(reviewOf(place), reviewOf(place));
        String hidden = fromYelp.get(0).id().value();
        String erased = fromYelp.get(1).id().value();
        imports.add(fromYelp, true);
        fleet.moderator().hide(hidden);
        remove(place, erased);

        Path file = folder.resolve("all.jsonl");
        CommandResult.run("export", file).succeeded();
        assertThat(Files.readString(file)).doesNotContain(hidden, erased);
        remove(place, hidden);
        fleet.onShardOf(
                place, "DELETE FROM former_review WHERE id IN ('%s', '%s') AND ? <> ''".formatted(hidden, erased));
        assertThat(imports.add(fromYelp, false)).containsOnly(ImportOutcome.CREATED);
        Files.write(
                file,
                Files.readAllLines(file).stream()
                        .filter(line -> line.contains(place) || !line.matches("\\{\"(place|review)\".*"))
                        .toList());
        CommandResult.run("import", file).succeeded();

        assertThat(imports.add(fromYelp, false)).containsOnly(ImportOutcome.UNCHANGED);
        assertThat(imports.add(List.of(reviewOf(place)), false)).containsOnly(ImportOutcome.CREATED);
    }

    private void remove(String place, String review) {
        fleet.connection()
                .databases()
                .bucketShard(new BusinessId(place))
                .change(sql -> ReviewRemoval.removeAllBy(
                        sql, UserId.fromExternalName("test", review), List.of(new BusinessId(place)), Instant.now()));
    }

    private static ExportedReview reviewOf(String place) {
        BusinessId business = new BusinessId(place);
        ReviewId id = ExportedReview.idOf(UUID.randomUUID().toString(), business);
        Instant written = Instant.parse("2020-01-01T00:00:00Z");
        return new ExportedReview(
                id,
                business,
                UserId.fromExternalName("test", id.value()),
                "Yelper",
                1,
                "Elsewhere",
                0,
                1,
                false,
                written,
                written,
                null);
    }
}
