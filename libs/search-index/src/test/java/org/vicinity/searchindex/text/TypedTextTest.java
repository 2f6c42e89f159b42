package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTextTest {
    private static final List<String> PIECES = List.of(
            " ",
            " ",
            "-",
            ", ",
            "&",
            "'",
            "l'",
            "d’",
            "Hôtel",
            "e\u0301",
            "ß",
            "İ",
            "7",
            "2nd",
            "twenty",
            "St",
            "the",
            "$",
            "/",
            "ラーメン",
            "ｶﾞ",
            "の",
            "ー",
            "食べたい",
            "龍華",
            "𠮷",
            "서울에서",
            "ร้านกาแฟ",
            "النور",
            "ـ",
            "Чайка",
            "Αθήνα",
            "☕",
            "\u200d",
            "hof");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Free Wi-Fi           | free wi fi
            près de l’Hôtel      | pres de l hotel
            O'Brien's            | obriens
            sushi $$ 24/7        | sushi $$ 24 7
            新宿の美味しいラーメン | 新宿 の 美味しい らーめん
            附近的藥店           | 附近 的 药店
            강남에서 커피        | 강남 에서 커피
            ร้านกาแฟ              | ร้าน กาแฟ
            """)
    void aTextIsSplitIntoFoldedWords(String typed, String keys) {
        assertThat(TypedText.of(typed).words()).extracting(TypedWord::key).containsExactly(keys.split(" ", -1));
    }

    @Test
    void japaneseWordsHaveTheirDictionaryFormAndRole() {
        assertThat(TypedText.of("寿司を食べたい").words())
                .contains(new TypedWord("を", true, true, "を"), new TypedWord("食べ", true, false, "食べる"));
    }

    @Test
    void aKeyHasNoSpaceNextToAnUnspacedWord() {
        assertThat(TypedText.keyOf("Free Wi-Fi カフェ 24 時間")).isEqualTo("free wi fiかふぇ24时间");
    }

    @Test
    void wordsAreGivenBackAndReplacedAsTyped() {
        TypedText text = TypedText.of("Große Ｐizza, near Union Square!");

        assertThat(text.original(0, 2)).isEqualTo("Große Ｐizza");
        assertThat(text.replacing(1, 2, "pasta")).isEqualTo("Große pasta, near Union Square!");
        assertThat(text.replacing(1, 2, "")).isEqualTo("Große near Union Square!");
        assertThat(text.replacing(2, 5, "")).isEqualTo("Große Ｐizza");
    }

    @Test
    void anyTextKeepsItsKeysAndFindsItself() {
        Random random = new Random(7);
        for (int trial = 0; trial < 2000; trial++) {
            StringBuilder pieces = new StringBuilder();
            random.ints(random.nextInt(7), 0, PIECES.size()).forEach(piece -> pieces.append(PIECES.get(piece)));
            String typed = pieces.toString();
            TypedText text = TypedText.of(typed);
            int count = text.words().size();
            int from = random.nextInt(count);
            int until = from + 1 + random.nextInt(count - from);
            Set<String> terms = IndexTerms.ofName(typed);

            assertThat(text.key(0, count)).as(typed).isEqualTo(TypedText.keyOf(typed));
            assertThat(text.key(from, until)).as(typed).isEqualTo(TypedText.keyOf(text.original(from, until)));
            assertThat(text.replacing(from, until, text.original(from, until))).isEqualTo(typed.strip());
            assertThat(text.nameRequirements(0, count))
                    .as(typed)
                    .isNotEmpty()
                    .noneMatch(alternatives -> Collections.disjoint(alternatives, terms));
        }
    }
}
