package org.vicinity.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.IdBuckets;
import org.vicinity.identity.Role;
import org.vicinity.places.Address;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.ListingField;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ExportIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestApiClient visitor = fleet.visitor();
    private final GeoPoint spot = TestLocations.fresh();

    @TempDir
    private Path folder;

    /**
     * The tests share one fleet, so a copy of the export with fresh ids simulates an installation that has never seen
     * it.
     */
    @Test
    void anExportGivesTheSamePagesElsewhereAndChangesNothingAtItsOrigin() throws IOException {
        String source = "t" + UUID.randomUUID();
        String sourced = imported(source + ":1");
        String id = fleet.add("=Harbour Grill", spot, "phone", "+1 555 0100", "opening_hours", "24/7");
        fleet.as(Role.MODERATOR)
                .patch("/v1/businesses/" + id, Map.of("price", 3))
                .ok();
        TestUser owner = fleet.signUp("Olga");
        TestUser ann = fleet.signUp("Ann");
        TestUser bob = fleet.signUp("Bob");
        fleet.moderator().makeOwner(owner, id);
        String anns = ann.writeReview(sourced, 5, "The bread here is baked through the night.");
        String bobs = bob.writeReview(id, 2, "We waited long for a table by the window.");
        String hidden = fleet.signUp("Cy").writeReview(id, 1, "Words that a moderator took away.");
        fleet.as(Role.ADMIN)
                .post("/v1/admin/merges", Map.of("loser_id", sourced, "survivor_id", id))
                .expect(202);
        fleet.awaitRating(id, 8, 3);
        fleet.moderator().hide(hidden);
        bob.api().post("/v1/reviews/" + anns + "/useful", null).ok();
        owner.api()
                .put("/v1/reviews/" + anns + "/reply", Map.of("text", "Thank you for coming so early."))
                .ok();
        fleet.awaitProjections();
        fleet.awaitRating(id, 7, 2);
        TestFleet.soon()
                .until(() -> reviewsOf(id).contains("so early")
                        && visitor.get("/v1/businesses/" + sourced).status() == 301);
        String page = visitor.page(id).toString();
        String reviews = reviewsOf(id);

        Path file = folder.resolve("all.jsonl");
        CommandResult.run("export", file).succeeded();

        assertThat(Files.readString(file)).doesNotContain("moderator took away", ann.email(), owner.id());
        String ours = Files.readAllLines(file).stream()
                .filter(line -> line.contains(id) || !line.matches("\\{\"(place|review)\".*"))
                .collect(Collectors.joining("\n", "", "\n"));
        Map<String, String> fresh = new HashMap<>(Map.of(source, source + "x"));
        Stream.of(id, sourced, anns, bobs, ann.id(), bob.id())
                .forEach(old -> fresh.put(
                        old, BusinessId.newIn(IdBuckets.randomBucket()).value()));
        String copy = fresh.get(id);
        ann.writeReview(id, 4, "The bread was a little dry this time.");
        assertThat(bob.api().delete("/v1/me").status()).isBetween(200, 204);
        fleet.awaitRating(id, 4, 1);

        JsonNode totals = CommandResult.run("import", Files.writeString(file, ours + renamed(ours, fresh)), "--json")
                .succeeded()
                .json();

        assertThat(totals.get("created").asInt()).isEqualTo(2);
        assertThat(totals.at("/reviews/created").asInt()).isEqualTo(2);
        assertThat(totals.get("updated").asInt() + totals.at("/reviews/updated").asInt())
                .isZero();
        assertThat(reviewsOf(id)).contains("a little dry").doesNotContain("waited long");
        assertThat(visitor.page(copy)).hasToString(renamed(page, fresh));
        assertThat(reviewsOf(copy))
                .contains(renamed(JsonMapper.shared().readTree(reviews).get(1).toString(), fresh));
        assertThat(visitor.get("/v1/businesses/" + fresh.get(sourced)).header("Location"))
                .endsWith(copy);
        assertThat(visitor.get("/v1/reviews/" + fresh.get(anns))
                        .ok()
                        .get("useful_count")
                        .asInt())
                .isEqualTo(1);
        assertThat(imported(source + "x:1")).isEqualTo(fresh.get(sourced));
        Business restored = new BusinessReader(fleet.connection().databases()).getListed(new BusinessId(copy));
        assertThat(restored.origin().curated()).containsKey(ListingField.PRICE);
    }

    @Test
    void aTableGoesToStandardOutputWithItsCreditAndNoFormula() {
        String id = fleet.add("=2+2", spot, "phone", "+1 555 0100");
        String credited = imported("t" + UUID.randomUUID() + ":1");

        String csv =
                CommandResult.run("export", "-", "--format", "csv").succeeded().out();

        assertThat(csv.lines().filter(line -> line.startsWith(id)))
                .singleElement()
                .asString()
                .contains(",vicinity:" + id + ",'=2+2,-", ",'+1 555 0100,");
        assertThat(csv.lines().filter(line -> line.startsWith(credited)))
                .singleElement()
                .asString()
                .contains(",0,Town Hall,");
    }

    private String imported(String sourceId) {
        Listing listing = new Listing(
                "Night Bakery",
                TestLocations.north(spot, 900),
                List.of("bakery"),
                Address.NONE,
                null,
                null,
                null,
                null);
        return new ListingImport(
                        fleet.connection().databases(),
                        TestFleet.LOCALITIES,
                        fleet.connection().clock())
                .write(List.of(new SourcedListing(sourceId, listing, "Town Hall")), null)
                .idsBySource()
                .get(sourceId)
                .value();
    }

    private String reviewsOf(String business) {
        return visitor.get("/v1/businesses/" + business + "/reviews")
                .ok()
                .get("reviews")
                .toString();
    }

    private static String renamed(String text, Map<String, String> fresh) {
        String renamed = text;
        for (var pair : fresh.entrySet()) {
            renamed = renamed.replace(pair.getKey(), pair.getValue());
        }
        return renamed;
    }
}
