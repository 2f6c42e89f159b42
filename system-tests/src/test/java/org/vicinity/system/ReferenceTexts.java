package org.vicinity.system;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.Listing;

/** Texts of each kind, with their weights worked out from the manual and not by search's own code. */
final class ReferenceTexts {
    /** For the places' names. Only the last is a word of any language. */
    static final List<String> WORDS = List.of("Quorb", "Vexly", "Zindle", "Élquan", "Ramen");

    private static final Attribute WIFI = Attribute.get("wifi");

    static final List<BruteForce.ReferenceText> ALL = List.of(
            text("Quorb", place -> byName("Quorb", place)),
            text("elquan", place -> byName("Élquan", place)),
            text("zind", place -> hasWord("Zindle", place) ? 0.2 : 0),
            text("ramen", ReferenceTexts::ramen),
            text("where can I find a sushi restaurant", place -> in("sushi", place)),
            text(
                    "cheap sushi",
                    place -> in("sushi", place) * (place.price() == null ? 0.5 : place.price() <= 2 ? 1 : 0)),
            text("pizza with wifi", place -> place.attributes().contains(WIFI) ? in("pizza", place) : 0),
            text("pizza or sushi", place -> Math.max(in("pizza", place), in("sushi", place))),
            text("sushi but not pizza", place -> in("sushi", place) * (1 - in("pizza", place))),
            text("sushi not Vexly", place -> hasWord("Vexly", place) ? 0 : in("sushi", place)),
            text("sushi open 24 hours", place -> "24/7".equals(place.openingHours()) ? in("sushi", place) : 0),
            text("Vexly sushi", place -> hasWord("Vexly", place) ? 1.25 * in("sushi", place) : 0));

    private ReferenceTexts() {}

    private static double ramen(Listing place) {
        if (place.name().equals("Ramen")) {
            return 2.5;
        }
        return hasWord("Ramen", place) ? (in("restaurant", place) > 0 ? 1.25 : 0.0125) : in("ramen", place);
    }

    private static double byName(String word, Listing place) {
        return place.name().equals(word) ? 50 : hasWord(word, place) ? 1.25 : 0;
    }

    private static boolean hasWord(String word, Listing place) {
        return List.of(place.name().split(" ")).contains(word);
    }

    private static double in(String category, Listing place) {
        return Categories.withAncestors(place.categories()).contains(category) ? 1 : 0;
    }

    private static BruteForce.ReferenceText text(String typed, ToDoubleFunction<Listing> weight) {
        return new BruteForce.ReferenceText(typed, weight);
    }
}
