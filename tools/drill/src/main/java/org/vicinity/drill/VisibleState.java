package org.vicinity.drill;

import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import tools.jackson.databind.node.ObjectNode;

/**
 * A snapshot of what visitors see: pages, reviews, searches and photos. Only the fleet's address and its signed cursors
 * are left out.
 */
record VisibleState(Map<String, String> byPath) {
    private static final int SEARCHES = 60;

    static VisibleState capture(DrillFleet fleet, DrillPlaces places) {
        List<String> paths = new ArrayList<>();
        for (String id : places.reviewed()) {
            paths.add("/v1/businesses/" + id + "?at=2027-01-04T12:00:00Z");
            paths.add("/v1/businesses/" + id + "/reviews?limit=100");
        }
        Random random = new Random(4);
        for (int i = 0; i < SEARCHES; i++) {
            paths.add("/v1/search?limit=50&radius_m=" + (i % 2 == 0 ? 3000 : 90_000) + "&"
                    + DrillPlaces.randomOrigin(random)
                    + List.of("", "&sort=rating", "&q=ramen", "&min_rating=3", "&q=drill")
                            .get(i % 5));
        }
        Map<String, String> seen = new LinkedHashMap<>();
        for (String path : paths) {
            ObjectNode answer = fleet.get(path).requireOk().json().asObject();
            // Both are signed with a secret that a restored fleet does not share.
            answer.remove("next_cursor");
            answer.remove("reading");
            seen.put(path, answer.toString().replace(fleet.address().toString(), ""));
        }
        places.photos()
                .forEach(path -> seen.put(
                        path,
                        Base64.getEncoder()
                                .encodeToString(fleet.get(path).requireOk().body())));
        return new VisibleState(seen);
    }

    List<String> differingFrom(VisibleState other) {
        return byPath.keySet().stream()
                .filter(path -> !Objects.equals(byPath.get(path), other.byPath.get(path)))
                .toList();
    }
}
