package org.vicinity.system.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Checks against real maps, which are not part of the project. {@code -Dreference.data} names their folder. */
class RealDataCheck {
    private static final Path DATA = RealMaps.DATA;

    /** 00:45 on the Monday after the clocks go forward. The reference has "Fr-Sa 22:00-05:00" open then. */
    private static final String REFERENCE_IS_WRONG = "munich 2027-03-28T22:45:00Z";

    /** Search is checked at every instant, and each page at one in this many, since a page takes a request. */
    private static final int INSTANTS_PER_PAGE = 7;

    private static final TestApiClient VISITOR = TestFleet.get().visitor();
    private static final Map<String, JsonNode> IMPORTED = RealMaps.imported();

    @Test
    void everyMapImportsAndASecondRunChangesNothing() {
        assertThat(IMPORTED.values())
                .isNotEmpty()
                .allMatch(totals -> totals.get("created").asInt() > 0);

        JsonNode again = CommandResult.run("import", DATA.resolve("osm/san-francisco.osm.pbf"), "--json")
                .succeeded()
                .json();

        assertThat(again.get("unchanged"))
                .isEqualTo(IMPORTED.get("san-francisco.osm.pbf").get("created"));
        assertThat(again.get("created").asInt() + again.get("updated").asInt()).isZero();
    }

    @Test
    void theShopsAndFoodPlacesOfSanFranciscoAreFoundByNameWhereTheyAre() throws IOException {
        List<de.siegmar.fastcsv.reader.NamedCsvRecord> expected;
        try (var csv = de.siegmar.fastcsv.reader.CsvReader.builder()
                .ofNamedCsvRecord(DATA.resolve("expected/san-francisco-places.csv"))) {
            expected = csv.stream().toList();
        }
        long found = expected.stream()
                .filter(row -> find(row.getField("source_id")).stream()
                        .anyMatch(page -> ApiResponse.each(
                                        VISITOR.search("lat=" + row.getField("lat") + "&lng=" + row.getField("lng")
                                                + "&radius_m=150&q=" + TestApiClient.urlEncode(row.getField("name"))),
                                        "business_id")
                                .contains(page.get("id").asString())))
                .count();

        System.out.printf("San Francisco: %d of %d places found%n", found, expected.size());
        assertThat((double) found / expected.size()).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void aSearchForRamenFindsRealRamenShops() {
        JsonNode results = VISITOR.search("lat=37.78&lng=-122.41&q=ramen&limit=5");

        System.out.println("Ramen: " + ApiResponse.each(results, "name"));
        assertThat(results).hasSize(5).allSatisfy(result -> {
            assertThat(result.toString()).containsIgnoringCase("ramen");
            assertThat(VISITOR.page(result.get("business_id").asString())
                            .get("attribution")
                            .asString())
                    .contains("OpenStreetMap");
        });
    }

    @ParameterizedTest
    @CsvSource({"san-francisco, lat=37.78&lng=-122.41", "munich, lat=48.137&lng=11.575"})
    void hoursAgreeWithTheReferenceAndSearchAgreesWithThePage(String city, String centre) {
        JsonNode reference = JsonMapper.shared().readTree(DATA.resolve("expected/" + city + "-hours.json"));
        Map<String, String> ids = new HashMap<>();
        reference
                .get("places")
                .propertyNames()
                .forEach(source -> find(source)
                        .forEach(page -> ids.put(source, page.get("id").asString())));
        Set<String> agreeing = ConcurrentHashMap.newKeySet();
        agreeing.addAll(ids.keySet());
        Set<String> differingWhereItIsWrong = ConcurrentHashMap.newKeySet();

        for (int i = 0; i < reference.get("instants").size(); i++) {
            int column = i;
            String instant = reference.get("instants").get(i).asString();
            Set<String> openInSearch =
                    VISITOR
                            .all("/v1/search?" + centre + "&radius_m=30000&limit=100&open_at=" + instant, "results")
                            .stream()
                            .map(result -> result.get("business_id").asString())
                            .collect(Collectors.toSet());
            ids.entrySet().parallelStream().forEach(place -> {
                boolean listed = openInSearch.contains(place.getValue());
                String open = String.valueOf(listed);
                if (Math.floorMod(place.getKey().hashCode() + column, INSTANTS_PER_PAGE) == 0) {
                    open = VISITOR.get("/v1/businesses/" + place.getValue() + "?at=" + instant)
                            .ok()
                            .get("is_open")
                            .toString();
                    assertThat(listed).as("%s at %s", place.getKey(), instant).isEqualTo(open.equals("true"));
                }
                char judged = reference
                        .get("places")
                        .get(place.getKey())
                        .get("open")
                        .asString()
                        .charAt(column);
                if (judged != '?' && !open.equals(String.valueOf(judged == '1'))) {
                    if (REFERENCE_IS_WRONG.equals(city + " " + instant)) {
                        differingWhereItIsWrong.add(place.getKey());
                    } else {
                        agreeing.remove(place.getKey());
                    }
                }
            });
        }

        differingWhereItIsWrong.retainAll(agreeing);
        System.out.printf(
                "%s: of %d places, %d agree at every judged instant, and %d more at all but the one that the reference has wrong%n",
                city,
                reference.get("places").size(),
                agreeing.size() - differingWhereItIsWrong.size(),
                differingWhereItIsWrong.size());
        assertThat((double) agreeing.size() / reference.get("places").size()).isGreaterThanOrEqualTo(0.99);
    }

    private static List<JsonNode> find(String sourceId) {
        return VISITOR.get("/v1/businesses?source_id=" + sourceId)
                .ok()
                .get("businesses")
                .valueStream()
                .toList();
    }
}
