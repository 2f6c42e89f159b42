package org.vicinity.places;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CategoryTreeTest {
    @Test
    void everyCategoryHasAPlainIdAndALabelOfItsOwn() {
        assertThat(Categories.all()).allSatisfy(category -> {
            assertThat(category.id()).matches("[a-z]+(_[a-z]+)*");
            assertThat(category.label()).matches("\\p{Lu}.*\\S");
            assertThat(category.aliases()).doesNotHaveDuplicates().noneMatch(String::isBlank);
        });
        assertThat(Categories.all()).extracting(Category::label).doesNotHaveDuplicates();
    }

    @Test
    void theTopOfTheTreeFitsAMenu() {
        assertThat(Categories.all())
                .filteredOn(category -> category.parent() == null)
                .hasSizeBetween(8, 15);
    }

    @ParameterizedTest
    @CsvSource({
        "ramen, ramen japanese asian restaurant",
        "coffee, coffee cafe",
        "pub, pub bar nightlife",
        "supermarket, supermarket grocery food_shop shop",
        "barbecue, barbecue restaurant",
        "fishmonger, fishmonger food_shop shop"
    })
    void aCategoryIsFoundOnlyUnderWhatItIsAKindOf(String id, String path) {
        assertThat(Categories.withAncestors(List.of(id))).containsExactly(path.split(" ", -1));
    }

    @Test
    void aWordOfOneChildIsNoAliasOfItsParent() {
        for (Category child : Categories.all()) {
            for (String above : Categories.withAncestors(List.of(child.id()))) {
                if (!above.equals(child.id())) {
                    assertThat(Categories.get(above).aliases())
                            .as("aliases of %s, above %s", above, child.id())
                            .noneMatch(alias -> alias.equalsIgnoreCase(child.label())
                                    || child.aliases().contains(alias));
                }
            }
        }
    }
}
