package org.vicinity.placefiles;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FormulasTest {
    @Test
    void noLineOfACellCanStartAFormulaAndTheTextComesBack() {
        String text = "Nice\n=1+1\r\n@SUM(A1);-2";

        assertThat(Formulas.disarm(text)).isEqualTo("Nice\n'=1+1\r\n'@SUM(A1);'-2");
        assertThat(Formulas.restore(Formulas.disarm(text))).isEqualTo(text);
    }
}
