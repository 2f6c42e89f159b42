package org.vicinity.system.insights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.system.site.Site.soon;
import static org.vicinity.system.site.Spots.near;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.Faults;
import org.vicinity.system.site.Site;
import org.vicinity.system.site.Spots;

@Isolated
class SearchWithoutKafkaIT {
    @Test
    void searchAndItsSuggestionsOutliveKafkaAndInsightsAndTheSearchesAreCountedAfterwards() {
        Site site = Site.get();
        GeoPoint spot = Spots.fresh();
        String place = site.add("Grey Plover", spot);
        site.settle();
        Searching.byACrowd(near(spot) + "&q=grey+plover");
        soon().until(() -> Searching.completions(spot, "gre").contains("grey plover"));

        try {
            Faults.whileFrozen(List.of("kafka", "insights-service"), () -> {
                for (int i = 0; i < 20; i++) {
                    assertThat(site.visitor().search(near(spot) + "&q=plover")).hasSize(1);
                    assertThat(Searching.completions(spot, "gre")).contains("grey plover");
                }
            });
        } finally {
            Faults.awaitHealed();
        }

        soon().untilAsserted(() -> assertThat(Searching.appearances(Searching.dashboard(place, "")))
                .isEqualTo(Searching.CROWD + 20));
    }
}
