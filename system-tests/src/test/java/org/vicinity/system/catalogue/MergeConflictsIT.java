package org.vicinity.system.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.ApiResponse.each;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ReviewImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.ReviewId;
import org.vicinity.identity.UserId;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestModerator;
import org.vicinity.system.site.TestUser;

/** Tests how a merge interacts with owners, moderation decisions and imports. */
class MergeConflictsIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestModerator moderator = fleet.moderator();
    private final MergeFixtures merges = new MergeFixtures();
    private final GeoPoint spot = TestLocations.fresh();
    private final TestUser ana = fleet.signUp("Ana");
    private final TestUser ben = fleet.signUp("Ben");

    @Test
    void twoOwnersHaveCompetingClaimsUntilTheMergeIsUndone() {
        String loser = fleet.addOn(0, "Loser", spot);
        String survivor = fleet.addOn(1, "Survivor", spot);
        String claim = ana.claim(loser, "Mine");
        moderator.decide("claim", claim, "approve");
        moderator.makeOwner(ben, survivor);

        String merge = merges.merge(loser, survivor);

        assertThat(each(moderator.awaitItem("claim", claim).at("/subject/rivals"), "user_id"))
                .containsExactly(ben.id());
        merges.undo(merge);
        assertThat(each(ana.api().get("/v1/me/businesses").ok().get("businesses"), "id"))
                .containsExactly(loser);
        assertThat(moderator.items("claim", claim)).isEmpty();
    }

    @Test
    void anOwnerWhoLostToACompetingClaimIsReconsideredOnceTheMergeIsUndone() {
        String loser = fleet.addOn(0, "Loser", spot);
        String survivor = fleet.addOn(1, "Survivor", spot);
        List<String> claims = List.of(ana.claim(loser, "Mine"), ben.claim(survivor, "Mine"));
        claims.forEach(claim -> moderator.decide("claim", claim, "approve"));
        String merge = merges.merge(loser, survivor);
        moderator.decide("claim", claims.get(0), "approve");

        merges.undo(merge);

        assertThat(each(ana.api().get("/v1/me/businesses").ok().get("businesses"), "id"))
                .containsExactly(loser);
        assertThat(moderator
                        .awaitItem("claim", claims.get(1))
                        .get("business_id")
                        .asString())
                .isEqualTo(survivor);
    }

    @Test
    void aDecisionAboutTheLosersListingIsNeverUndoneOnTheSurvivor() {
        String loser = fleet.addOn(0, "Loser", spot);
        String survivor = fleet.addOn(0, "Survivor", spot);
        String edit = ana.api()
                .patch("/v1/businesses/" + loser, Map.of("name", "Renamed"))
                .expect(202)
                .get("edit_id")
                .asString();
        String approval = moderator.decide("edit", edit, "approve");
        merges.merge(loser, survivor);

        moderator.undo(approval).assertRefused(409, "merged");
    }

    @Test
    void anEditThatWaitsForTheLoserIsDecidedForTheSurvivorOrGoesBackWithTheUndoing() {
        String loser = fleet.addOn(0, "Loser", spot);
        String survivor = fleet.addOn(1, "Survivor", spot);
        String edit = ana.api()
                .patch("/v1/businesses/" + loser, Map.of("price", 3))
                .expect(202)
                .get("edit_id")
                .asString();
        String mine = "/v1/businesses/" + survivor + "/edits/me";

        merges.undo(merges.merge(loser, survivor));
        assertThat(ana.api().get(mine).ok().get("edits")).isEmpty();
        moderator.awaitItem("edit", edit);

        merges.merge(loser, survivor);
        assertThat(moderator.items("edit", edit)).isEmpty();
        moderator.decide("edit", ana.api().get(mine).ok().at("/edits/0/id").asString(), "approve");

        TestFleet.soon().until(() -> fleet.visitor().page(survivor).get("price").asInt(0) == 3);
    }

    @Test
    void aReviewImportedDuringAMergeGoesBackWithTheLoserAndReplacesNothingForGood() {
        String loser = fleet.addOn(0, "Loser", spot);
        String survivor = fleet.addOn(1, "Survivor", spot);
        ana.writeReview(survivor, 1, "Written here");
        String merge = merges.merge(loser, survivor);
        BusinessId at = new BusinessId(loser);
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);

        new ReviewImport(fleet.connection().databases(), Clock.systemUTC())
                .add(
                        List.of(new ExportedReview(
                                ReviewId.newIn(at.bucket()),
                                at,
                                new UserId(ana.id()),
                                "Ana",
                                5,
                                "Imported",
                                0,
                                1,
                                false,
                                now,
                                now,
                                null)),
                        true);

        assertThat(merges.textsAt(survivor)).containsExactly("Imported");
        merges.undo(merge);
        assertThat(merges.textsAt(loser)).containsExactly("Imported");
        assertThat(merges.textsAt(survivor)).containsExactly("Written here");
    }
}
