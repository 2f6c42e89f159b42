package org.vicinity.system.insights;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.vicinity.indexing.DeletedDocumentPurge;
import org.vicinity.indexing.IndexGenerations;
import org.vicinity.places.GeoPoint;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.system.site.StoreInspector;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;
import tools.jackson.databind.JsonNode;

class ReviewPhrasesIT {
    private final TestFleet fleet = TestFleet.get();
    private final PlaceIndex index = fleet.connection().get(PlaceIndex.class);
    private final GeoPoint spot = TestLocations.fresh();
    private final String place = fleet.add("Copper Kettle", spot);

    @Test
    void aPlaceIsKnownForWhatItsPublishedReviewsSay() {
        List<TestUser> people = Stream.of("Ana", "Bo", "Cy").map(fleet::signUp).toList();
        String first = people.get(0).writeReview(place, 5, "Get the cardamom bun, and the rhubarb.");
        people.get(1).writeReview(place, 5, "The cardamom bun is wonderful. No wifi.");
        people.get(2).writeReview(place, 4, "No wifi, but a fine cardamom bun.");
        awaitPhrases(place, "cardamom bun");
        TestFleet.soon()
                .untilAsserted(() -> assertThat(
                                search("cardamom buns").at("/0/matched").toString())
                        .isEqualTo("{\"kind\":\"reviews\",\"text\":\"cardamom bun\"}"));
        assertThat(search("rhubarb")).as("a word of one review").isEmpty();
        assertThat(search("wifi")).as("a negated word").isEmpty();

        String hiding = fleet.moderator().hide(first);
        people.get(1).writeReview(place, 5, "The same stars, in other words.");
        awaitPhrases(place);
        TestFleet.soon().until(() -> search("cardamom bun").isEmpty());

        fleet.moderator().undo(hiding).ok();
        awaitPhrases(place, "cardamom bun");
    }

    @Test
    void phrasesFollowAMergeAndItsUndoing() {
        String twin = fleet.add("The Copper Kettle", spot);
        fleet.signUp("Ana").writeReview(place, 5, "Try the quince tart.");
        fleet.signUp("Bo").writeReview(twin, 5, "I loved the quince tart.");

        TestMerge merge = TestMerge.merge(twin, place);
        awaitPhrases(place, "quince tart");
        merge.undo();
        awaitPhrases(place);
    }

    @Test
    void anErasedUsersWordLeavesTheIndexThoughAnotherReviewerUsedItToo() throws IOException {
        String marker = "zq" + UUID.randomUUID().toString().replaceAll("[^a-f]", "") + "marker";
        TestUser ana = fleet.signUp("Ana");
        TestUser bo = fleet.signUp("Bo");
        ana.writeReview(place, 5, "Try the " + marker + ".");
        bo.writeReview(place, 4, "I liked the " + marker + ".");
        awaitPhrases(place, marker);
        assertThat(StoreInspector.storesContaining(marker)).contains("the index");
        assertThat(search(marker)).hasSize(1);
        for (String query : List.of(marker, "kettle " + marker)) {
            fleet.visitor()
                    .post(
                            "/v1/businesses/" + place + "/actions",
                            Map.of("kind", "view", "visit_id", UUID.randomUUID().toString(), "query", query))
                    .expect(202);
        }
        TestFleet.soon()
                .until(() ->
                        SearchFixtures.dashboard(place, "").at("/totals/views").asInt() == 2);

        ana.api().delete("/v1/me").expect(202);
        awaitPhrases(place);
        assertThat(StoreInspector.storesContaining(marker)).containsExactly("review", "review_history");
        assertThat(search(marker)).isEmpty();

        IndexGenerations generations = fleet.connection().get(IndexGenerations.class);
        assertThat(new DeletedDocumentPurge(index, generations).start())
                .contains(generations.live().name());
    }

    private JsonNode search(String typed) {
        return fleet.visitor().search(TestLocations.near(spot) + "&radius_m=100&q=" + TestApiClient.urlEncode(typed));
    }

    private void awaitPhrases(String id, String... expected) {
        TestFleet.soon()
                .untilAsserted(() -> assertThat(index.call(es -> es.search(
                                        search -> search.index(PlaceIndex.ALIAS)
                                                .query(query -> query.term(term -> term.field(PlaceDocument.ID)
                                                        .value(id))),
                                        PlaceDocument.StoredSource.class))
                                .hits()
                                .hits())
                        .singleElement()
                        .satisfies(hit -> assertThat(Objects.requireNonNull(hit.source())
                                        .card()
                                        .phrases())
                                .containsExactly(expected)));
    }
}
