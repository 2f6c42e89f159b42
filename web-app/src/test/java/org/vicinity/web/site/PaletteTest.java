package org.vicinity.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.vicinity.site.RgbColor;

class PaletteTest {
    private static final RgbColor MUTED_TEXT = RgbColor.of("#5a6562");
    private static final RgbColor NOTE = RgbColor.of("#fdf6e0");
    private static final RgbColor GREY = RgbColor.of("#f6f5f1");

    @Test
    void everyColourGivesTextThatMeetsLevelAa() {
        Stream<RgbColor> colors = IntStream.range(0, 4096)
                .mapToObj(i -> new RgbColor((i >> 8) * 17, ((i >> 4) & 15) * 17, (i & 15) * 17));

        assertThat(colors.filter(color -> !isReadable(Palette.of(color)))).isEmpty();
    }

    @Test
    void aDarkColourStaysAsItIsAndALightOneKeepsItsHue() {
        assertThat(Palette.of(RgbColor.of("#b3261e")).brand().hex()).isEqualTo("#b3261e");

        RgbColor yellow = Palette.of(RgbColor.of("#ffff00")).brand();
        assertThat(yellow.red()).isEqualTo(yellow.green()).isBetween(90, 130);
        assertThat(yellow.blue()).isZero();
    }

    @Test
    void theStyleSheetReplacesEveryShadeOfTheBuiltInColour() throws IOException {
        String base = new ClassPathResource("assets/base.css").getContentAsString(UTF_8);

        assertThat(shadesIn(Palette.of(RgbColor.BLACK).css())).isNotEmpty().hasSameElementsAs(shadesIn(base));
    }

    private static List<String> shadesIn(String css) {
        return Pattern.compile("--(brand[\\w-]*|on-brand|highlight):")
                .matcher(css)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isReadable(Palette palette) {
        return Stream.of(RgbColor.WHITE, GREY, NOTE, palette.wash(), palette.onBrand())
                        .allMatch(light -> palette.brand().contrastWith(light) >= 4.5)
                && palette.dark().contrastWith(palette.onBrand()) >= 4.5
                && palette.brand().contrastWith(palette.highlight()) >= 3
                && palette.wash().contrastWith(MUTED_TEXT) >= 4.5;
    }
}
