package org.vicinity.system.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.TestFleet.soon;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.vicinity.identity.Role;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestModerator;
import org.vicinity.system.site.TestUser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An edit carries only what its author changed. */
class PartialEditsIT {
    private final TestFleet fleet = TestFleet.get();
    private final TestModerator moderator = fleet.moderator();
    private final GeoPoint spot = TestLocations.fresh();
    private final String place = fleet.add(
            "Piecemeal",
            spot,
            "address",
            Map.of("street", "1 Quay", "postcode", "100"),
            "opening_hours",
            "Mo-Fr 09:00-17:00; PH off");
    private final String path = "/v1/businesses/" + place;

    @Test
    void twoSuggestionsForOneFieldBothStandAndUndoingOneLeavesTheOther() {
        String first = suggest("""
                {"address": {"street": "2 Quay"}, "opening_hours": "Mo 08:00-17:00; Tu-Fr 09:00-17:00; PH off",
                 "attributes": ["takeaway"], "categories": ["restaurant", "bar"], "names": {"de": "Stückweise"}}""");
        String second = suggest("""
                {"address": {"postcode": "200"}, "opening_hours": "Mo-Th 09:00-17:00; Fr 09:00-20:00; PH off",
                 "attributes": ["wheelchair"], "categories": ["restaurant", "cafe"], "names": {"fr": "Au détail"}}""");

        String ofFirst = moderator.decide("edit", first, "approve");
        moderator.decide("edit", second, "approve");
        awaitPage(
                "2 Quay 200",
                "Mo 08:00-17:00; Tu-Th 09:00-17:00; Fr 09:00-20:00; PH off",
                List.of("wheelchair", "takeaway", "restaurant", "bar", "cafe", "Stückweise", "Au détail"));

        moderator.undo(ofFirst).ok();
        awaitPage(
                "1 Quay 200",
                "Mo-Th 09:00-17:00; Fr 09:00-20:00; PH off",
                List.of("wheelchair", "restaurant", "cafe", "Au détail"));
    }

    @Test
    void anOwnersNewerDayDoesNotOvertakeASuggestionForAnother() {
        TestUser olga = fleet.signUp("Olga");
        moderator.makeOwner(olga, place);
        String saturday = suggest("{\"opening_hours\": \"Mo-Fr 09:00-17:00; Sa 10:00-14:00; PH off\"}");

        olga.api()
                .patch(path, Map.of("opening_hours", "Tu-Fr 09:00-17:00; PH off"))
                .expect(202);
        moderator.decide("edit", saturday, "approve");

        awaitPage("1 Quay 100", "Tu-Fr 09:00-17:00; Sa 10:00-14:00; PH off", List.of("restaurant"));
    }

    @Test
    void aWaitingEditThatWasStoredWithAWholeFieldChangesOnlyWhatItsAuthorDid() {
        String waiting = suggest("{\"address\": {\"postcode\": \"200\"}}");
        fleet.onShardOf(
                place,
                "UPDATE listing_edit SET change = jsonb_set(change, '{fields}', '[\"ADDRESS\"]') WHERE business_id = ?");

        fleet.as(Role.MODERATOR)
                .patch(path, "{\"address\": {\"street\": \"2 Quay\"}}")
                .ok();
        String decision = moderator.decide("edit", waiting, "approve");
        awaitPage("2 Quay 200", "Mo-Fr 09:00-17:00; PH off", List.of("restaurant"));

        moderator.undo(decision).ok();
        awaitPage("2 Quay 100", "Mo-Fr 09:00-17:00; PH off", List.of("restaurant"));
    }

    @Test
    void aRenameKeepsTheFormerNameFindableAndUndoingOneKeepsNeither() {
        moderator.decide("edit", suggest("{\"name\": \"Wholesale\"}"), "approve");
        String vandalism = moderator.decide("edit", suggest("{\"name\": \"Rat Hole\"}"), "approve");
        awaitFields("{\"other_names\": [\"Piecemeal\", \"Wholesale\"]}");

        moderator.undo(vandalism).ok();
        awaitFields("{\"name\": \"Wholesale\", \"other_names\": [\"Piecemeal\"]}");
        soon().untilAsserted(() -> assertThat(fleet.visitor().search(TestLocations.near(spot) + "&q=piecemeal"))
                .extracting(result -> result.get("name").asString())
                .containsExactly("Wholesale"));

        fleet.as(Role.MODERATOR).patch(path, "{\"other_names\": []}").ok();
        awaitFields("{\"other_names\": []}");
    }

    @Test
    void anOwnersDescriptionBrandAndNoesWaitForAModeratorAndCanBeUndone() {
        TestUser olga = fleet.signUp("Olga");
        moderator.makeOwner(olga, place);
        fleet.as(Role.MODERATOR)
                .patch(path, "{\"attributes\": [\"wifi\", \"dogs\"]}")
                .ok();
        String wanted = """
                {"description": "Small plates.\\nBig tables.", "brand": "Morsel", "absent_attributes": ["wifi"]}""";

        JsonNode receipt = olga.api().patch(path, wanted).expect(202);
        assertThat(receipt.get("applied")).isEmpty();
        String decision = moderator.decide("edit", receipt.get("edit_id").asString(), "approve");
        awaitFields(wanted);
        awaitFields("{\"attributes\": [\"dogs\"]}");

        moderator.undo(decision).ok();
        awaitFields("""
                {"description": null, "brand": null, "attributes": ["wifi", "dogs"], "absent_attributes": []}""");
    }

    private void awaitFields(String expected) {
        soon().untilAsserted(() -> assertThat(fleet.visitor().page(place).properties())
                .containsAll(JsonMapper.shared().readTree(expected).properties()));
    }

    private String suggest(String body) {
        return fleet.newUserClient()
                .patch(path, body)
                .expect(202)
                .get("edit_id")
                .asString();
    }

    /** @param lists the attributes, categories and names together */
    private void awaitPage(String address, String hours, List<String> lists) {
        soon().untilAsserted(() -> {
            JsonNode page = fleet.visitor().page(place);
            assertThat(page.at("/address/street").asString() + " "
                            + page.at("/address/postcode").asString())
                    .isEqualTo(address);
            assertThat(page.at("/hours/text").asString()).isEqualTo(hours);
            assertThat(List.of("attributes", "categories", "names").stream()
                            .flatMap(field -> page.get(field).valueStream())
                            .map(JsonNode::asString))
                    .containsExactlyInAnyOrderElementsOf(lists);
        });
    }
}
