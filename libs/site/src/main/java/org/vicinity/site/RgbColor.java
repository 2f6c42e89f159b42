package org.vicinity.site;

import java.util.Locale;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;

/** An sRGB colour. Each channel is from 0 to 255. */
public record RgbColor(int red, int green, int blue) {
    public static final RgbColor WHITE = new RgbColor(255, 255, 255);
    public static final RgbColor BLACK = new RgbColor(0, 0, 0);

    /** Reads three or six hexadecimal digits. The {@code #} is optional, since a shell may take it for a comment. */
    public static RgbColor of(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("(\\p{XDigit}{3}){1,2}")) {
            throw RefusedException.invalid(
                    "A colour is written in hexadecimal, such as #b3261e, not " + TextValidator.quoted(text));
        }
        int rgb = Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
        return new RgbColor(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
    }

    /** @param share of the other colour, from 0 to 1 */
    public RgbColor mixedWith(RgbColor other, double share) {
        return new RgbColor(mix(red, other.red, share), mix(green, other.green, share), mix(blue, other.blue, share));
    }

    /** The contrast ratio as WCAG 2 defines it, from 1 to 21. */
    public double contrastWith(RgbColor other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    public String hex() {
        return String.format(Locale.ROOT, "#%02x%02x%02x", red, green, blue);
    }

    private double luminance() {
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
