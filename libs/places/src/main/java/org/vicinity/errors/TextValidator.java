package org.vicinity.errors;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Validates user-supplied text. Lengths count code points, so an emoji is never cut or counted twice. */
public final class TextValidator {
    private static final int MAX_QUOTED_CODE_POINTS = 60;

    private TextValidator() {}

    /** A required single line, stripped of surrounding space. */
    public static String line(String field, @Nullable String text, int maxCodePoints) {
        String line = optionalLine(field, text, maxCodePoints);
        if (line == null) {
            throw RefusedException.invalid(field + " is required and must not be blank");
        }
        return line;
    }

    /** A single line stripped of surrounding space, or null if it has no visible character. */
    public static @Nullable String optionalLine(String field, @Nullable String text, int maxCodePoints) {
        if (text == null || text.codePoints().allMatch(TextValidator::isInvisible)) {
            return null;
        }
        return validate(field, text.strip(), maxCodePoints, "");
    }

    /** Any number of lines, returned exactly as given. */
    public static String multiline(String field, String text, int maxCodePoints) {
        return validate(field, text, maxCodePoints, "\n\r\t");
    }

    /** Any number of lines, stripped of surrounding space and ended by line feeds alone, or null if blank. */
    public static @Nullable String optionalMultiline(String field, @Nullable String text, int maxCodePoints) {
        if (text == null || text.codePoints().allMatch(TextValidator::isInvisible)) {
            return null;
        }
        return multiline(field, text.strip().replace("\r\n", "\n").replace('\r', '\n'), maxCodePoints);
    }

    /** Any number of lines, which must not be blank. */
    public static String requiredMultiline(String field, @Nullable String text, int maxCodePoints) {
        if (text == null || text.codePoints().allMatch(TextValidator::isInvisible)) {
            throw RefusedException.invalid(field + " is required and must not be blank");
        }
        return multiline(field, text, maxCodePoints);
    }

    /** Truncates and quotes user input and makes it printable, for use in a message. */
    public static String quoted(String input) {
        StringBuilder shown = new StringBuilder("'");
        input.codePoints()
                .limit(MAX_QUOTED_CODE_POINTS)
                .forEach(c -> shown.appendCodePoint(Character.isISOControl(c) || isLoneSurrogate(c) ? '?' : c));
        return shown + (input.codePointCount(0, input.length()) > MAX_QUOTED_CODE_POINTS ? "...'" : "'");
    }

    private static String validate(String field, String text, int maxCodePoints, String allowedControls) {
        int length = text.codePointCount(0, text.length());
        if (length > maxCodePoints) {
            throw RefusedException.invalid(
                    field + " must have at most " + maxCodePoints + " characters, but has " + length);
        }
        text.codePoints().forEach(c -> {
            if (isLoneSurrogate(c) || (Character.isISOControl(c) && allowedControls.indexOf(c) < 0)) {
                throw RefusedException.invalid(String.format(
                        Locale.ROOT,
                        "%s must be printable text, but holds U+%04X%s",
                        field,
                        c,
                        c == 0 ? " (NUL)" : ""));
            }
        });
        return text;
    }

    private static boolean isLoneSurrogate(int codePoint) {
        return Character.getType(codePoint) == Character.SURROGATE;
    }

    private static boolean isInvisible(int codePoint) {
        return Character.isWhitespace(codePoint)
                || Character.isSpaceChar(codePoint)
                || Character.getType(codePoint) == Character.FORMAT;
    }
}
