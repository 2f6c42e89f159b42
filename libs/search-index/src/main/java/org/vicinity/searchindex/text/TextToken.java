package org.vicinity.searchindex.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A word, or a run of a script that is written without spaces.
 *
 * @param plain folded by {@link CharacterFolding}; the first of its spellings
 * @param displayText with only its case and width folded, to show to a user
 */
record TextToken(String plain, String displayText, boolean unspaced) {
    /** Plain (müller as muller), with its vowels spelled out (mueller), and in Latin letters (чайка as chayka). */
    static final int SPELLINGS = 3;

    /** A longer run of letters is no word of any language, and is not worth stemming or splitting. */
    static final int MAX_WORD_LENGTH = 64;

    private static final Set<String> STOP_WORDS = Set.of("and", "the");
    private static final List<String> ARABIC_ARTICLES = List.of("ال", "وال", "بال", "لل");

    static TextToken of(String displayText, boolean unspaced) {
        return new TextToken(CharacterFolding.fold(displayText), displayText, unspaced);
    }

    /** The bigrams that a run of an unspaced script is found by. */
    List<String> bigrams() {
        List<String> bigrams = TokenizedText.ngrams(plain, 2);
        return bigrams.isEmpty() ? List.of(plain) : bigrams;
    }

    /** A query need not match stop words. */
    boolean isStopWord() {
        return STOP_WORDS.contains(plain);
    }

    List<String> spellings() {
        if (unspaced || isAscii(displayText)) {
            return List.of(plain, plain, plain);
        }
        return List.of(plain, spelledOut(), Romanization.of(plain));
    }

    String spelledOut() {
        String spelledOut = displayText
                .replace("ä", "ae")
                .replace("ö", "oe")
                .replace("ø", "oe")
                .replace("ü", "ue")
                .replace("å", "aa")
                .replace('й', 'и');
        return spelledOut.equals(displayText) ? plain : CharacterFolding.fold(spelledOut);
    }

    /** The spelling itself, its English singular, and an Arabic word without its article. */
    static Set<String> withSingular(String spelling) {
        Set<String> forms = new LinkedHashSet<>();
        addForms(spelling, forms);
        return forms;
    }

    /** Adds the forms of {@link #withSingular}, so that "taco" and "tacos" match. */
    static void addForms(String spelling, Set<String> forms) {
        forms.add(spelling);
        int length = spelling.length();
        if (length > 3 && spelling.endsWith("s") && !spelling.endsWith("ss")) {
            forms.add(spelling.substring(0, length - 1));
            if (spelling.endsWith("ies")) {
                forms.add(spelling.substring(0, length - 3) + "y");
            } else if (spelling.endsWith("ches") || spelling.endsWith("shes")) {
                forms.add(spelling.substring(0, length - 2));
            }
        } else if (length > 3 && spelling.charAt(0) > 127) {
            forms.add(withoutArticle(spelling));
        }
    }

    /** An Arabic word without "the", "and the", "in the" or "for the". Any other word is returned as it is. */
    static String withoutArticle(String word) {
        for (String article : ARABIC_ARTICLES) {
            if (word.startsWith(article) && word.length() >= article.length() + 2) {
                return word.substring(article.length());
            }
        }
        return word;
    }

    private static boolean isAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > 127) {
                return false;
            }
        }
        return true;
    }
}
