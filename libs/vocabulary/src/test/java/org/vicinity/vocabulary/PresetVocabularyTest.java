package org.vicinity.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.vocabulary.VocabularyEntry.Kind;

/** Tests what the scripts in {@code src/main/js} have derived from OpenStreetMap's editor presets. */
class PresetVocabularyTest {
    @ParameterizedTest
    @CsvSource({
        "de, metzgerei, CATEGORY, butcher",
        "de, fahrschule, CATEGORY, driving_school",
        "en, train station, CATEGORY, train_station",
        "fi, apteekki, CATEGORY, pharmacy",
        "fr, café, CATEGORY, cafe",
        "de, italienisch, CATEGORY, italian",
        "ja, レストラン, CATEGORY, restaurant",
        "zh, 銀行, CATEGORY, bank",
        "zh, 银行, CATEGORY, bank",
        "en, petrol station, CATEGORY, fuel",
        "en, irish pub, OFFER, pub",
        "en, saxophone, OFFER, musical_instruments",
        "de, wickeltisch, ATTRIBUTE, changing_table"
    })
    void aPhraseHasItsOneMeaning(String language, String phrase, Kind kind, String target) {
        assertThat(VocabularyFiles.presets(language))
                .filteredOn(entry -> entry.phrase().equals(phrase))
                .containsExactly(new VocabularyEntry(phrase, kind, target));
    }

    @ParameterizedTest
    @CsvSource({"en, service", "en, store", "en, vending machine", "de, liquor store", "zh, hairdresser"})
    void aLooseOrUntranslatedTermIsNoOffer(String language, String phrase) {
        assertThat(VocabularyFiles.presets(language))
                .isNotEmpty()
                .noneMatch(entry -> entry.phrase().equals(phrase) && entry.kind() == Kind.OFFER);
    }

    @Test
    void overFortyLanguagesNameOnlyCategoriesAndAttributesThatExist() {
        List<List<VocabularyEntry>> languages = VocabularyFiles.languages().stream()
                .map(VocabularyFiles::presets)
                .filter(entries -> !entries.isEmpty())
                .toList();
        List<String> attributes = Attribute.all().stream().map(Attribute::id).toList();

        assertThat(languages).hasSizeGreaterThan(40);
        assertThat(languages.stream().flatMap(List::stream))
                .allMatch(entry -> entry.kind() == Kind.ATTRIBUTE
                        ? attributes.contains(entry.target())
                        : Categories.find(entry.target()).isPresent());
    }

    @Test
    void theLicenceShipsWithThem() {
        assertThat(VocabularyFiles.class.getResourceAsStream("presets/LICENSE.md"))
                .asString(UTF_8)
                .contains("ISC License", "iD Contributors");
    }
}
