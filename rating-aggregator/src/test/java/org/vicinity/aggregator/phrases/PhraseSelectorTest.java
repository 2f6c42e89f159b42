package org.vicinity.aggregator.phrases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseSelectorTest {
    @Test
    void aWordNeedsTwoReviewersHoweverOftenOneUsesIt() {
        assertThat(select("Try the quince tart! Quince tart, quince tart.", "Lovely scones."))
                .isEmpty();
        assertThat(select("Try the quince tart.", "I loved the plum tarts", "A fine tart."))
                .containsExactly("tart");
    }

    @Test
    void aPhraseIsShownOnceInItsLongestCommonForm() {
        assertThat(select("Cardamom bun!", "Get the cardamom bun.", "The warm cardamom bun, always", "A good bun"))
                .containsExactly("cardamom bun");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Great food, friendly staff and reasonable prices. Highly recommend this place, well worth it!",
                "There is no wifi.",
                "It is not vegan.",
                "The wifi doesn't work.",
                "Parking is not available.",
                "All gluten-free, and sugar free.",
                "Leider kein WLAN.",
                "Maria was lovely.",
                "Ask for Maria Lopez.",
                "Thanks, Dr. Okafor!",
                "Danke an Frau Schmidt, das ist sehr nett.",
                "maria@example.com, example.com/maria, @maria or 415-555-0199"
            })
    void praiseNegatedMentionsAndPersonalDetailsGiveNothing(String text) {
        assertThat(select(text, text)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "No wifi, but the espresso is great|espresso",
                "They have free wifi|wifi",
                "Get the Pad Thai|Pad Thai",
                "Our server Rose brought the rose lemonade|lemonade",
                "Die Zimtschnecke ist sehr lecker|Zimtschnecke",
                "Очень вкусный борщ|борщ",
                "ラーメンが美味しい|ラーメン"
            })
    void whatIsSaidBesideThemStays(String text, String phrase) {
        assertThat(select(text, text)).containsExactly(phrase);
    }

    @Test
    void theListIsBoundedKeepsADishThatFewNameAndIgnoresTheReviewsOrder() {
        Random random = new Random(1);
        List<String> common = Stream.generate(() -> random.ints(5, 'a', 'z' + 1)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()))
                .limit(300)
                .toList();
        List<String> texts = new ArrayList<>(Collections.nCopies(2, "Try the saffron risotto."));
        for (int i = 0; i < 100; i++) {
            texts.add(random.ints(20, 0, common.size()).mapToObj(common::get).collect(Collectors.joining(", ")));
        }

        List<String> phrases = PhraseSelector.select(texts);

        assertThat(phrases).hasSize(PhraseSelector.MAX_PHRASES).contains("saffron risotto");
        assertThat(String.join("", phrases)).hasSizeLessThanOrEqualTo(PhraseSelector.MAX_CHARS);
        Collections.shuffle(texts, random);
        assertThat(PhraseSelector.select(texts)).isEqualTo(phrases);
    }

    private static List<String> select(String... texts) {
        return PhraseSelector.select(List.of(texts));
    }
}
