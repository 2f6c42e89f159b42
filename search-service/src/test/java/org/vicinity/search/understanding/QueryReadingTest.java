package org.vicinity.search.understanding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.searchindex.text.PrefixQuery;

class QueryReadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | cheap vegan ramen open now        | price; attribute; category; open_now
            en | where can I find the best sushi   | category
            en | barber shop                       | category
            en | hotel with parking                | category; attribute
            en | pizza or burgers                  | category
            en | restaurant but not chinese        | category; exclusion
            en | pharmacy open on sunday           | category; hours
            en | restaurant not chinese or indian  | category; exclusion; exclusion
            en | coffee not tin lantern            | category; exclusion
            en | no zindle bar                     | words; category
            en | pharmacy open tomorrow            | category
            en | museum open on monday             | category; hours
            fr | boulangerie ouverte le lundi      | category; hours
            de | sonntags geöffnet Bäcker          | hours; category
            de | Friseur morgen geöffnet           | category
            en | tin lantern near me               | words; near_me
            """)
    void aTextIsReadAsItsParts(String language, String typed, String kinds) {
        assertThat(read(typed, language).parts().stream().map(Interpretation.PartSummary::kind))
                .containsExactly(kinds.split("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | pharmacies           | pharmacy
            en | hotels               | hotel
            en | groceries            | grocery
            en | aspirin              | pharmacy
            en | pharm                | pharmacy
            en | I need a haircut     | hairdresser
            en | Metzgerei            | butcher
            de | Metzgereien          | butcher
            en | 寿司が食べたい       | sushi
            en | 附近的药店           | pharmacy
            en | аптеки               | pharmacy
            """)
    void aCategoryIsFoundInAnyFormAndLanguage(String language, String typed, String category) {
        Interpretation read = read(typed, language);

        assertThat(read.categories()).contains(category);
        assertThat(read.words()).isEmpty();
    }

    @Test
    void aGenericWordChoosesAmongTheMeaningsOfAnExactOne() {
        assertThat(read("buy fish", "en").categories()).contains("fishmonger").doesNotContain("seafood");
        assertThat(read("eat fish", "en").categories()).contains("seafood").doesNotContain("fishmonger");
    }

    @Test
    void removingAPartTakesTheWordsThatGoWithIt() {
        assertThat(read("cheap barber shop with wifi", "en").parts().stream()
                        .map(Interpretation.PartSummary::queryWithout))
                .containsExactly("barber shop with wifi", "cheap with wifi", "cheap barber shop");
    }

    @Test
    void aNegatedPriceIsTheOtherPrice() {
        assertThat(read("pizza not cheap", "en").price()).containsExactly(3, 4);
    }

    @Test
    void openAtAnotherTimeIsReportedAsIgnored() {
        assertThat(read("pharmacy open tomorrow", "en").ignoredWords()).containsExactly("open", "tomorrow");
    }

    @Test
    void halfOfACompoundCanGiveWay() {
        QueryReading whole = Readings.of("Biometzgerei", "de");

        Interpretation weaker = Interpretation.of(whole.without(whole.parts(QueryPart.Kind.ATTRIBUTE)), null);

        assertThat(weaker.categories()).containsExactly("butcher");
        assertThat(weaker.ignoredWords()).containsExactly("bio");
    }

    @Test
    void aTextThatOnlyAsksIsAName() {
        assertThat(read("the place", "en").words()).containsExactly("the place");
    }

    @Test
    void theSameOptionsGiveTheSameReading() {
        QueryReading first = Readings.of("cheap pizza with wifi", "de");
        QueryReading weaker = first.without(first.parts(QueryPart.Kind.PRICE));

        QueryReading again = QueryReading.of(Readings.VOCABULARY, weaker.typed(), weaker.options());

        assertThat(again.textQuery()).isEqualTo(weaker.textQuery()).isNotEqualTo(first.textQuery());
        assertThat(Interpretation.of(again, null).ignoredWords()).containsExactly("cheap");
    }

    @Test
    void noTextAsksForMoreThanAFewHundredTermsOrFailsToBeRead() {
        List<String> words = List.of(
                "pizza", "with", "or", "not", "near", "open", "vegan", "shop", "zq", "の", "寿司", "l'", "$$", "7", "in",
                "-", "аптека");
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            String typed = random.ints(1 + random.nextInt(40), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" "));
            QueryReading reading = Readings.of(typed).in(ReadingMode.values()[i % 3]);

            assertThat(Interpretation.of(reading, null).parts()).hasSizeLessThanOrEqualTo(10);
            assertThat(Stream.ofNullable(reading.textQuery())
                            .flatMap(query -> query.alternatives().stream())
                            .flatMap(List::stream)
                            .flatMap(clause -> clause.conditions().stream())
                            .peek(condition -> assertThat(condition.requirements())
                                    .as(typed)
                                    .isNotEmpty())
                            .flatMap(condition -> condition.requirements().stream())
                            .distinct()
                            .mapToInt(requirement -> requirement.terms().size())
                            .sum())
                    .as(typed)
                    .isLessThan(900);
        }
    }

    @Test
    void autocompleteSuggestsCategoriesInTheSearchersLanguageAndForgivesAnError() {
        for (String typed : List.of("pharm", "phramac", "apothe")) {
            assertThat(Readings.VOCABULARY
                            .complete(new PrefixQuery(typed), List.of("de"))
                            .categories()
                            .get(0)
                            .id())
                    .as(typed)
                    .isEqualTo("pharmacy");
        }
    }

    private static Interpretation read(String typed, String language) {
        return Interpretation.of(Readings.of(typed, language), null);
    }
}
