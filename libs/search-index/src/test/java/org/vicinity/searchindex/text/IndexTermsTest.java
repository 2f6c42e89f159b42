package org.vicinity.searchindex.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Address;

class IndexTermsTest {
    private static final CompoundSplitter GERMAN =
            new CompoundSplitter(List.of("Buchhandlung", "Metzgerei", "Apotheke", "Bäckerei", "Oper", "Bar"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Fort Halden Diner  | ft halden diner
            Ste. Odile         | sainte odile
            Doctor Quill       | dr quill
            St. Mary           | saint mary
            Mill Street Bakery | mill st bakery
            Mount Tam          | mt. tam
            Café Hauptstraße   | cafe hauptstr.
            Park Avenue Deli   | park ave deli
            Улица Роз          | ул. роз
            Müller & Söhne     | müller und söhne
            Salt & Straw       | salt and straw
            Seven Herons       | 7 herons
            3 Bears            | three bears
            Second Cup         | 2nd cup
            Forever 21         | forever twenty-one
            7-Eleven           | seven eleven
            Drei Mühlen        | 3 muhlen
            Les Deux Magots    | les 2 magots
            Три медведя        | 3 медведя
            Kolme Kruunua      | 3 kruunua
            Premier Étage      | 1er etage
            مخبز النـــور ٧    | مخبز نور 7
            مقهى ليلى          | مقهي ليلي
            أَحْمَد            | احمد
            龍華飯店           | 龙华饭店
            ラーメン花月       | らーめん花月
            ｶﾞｽﾄ               | ガスト
            Ёлки               | елки
            Pellam’s Grill     | pellam´s grill
            L’Osteria          | losteria
            Sunflower          | sun flower
            """)
    void twoWaysToWriteANameFindEachOtherAndAreTheWholeName(String one, String other) {
        assertThat(finds(one, other)).isTrue();
        assertThat(finds(other, one)).isTrue();
        assertThat(TypedText.of(one).wholeNames()).containsAnyElementsOf(IndexTerms.wholeNames(List.of(other)));
        assertThat(TypedText.of(other).wholeNames()).containsAnyElementsOf(IndexTerms.wholeNames(List.of(one)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ft halden          | Fort Halden Diner
            pellams            | Pellam’s Grill
            mueller            | Müller
            taco               | Tacos
            osteria            | L’Osteria
            chayka             | Чайка
            чаика              | Чайка
            yelki              | Ёлки
            athina             | Αθήνα
            نور                | مخبز النـــور ٧
            النور 7            | مخبز النـــور ٧
            拉面               | 青石桥拉面馆
            うどん             | 月見坂うどん店
            커피               | 서울커피숍
            ☕                 | ☕
            the                | The The
            a b c d e f g      | Abcdefg
            """)
    void aNameIsFoundByAPartOrAnotherSpelling(String typed, String name) {
        assertThat(finds(typed, name)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            saint        | Mill Street Bakery
            east         | Pane e Vino
            premier bank | First Bank
            sei          | Pier 6
            8            | Otto
            7 herons     | Eight Herons
            hand         | H&M
            うどん       | どんぶり
            """)
    void aNameIsNotFoundByWhatOnlyResemblesIt(String typed, String name) {
        assertThat(finds(typed, name)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            falken           | Falkenbuchhandlung    | true
            falke            | Falkenbuchhandlung    | true
            buchhandlung     | Falkenbuchhandlung    | true
            eckert metzgerei | Eckert Stadtmetzgerei | true
            bahnhof apotheke | Bahnhofsapotheke      | true
            linden           | Lindenhofapotheke     | true
            muehlen          | Mühlenbäckerei        | true
            lindenhof        | Hof zur Linde         | true
            lindenhof        | Zur Linde             | false
            oper             | Trooper               | false
            bar              | Zanzibar              | false
            """)
    void aCompoundIsFoundByItsParts(String typed, String name, boolean found) {
        assertThat(meets(nameRequirements(typed), IndexTerms.ofName(name, GERMAN)))
                .isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cardamom bun    | The cardamom buns       | true
            pastries        | A fine pastry           | true
            cookie          | Cookies                 | true
            sandwich        | Sandwiches              | true
            pizze           | Pizza al taglio         | true
            brezeln         | Eine Brezel             | true
            пельменями      | Домашние пельмени       | true
            huitre          | Le goût de l'huître     | true
            餃子            | 手作りの餃子が人気      | true
            sunflower       | Sun flower              | false
            parking         | By the park             | false
            """)
    void proseIsFoundInAnyInflection(String typed, String prose, boolean found) {
        assertThat(meets(proseRequirements(typed), IndexTerms.ofProse(prose))).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fenwick rd oakhollow | 4 Fenwick Road
            north third street   | 12 N 3rd St
            leopoldstrasse       | Leopoldstr. 9
            leopold str          | Leopoldstraße 9
            тверской ул          | Тверская улица, 7
            sw1a1aa              | 4 Fenwick Road
            """)
    void anAddressIsFoundByItsStreetTownOrPostcode(String typed, String street) {
        Set<String> terms = IndexTerms.ofAddress(new Address(street, "Oakhollow", null, "SW1A 1AA", null));

        assertThat(meets(proseRequirements(typed), terms)).isTrue();
    }

    @Test
    void theTermsOfALongNameGrowInProportionToIt() {
        for (String name : List.of("hof".repeat(5000), "a'".repeat(5000), "seven & ".repeat(2000), "龍".repeat(9000))) {
            assertThat(IndexTerms.ofName(name).stream().mapToInt(String::length).sum())
                    .isLessThan(5 * name.length());
        }
    }

    @Test
    void theVersionFollowsTheCompoundDictionary() {
        assertThat(IndexTerms.version(new CompoundSplitter(List.of("Apotheke", "Metzgerei"))))
                .isEqualTo(IndexTerms.version(new CompoundSplitter(List.of("metzgerei", "apotheke"))))
                .isNotEqualTo(IndexTerms.version(GERMAN));
    }

    private static boolean finds(String typed, String name) {
        return meets(nameRequirements(typed), IndexTerms.ofName(name));
    }

    private static List<Set<String>> nameRequirements(String typed) {
        TypedText text = TypedText.of(typed);
        return text.nameRequirements(0, text.words().size());
    }

    private static List<Set<String>> proseRequirements(String typed) {
        TypedText text = TypedText.of(typed);
        return text.proseRequirements(0, text.words().size());
    }

    private static boolean meets(List<Set<String>> requirements, Set<String> terms) {
        assertThat(requirements).isNotEmpty();
        return requirements.stream().noneMatch(alternatives -> Collections.disjoint(alternatives, terms));
    }
}
