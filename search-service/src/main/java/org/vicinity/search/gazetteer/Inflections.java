package org.vicinity.search.gazetteer;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.vicinity.searchindex.LocationName;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.Stemmers;

/** Recognises a location's name in a grammatical case: "Kampissa", "на Тверской". */
final class Inflections {
    private static final int MIN_STEM = 3;
    private static final int MAX_CHANGED_LETTERS = 7;
    private static final Pattern CYRILLIC = Pattern.compile("\\p{IsCyrillic}");
    private static final Pattern SLAVIC_ENDING =
            Pattern.compile("(?<=...)(ого|его|ому|ему|ами|ями|[аяоеыиую][яйеюмх]|[аяоеыиуюьйії])$");
    private static final Pattern FINNISH_ENDING =
            Pattern.compile("(ss[aä]|st[aä]|ll[aäe]|lt[aä]|h[aeiouyäö]n|seen|(?<=([aeiouyäö]))\\2n|n)$");

    /** The last consonants of a Finnish word, weak in most cases and strong in the name itself. */
    private static final Map<String, String> FINNISH_STRONG_GRADES = Map.of(
            "ng", "nk", "mm", "mp", "nn", "nt", "ll", "lt", "rr", "rt", "d", "t", "p", "pp", "t", "tt", "k", "kk", "r",
            "rk");

    /** A stemmer for another language would only turn plurals into streets: "parks" is not Park Street. */
    private static final Set<String> STEMMED =
            Set.of("tr", "hu", "et", "lt", "lv", "el", "cs", "pl", "ro", "hr", "sr", "ar");

    private Inflections() {}

    /** What the base of any name that this may be a case of begins with. Empty if it cannot be inflected. */
    static Optional<String> fixedStart(LocationName typed, List<String> languages) {
        if (typed.base().length() <= MIN_STEM) {
            return Optional.empty();
        }
        String first = typed.words().get(0);
        boolean inflects = CYRILLIC.matcher(first).find()
                || languages.contains("fi")
                || languages.stream().anyMatch(STEMMED::contains);
        int length = Math.min(typed.base().length(), Math.max(MIN_STEM, first.length() - MAX_CHANGED_LETTERS));
        return inflects ? Optional.of(typed.base().substring(0, length)) : Optional.empty();
    }

    static boolean isCaseOf(LocationName typed, LocationName name, List<String> languages) {
        return typed.words().size() == name.words().size()
                && IntStream.range(0, typed.words().size())
                        .allMatch(
                                i -> isCaseOf(typed.words().get(i), name.words().get(i), languages));
    }

    private static boolean isCaseOf(String typed, String word, List<String> languages) {
        if (typed.equals(word)) {
            return true;
        }
        if (Math.abs(typed.length() - word.length()) > MAX_CHANGED_LETTERS
                || word.length() < MIN_STEM
                || !typed.regionMatches(0, word, 0, Math.max(1, word.length() - 4))) {
            return false;
        }
        if (CYRILLIC.matcher(word).find()) {
            return slavicStem(typed).equals(slavicStem(word));
        }
        return (languages.contains("fi") && isFinnishCaseOf(typed, word))
                || languages.stream()
                        .filter(STEMMED::contains)
                        .anyMatch(language -> stem(language, typed).equals(stem(language, word)));
    }

    private static String stem(String language, String word) {
        return Stemmers.stem(language, IndexTerms.wholeName(word));
    }

    /** Drops a vowel that comes and goes too, which a stemmer keeps: рынок, рынка. */
    private static String slavicStem(String word) {
        String stem = SLAVIC_ENDING.matcher(word.replace('ё', 'е')).replaceFirst("");
        return stem.endsWith("ок") || stem.endsWith("ец")
                ? stem.substring(0, stem.length() - 2) + stem.charAt(stem.length() - 1)
                : stem;
    }

    /** A stemmer does not undo the change of consonants, which most names have: Helsinki, Helsingissä. */
    private static boolean isFinnishCaseOf(String typed, String word) {
        Matcher ending = FINNISH_ENDING.matcher(typed);
        if (!ending.find() || ending.start() < MIN_STEM) {
            return false;
        }
        String stem = typed.substring(0, ending.start());
        String head = stem.substring(0, stem.length() - 1);
        char vowel = stem.charAt(stem.length() - 1);
        Set<String> heads = new HashSet<>(Set.of(head));
        FINNISH_STRONG_GRADES.forEach((weak, strong) -> {
            if (head.endsWith(weak)) {
                heads.add(head.substring(0, head.length() - weak.length()) + strong);
            }
        });
        String cut = head.substring(0, head.length() - 1);
        return heads.stream().anyMatch(each -> word.equals(each + vowel) || (vowel == 'e' && word.equals(each + 'i')))
                || word.equals(head)
                || word.equals(head + "k" + (vowel == 'e' ? 'i' : vowel))
                || (head.endsWith("ks") && word.equals(head.substring(0, head.length() - 2) + "s"))
                || (head.endsWith("s") && word.equals(cut + "nen"));
    }
}
