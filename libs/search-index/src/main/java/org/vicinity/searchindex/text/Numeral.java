package org.vicinity.searchindex.text;

import com.ibm.icu.text.RuleBasedNumberFormat;
import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A number as a word writes it. Digits find words and words find digits, but the words of two languages do not find
 * each other: "premier" is no way to ask for "First".
 *
 * @param english whether it is an English word. Those of other languages are often something else in English
 */
record Numeral(String digits, Notation notation, boolean english) {
    private static final List<String> LANGUAGES = List.of("en", "de", "fr", "es", "it", "pt", "nl", "ru", "fi", "ar");
    private static final Pattern RULE_SETS = Pattern.compile(
            "%spellout-(numbering|(cardinal|ordinal)(-(masculine|feminine|neuter|r|n|s))?(-adjective)?)");

    /** Far more often an article, a person or an English word. */
    private static final Set<String> NOT_NUMBERS = Set.of(
            "un", "une", "una", "um", "uma", "ein", "eine", "einer", "eines", "einen", "een", "otto", "once", "elf");

    private static final Set<String> ORDINAL_ENDINGS = Set.of(
            "st", "nd", "rd", "th", "e", "er", "re", "ere", "eme", "o", "a", "te", "ter", "de", "ste", "й", "я", "е",
            "ый", "ой", "ая");
    private static final int MAX_DIGITS = 4;
    private static final Map<String, Numeral> WORDS = spellOut();

    enum Notation {
        /** 2 */
        DIGITS,
        /** 2nd */
        ORDINAL_DIGITS,
        /** two */
        WORD,
        /** second */
        ORDINAL_WORD
    }

    /** @param key a word, or adjacent words joined, as in "twentyone" */
    static @Nullable Numeral find(String key) {
        int digits = 0;
        while (digits < key.length() && key.charAt(digits) >= '0' && key.charAt(digits) <= '9') {
            digits++;
        }
        if (digits == 0) {
            return WORDS.get(key);
        }
        if (digits > MAX_DIGITS) {
            return null;
        }
        if (digits == key.length()) {
            return new Numeral(key, Notation.DIGITS, false);
        }
        return ORDINAL_ENDINGS.contains(key.substring(digits))
                ? new Numeral(key.substring(0, digits), Notation.ORDINAL_DIGITS, false)
                : null;
    }

    /** The term that a text with this number is indexed under. */
    String term() {
        return term(notation);
    }

    /** The terms of the other ways to write it. Bare digits may be an ordinal, as in "2. Liga" or "3 street". */
    List<String> alternatives() {
        return switch (notation) {
            case DIGITS -> List.of(term(Notation.WORD), term(Notation.ORDINAL_WORD), term(Notation.ORDINAL_DIGITS));
            case ORDINAL_DIGITS -> List.of(term(Notation.ORDINAL_WORD), term());
            case WORD -> List.of(digits);
            case ORDINAL_WORD ->
                english ? List.of(term(Notation.ORDINAL_DIGITS)) : List.of(term(Notation.ORDINAL_DIGITS), digits);
        };
    }

    /** Whether it can be taken for a number with no other word beside it. */
    boolean isUnambiguous() {
        return english || notation == Notation.DIGITS || notation == Notation.ORDINAL_DIGITS;
    }

    /** Typed text is folded to lower case, so no word or prefix is mistaken for these terms. */
    private String term(Notation written) {
        return switch (written) {
            case DIGITS -> digits;
            case ORDINAL_DIGITS -> "D" + digits;
            case WORD -> "N" + digits;
            case ORDINAL_WORD -> "O" + digits;
        };
    }

    private static Map<String, Numeral> spellOut() {
        int[] numbers = IntStream.concat(
                        IntStream.rangeClosed(0, 101), IntStream.of(200, 300, 400, 500, 600, 700, 800, 900, 1000, 1001))
                .toArray();
        Map<String, Numeral> words = new HashMap<>();
        for (String language : LANGUAGES) {
            RuleBasedNumberFormat format =
                    new RuleBasedNumberFormat(new ULocale(language), RuleBasedNumberFormat.SPELLOUT);
            for (String ruleSet : format.getRuleSetNames()) {
                if (!RULE_SETS.matcher(ruleSet).matches()) {
                    continue;
                }
                Notation notation = ruleSet.contains("ordinal") ? Notation.ORDINAL_WORD : Notation.WORD;
                for (int number : numbers) {
                    Numeral numeral = new Numeral(Integer.toString(number), notation, language.equals("en"));
                    String key = TypedText.keyOf(format.format(number, ruleSet)).replace(" ", "");
                    words.putIfAbsent(key, numeral);
                }
            }
        }
        words.keySet().removeAll(NOT_NUMBERS);
        return words;
    }
}
