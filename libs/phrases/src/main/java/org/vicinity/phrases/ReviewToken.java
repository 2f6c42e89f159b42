package org.vicinity.phrases;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.vicinity.phrases.LanguageWordLists.WordRole;

/**
 * One word of a text, with its position.
 *
 * @param stem the word without case, accents or a plural s
 * @param gap what separates it from the previous word
 */
public record ReviewToken(String stem, WordRole role, Gap gap, int start, int end) {
    public enum Gap {
        HYPHEN,
        SPACE,
        PAUSE
    }

    private static final int MAX_WORD_CHARS = 40;
    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036f]");

    /** ICU finds the words of Chinese, Japanese, Thai, Lao, Khmer and Burmese by dictionary. */
    public static List<ReviewToken> tokenize(String text) {
        BreakIterator breaks = BreakIterator.getWordInstance(ULocale.ROOT);
        breaks.setText(text);
        List<ReviewToken> found = new ArrayList<>();
        int last = 0;
        for (int start = breaks.first(), end = breaks.next();
                end != BreakIterator.DONE;
                start = end, end = breaks.next()) {
            boolean word = Character.isLetterOrDigit(text.codePointAt(start)) && end - start <= MAX_WORD_CHARS;
            String normalized = word ? normalize(text.substring(start, end)) : "";
            if (!normalized.isEmpty()) {
                found.add(new ReviewToken(
                        normalized,
                        WordRole.TELLING,
                        found.isEmpty() ? Gap.PAUSE : gap(text.substring(last, start)),
                        start,
                        end));
                last = end;
            }
        }
        LanguageWordLists language =
                LanguageWordLists.detect(found.stream().map(ReviewToken::stem).toList());
        return found.stream()
                .map(word ->
                        new ReviewToken(stemOf(word.stem), language.roleOf(word.stem), word.gap, word.start, word.end))
                .toList();
    }

    boolean isContent() {
        return role == WordRole.TELLING || role == WordRole.COMMONPLACE;
    }

    static String normalize(String word) {
        return Normalizer2.getNFKCCasefoldInstance()
                .normalize(word)
                .replace("'", "")
                .replace("’", "");
    }

    private static String stemOf(String normalized) {
        String bare = normalized.chars().allMatch(c -> c < 0x80)
                ? normalized
                : ACCENTS.matcher(Normalizer2.getNFDInstance().normalize(normalized))
                        .replaceAll("");
        return bare.length() > 3 && bare.endsWith("s") && !bare.endsWith("ss")
                ? bare.substring(0, bare.length() - 1)
                : bare;
    }

    private static Gap gap(String between) {
        return switch (between) {
            case "", " ", "  ", "\u00a0", " & " -> Gap.SPACE;
            case "-", "‑" -> Gap.HYPHEN;
            default -> Gap.PAUSE;
        };
    }
}
