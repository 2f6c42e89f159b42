package org.vicinity.web.site;

import static org.vicinity.site.RgbColor.BLACK;
import static org.vicinity.site.RgbColor.WHITE;

import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.vicinity.site.RgbColor;

/**
 * The shades of the site's colour that {@code base.css} names, each dark or light enough for WCAG's level AA.
 *
 * @param brand for links on any light background, and behind white text
 * @param wash a light background
 * @param onBrand for text on {@code brand} or {@code dark}
 * @param highlight for large text there
 */
record Palette(RgbColor brand, RgbColor dark, RgbColor wash, RgbColor onBrand, RgbColor highlight) {
    private static final double TEXT_CONTRAST = 4.5;
    private static final double LARGE_TEXT_CONTRAST = 3;
    private static final int STEPS = 100;

    /** The darkest of the style sheets' grey backgrounds. */
    private static final RgbColor GREY = RgbColor.of("#e9e8e2");

    /** How much white the rings on the home page add to the background behind its text. */
    private static final double RING_SHARE = 0.07;

    /** A colour that is dark enough stays as it is. A lighter one keeps its hue. */
    static Palette of(RgbColor color) {
        RgbColor wash = color.mixedWith(WHITE, 0.9);
        RgbColor brand = firstMix(
                color, BLACK, shade -> Math.min(shade.contrastWith(wash), shade.contrastWith(GREY)) >= TEXT_CONTRAST);
        RgbColor ring = brand.mixedWith(WHITE, RING_SHARE);
        return new Palette(
                brand,
                brand.mixedWith(BLACK, 0.27),
                wash,
                firstMix(color.mixedWith(WHITE, 0.85), WHITE, tint -> tint.contrastWith(ring) >= TEXT_CONTRAST),
                firstMix(color.mixedWith(WHITE, 0.6), WHITE, tint -> tint.contrastWith(ring) >= LARGE_TEXT_CONTRAST));
    }

    /** A style sheet, since the content security policy allows no inline style. */
    String css() {
        return ":root {"
                + property("brand", brand)
                + property("brand-dark", dark)
                + property("brand-glow", brand)
                + property("brand-mid", brand.mixedWith(WHITE, 0.15))
                + property("brand-edge", brand.mixedWith(WHITE, 0.5))
                + property("brand-wash", wash)
                + property("brand-faint", wash.mixedWith(WHITE, 0.5))
                + property("on-brand", onBrand)
                + property("highlight", highlight)
                + "\n}\n";
    }

    private static String property(String name, RgbColor color) {
        return "\n  --" + name + ": " + color.hex() + ";";
    }

    private static RgbColor firstMix(RgbColor from, RgbColor towards, Predicate<RgbColor> isReadable) {
        return IntStream.range(0, STEPS)
                .mapToObj(step -> from.mixedWith(towards, (double) step / STEPS))
                .filter(isReadable)
                .findFirst()
                .orElse(towards);
    }
}
