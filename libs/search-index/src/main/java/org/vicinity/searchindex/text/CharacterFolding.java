package org.vicinity.searchindex.text;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.util.Locale;
import org.apache.lucene.analysis.ar.ArabicNormalizer;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.jspecify.annotations.Nullable;

/**
 * Removes the differences that people do not type reliably: accents, Arabic letter forms, the script of digits,
 * katakana against hiragana, and traditional against simplified Han. Each character is folded alone, so the result does
 * not depend on where words end, and ICU and Lucene are asked once for each character.
 */
final class CharacterFolding {
    /** Filled on demand. Threads that race write equal strings. */
    private static final @Nullable String[] TABLE = new String[Character.MAX_VALUE + 1];

    /** Persian and Urdu forms of yeh, kaf and heh, and the alef with a wasla. */
    private static final String ARABIC_VARIANTS = "یےکۀہٱ";

    private static final String ARABIC_STANDARD = "ييكهها";

    /** Loaded with the first Han character. */
    private static final class Han {
        static final Transliterator SIMPLIFIED = Transliterator.getInstance("Traditional-Simplified");
    }

    private CharacterFolding() {}

    /** @param word with its case and width already folded */
    static String fold(String word) {
        int at = 0;
        while (at < word.length() && word.charAt(at) < 128 && word.charAt(at) != '\'') {
            at++;
        }
        if (at == word.length()) {
            return word;
        }
        StringBuilder key = new StringBuilder(word.length()).append(word, 0, at);
        for (; at < word.length(); at++) {
            char letter = word.charAt(at);
            String folded = TABLE[letter];
            if (folded == null) {
                folded = fold(letter);
                TABLE[letter] = folded;
            }
            key.append(folded);
        }
        return key.toString();
    }

    private static String fold(char letter) {
        String text = String.valueOf(letter);
        if (letter == '\'' || isAccent(letter)) {
            return "";
        }
        if (Character.isDigit(letter)) {
            return Integer.toString(Character.digit(letter, 10));
        }
        return switch (Character.UnicodeScript.of(letter)) {
            case LATIN -> ascii(withoutAccents(text));
            case GREEK -> withoutAccents(text);
            // Й is a letter of its own, and the endings that stemmers look for have it.
            case CYRILLIC -> letter == 'й' ? text : withoutAccents(text);
            case ARABIC -> arabic(withoutAccents(text).charAt(0));
            case KATAKANA -> letter >= 'ァ' && letter <= 'ヶ' ? String.valueOf((char) (letter - 'ァ' + 'ぁ')) : text;
            case HAN -> Han.SIMPLIFIED.transliterate(text);
            default -> text;
        };
    }

    /** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel signs, and the tatweel that stretches Arabic. */
    private static boolean isAccent(int letter) {
        return (letter >= 0x300 && letter <= 0x36F)
                || (letter >= 0x591 && letter <= 0x5C7)
                || (letter >= 0x64B && letter <= 0x65F)
                || letter == 0x640
                || letter == 0x670;
    }

    private static String withoutAccents(String letter) {
        StringBuilder bare = new StringBuilder();
        Normalizer2.getNFDInstance()
                .normalize(letter)
                .chars()
                .filter(c -> !isAccent(c))
                .forEach(bare::appendCodePoint);
        return bare.toString();
    }

    private static String ascii(String letter) {
        char[] folded = new char[4 * letter.length()];
        int length = ASCIIFoldingFilter.foldToASCII(letter.toCharArray(), 0, folded, 0, letter.length());
        return new String(folded, 0, length).toLowerCase(Locale.ROOT);
    }

    private static String arabic(char letter) {
        int variant = ARABIC_VARIANTS.indexOf(letter);
        char[] folded = {variant < 0 ? letter : ARABIC_STANDARD.charAt(variant)};
        return new String(folded, 0, new ArabicNormalizer().normalize(folded, 1));
    }
}
