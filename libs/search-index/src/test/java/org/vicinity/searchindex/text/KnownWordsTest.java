package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KnownWordsTest {
    private final KnownWords words = new KnownWords(List.of("ラーメン", "ハラール", "パン", "フライパン", "카페", "근처"));

    @Test
    void knownWordsAreSplitOffBothEnds() {
        assertThat(words.partLengths("ヴィーガンラーメン")).containsExactly(5, 4);
        assertThat(words.partLengths("ハラールケバブ")).containsExactly(4, 3);
        assertThat(words.partLengths("강남역근처카페")).containsExactly(3, 2, 2);
    }

    @Test
    void aKnownWordOrOneWithNoKnownPartStaysWhole() {
        assertThat(words.partLengths("フライパン")).containsExactly(5);
        assertThat(words.partLengths("マクドナルド")).containsExactly(6);
    }
}
