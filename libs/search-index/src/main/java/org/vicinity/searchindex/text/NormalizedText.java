package org.vicinity.searchindex.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A text with its case, width and apostrophes folded, which knows where each character came from. Indexing and
 * searching both find their words with it.
 */
final class NormalizedText {
    private static final Normalizer2 CASE_AND_WIDTH = Normalizer2.getNFKCCasefoldInstance();
    private static final String APOSTROPHES = "’‘´`ʼʻ′＇";

    /** Two Arabic ligatures stand for whole phrases. They stay as they are, so that a short text stays cheap. */
    private static final int MAX_EXPANSION = 6;

    private final String source;
    private final StringBuilder text;

    /** For each character of the text, where the characters that it was made from start and end in the source. */
    private int[] sourceRanges;

    /** A token, and its range in the normalised text. */
    record Span(TextToken token, int start, int end) {}

    private enum CharacterClass {
        LETTER,
        UNSPACED,
        CURRENCY,
        OTHER
    }

    NormalizedText(String source) {
        this.source = source;
        text = new StringBuilder(source.length());
        sourceRanges = new int[2 * source.length()];
        int start = 0;
        while (start < source.length()) {
            int end = start + Character.charCount(source.codePointAt(start));
            while (end < source.length() && !startsCharacter(source.codePointAt(end))) {
                end += Character.charCount(source.codePointAt(end));
            }
            append(start, end);
            start = end;
        }
    }

    /**
     * The words, the runs of unspaced scripts, and currency signs that stand alone. Never empty: a text of other
     * symbols is still a name, and still filters.
     */
    List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            CharacterClass kind = classAt(start);
            int end = endOfRun(start, kind);
            if (text.charAt(start) == '&') {
                spans.add(new Span(TextToken.of("and", false), start, end));
            } else if (kind == CharacterClass.CURRENCY ? standsAlone(start, end) : kind != CharacterClass.OTHER) {
                Span span = span(start, end, kind == CharacterClass.UNSPACED);
                if (!span.token().plain().isEmpty()) {
                    spans.add(span);
                }
            }
            start = end;
        }
        if (spans.isEmpty()) {
            String symbols = text.toString().strip();
            spans.add(new Span(new TextToken(symbols, symbols, true), 0, text.length()));
        }
        return spans;
    }

    Span span(int start, int end, boolean unspaced) {
        return new Span(TextToken.of(text.substring(start, end), unspaced), start, end);
    }

    /** Where the character at this position starts in the source. */
    int sourceStart(int start) {
        return text.isEmpty() ? 0 : sourceRanges[2 * start];
    }

    /** Where the character before this position ends in the source. */
    int sourceEnd(int end) {
        return text.isEmpty() ? source.length() : sourceRanges[2 * end - 1];
    }

    private static boolean startsCharacter(int point) {
        return point < 128 || CASE_AND_WIDTH.hasBoundaryBefore(point);
    }

    private void append(int start, int end) {
        int before = text.length();
        char first = source.charAt(start);
        if (first < 128 && end == start + 1) {
            text.append(first == '`' ? '\'' : Character.toLowerCase(first));
        } else if (APOSTROPHES.indexOf(first) >= 0) {
            // Normalising would turn an acute accent that stands for an apostrophe into a space.
            text.append('\'');
        } else {
            // Sorting a pile of accents takes quadratic time, and Unicode's stream-safe format allows only 30.
            String character = source.substring(start, Math.min(end, start + 31));
            String folded = CASE_AND_WIDTH.normalize(character);
            text.append(folded.length() > MAX_EXPANSION * character.length() ? character : folded);
        }
        if (sourceRanges.length < 2 * text.length()) {
            sourceRanges = Arrays.copyOf(sourceRanges, 4 * text.length());
        }
        for (int at = before; at < text.length(); at++) {
            sourceRanges[2 * at] = start;
            sourceRanges[2 * at + 1] = end;
        }
    }

    private int endOfRun(int start, CharacterClass kind) {
        int end = start + Character.charCount(text.codePointAt(start));
        while (kind != CharacterClass.OTHER && end < text.length()) {
            boolean innerApostrophe = kind == CharacterClass.LETTER
                    && text.charAt(end) == '\''
                    && end + 1 < text.length()
                    && classAt(end + 1) == kind;
            if (!innerApostrophe && classAt(end) != kind) {
                break;
            }
            end += Character.charCount(text.codePointAt(end));
        }
        return end;
    }

    private boolean standsAlone(int start, int end) {
        return (start == 0 || classAt(text.offsetByCodePoints(start, -1)) != CharacterClass.LETTER)
                && (end == text.length() || classAt(end) != CharacterClass.LETTER);
    }

    private CharacterClass classAt(int at) {
        int point = text.codePointAt(at);
        if (point >= 'a' && point <= 'z') {
            return CharacterClass.LETTER;
        }
        return switch (UCharacter.getType(point)) {
            case UCharacter.DECIMAL_DIGIT_NUMBER -> CharacterClass.LETTER;
            case UCharacter.CURRENCY_SYMBOL -> CharacterClass.CURRENCY;
            case UCharacter.LOWERCASE_LETTER,
                    UCharacter.UPPERCASE_LETTER,
                    UCharacter.TITLECASE_LETTER,
                    UCharacter.MODIFIER_LETTER,
                    UCharacter.OTHER_LETTER,
                    UCharacter.NON_SPACING_MARK,
                    UCharacter.COMBINING_SPACING_MARK,
                    UCharacter.LETTER_NUMBER,
                    UCharacter.OTHER_NUMBER -> isUnspaced(point) ? CharacterClass.UNSPACED : CharacterClass.LETTER;
            default -> CharacterClass.OTHER;
        };
    }

    /** Korean has spaces, but writers put them in or leave them out as they please. */
    private static boolean isUnspaced(int point) {
        return switch (UScript.getScript(point)) {
            case UScript.HAN,
                    UScript.HIRAGANA,
                    UScript.KATAKANA,
                    UScript.HANGUL,
                    UScript.THAI,
                    UScript.LAO,
                    UScript.KHMER,
                    UScript.MYANMAR -> true;
            default -> point == 'ー';
        };
    }
}
