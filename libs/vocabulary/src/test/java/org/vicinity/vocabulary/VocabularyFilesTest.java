package org.vicinity.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.vicinity.places.Attribute;
import org.vicinity.places.Categories;
import org.vicinity.places.Category;
import org.vicinity.vocabulary.VocabularyEntry.Kind;

class VocabularyFilesTest {
    private static final Set<String> CATEGORIES =
            Categories.all().stream().map(Category::id).collect(Collectors.toSet());
    private static final Set<String> ATTRIBUTES =
            Attribute.all().stream().map(Attribute::id).collect(Collectors.toSet());
    private static final Set<String> ROLES =
            Stream.of(WordRole.values()).map(WordRole::name).collect(Collectors.toSet());

    static Stream<String> languages() {
        return VocabularyFiles.languages().stream()
                .filter(language -> !VocabularyFiles.words(language).isEmpty());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyTargetExists(String language) {
        assertThat(targets(language, Kind.CATEGORY)).isSubsetOf(CATEGORIES);
        assertThat(targets(language, Kind.OFFER)).isSubsetOf(CATEGORIES);
        assertThat(targets(language, Kind.ATTRIBUTE)).isSubsetOf(ATTRIBUTES);
        assertThat(targets(language, Kind.ROLE)).isSubsetOf(ROLES);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyCategoryAndAttributeHasAWord(String language) {
        assertThat(targets(language, Kind.CATEGORY)).containsAll(CATEGORIES);
        assertThat(targets(language, Kind.ATTRIBUTE)).containsAll(ATTRIBUTES);
    }

    @Test
    void englishHasWordsForEveryRole() {
        assertThat(targets("en", Kind.ROLE)).containsAll(ROLES);
    }

    @Test
    void anEnglishFillerHasNoOtherMeaning() {
        List<VocabularyEntry> entries = VocabularyFiles.words("en");
        Set<String> fillers = entries.stream()
                .filter(VocabularyFilesTest::isFiller)
                .map(VocabularyEntry::phrase)
                .collect(Collectors.toSet());

        assertThat(entries.stream()
                        .filter(entry -> !isFiller(entry)
                                && !entry.target().equals(WordRole.OTHER_TIME.name())
                                && fillers.contains(entry.phrase())))
                .isEmpty();
    }

    @Test
    void aLineGivesItsWordsToEachOfItsTargets() {
        assertThat(VocabularyFiles.parse(
                        "# A comment\npharmacy toiletries | chemist | soap\n@wifi | wlan\n!near_me | nearby"))
                .containsExactly(
                        new VocabularyEntry("chemist", Kind.CATEGORY, "pharmacy"),
                        new VocabularyEntry("soap", Kind.OFFER, "pharmacy"),
                        new VocabularyEntry("chemist", Kind.CATEGORY, "toiletries"),
                        new VocabularyEntry("soap", Kind.OFFER, "toiletries"),
                        new VocabularyEntry("wlan", Kind.ATTRIBUTE, "wifi"),
                        new VocabularyEntry("nearby", Kind.ROLE, "NEAR_ME"));
    }

    @Test
    void aLineWithoutWordsIsRefused() {
        assertThatThrownBy(() -> VocabularyFiles.parse("pharmacy")).hasMessageContaining("two or three columns");
    }

    private static boolean isFiller(VocabularyEntry entry) {
        return entry.kind() == Kind.ROLE && entry.target().equals(WordRole.FILLER.name());
    }

    private static Set<String> targets(String language, Kind kind) {
        return VocabularyFiles.words(language).stream()
                .filter(entry -> entry.kind() == kind)
                .map(VocabularyEntry::target)
                .collect(Collectors.toSet());
    }
}
