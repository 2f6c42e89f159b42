package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StemmersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en    | pharmacy    | pharmacies
            en    | church      | churches
            en    | smoothie    | smoothies
            en    | shoe        | shoes
            de    | Bäckerei    | Bäckereien
            de    | Arzt        | Ärzte
            fr    | hôpital     | hôpitaux
            fr    | café        | cafés
            fr    | musée       | musées
            fr    | bar         | bars
            es    | bar         | bares
            es    | café        | cafés
            es    | taco        | tacos
            es    | panadería   | panaderías
            it    | farmacia    | farmacie
            it    | museo       | musei
            it    | pizza       | pizze
            it    | banca       | banche
            pt-BR | padaria     | padarias
            pt    | pão         | pães
            pt    | hotel       | hotéis
            pt    | estação     | estações
            nl    | bakkerij    | bakkerijen
            nl    | kapper      | kappers
            nl    | apotheek    | apotheken
            sv    | restaurang  | restauranger
            fi    | ravintola   | ravintolassa
            fi    | ravintola   | ravintolat
            fi    | apteekki    | apteekit
            fi    | kahvila     | kahviloita
            ru    | аптека      | аптеками
            ru    | музей       | музеи
            uk    | аптека      | аптеками
            pl    | restauracja | restauracjach
            cs    | lékárna     | lékárny
            tr    | eczane      | eczaneler
            ar    | صيدلية      | الصيدليات
            ar    | مطعم        | والمطعم
            el    | φαρμακείο   | φαρμακεία
            """)
    void twoInflectionsOfAWordHaveOneStem(String language, String one, String other) {
        assertThat(Stemmers.stem(language, TypedText.keyOf(one)))
                .isEqualTo(Stemmers.stem(language, TypedText.keyOf(other)));
    }

    @Test
    void aLanguageWithNoStemmerKeepsItsWords() {
        assertThat(Stemmers.stem("vi", "phos")).isEqualTo("phos");
    }

    @Test
    void germanWritesCompoundsAsOneWordAndEnglishDoesNot() {
        assertThat(Stemmers.compounds("de-CH")).isTrue();
        assertThat(Stemmers.compounds("en")).isFalse();
    }
}
