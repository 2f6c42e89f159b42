package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MisspeltQueryTest {
    @Test
    void twoSwappedLettersAreOneError() {
        assertThat(correction("herno", "Heron").map(SpellingCorrection::edits)).contains(1);
    }

    @Test
    void aWordOfThreeLettersIsNeverCorrected() {
        assertThat(correction("fux", "Fox")).isEmpty();
    }

    @Test
    void twoErrorsAreForgivenOnlyFromNineLetters() {
        assertThat(correction("marygolt", "Marigold")).isEmpty();
        assertThat(correction("sanflowar", "Sunflower").map(SpellingCorrection::edits))
                .contains(2);
    }

    private static Optional<SpellingCorrection> correction(String typed, String name) {
        return new MisspeltQuery(typed).findCorrection(List.of(name));
    }
}
