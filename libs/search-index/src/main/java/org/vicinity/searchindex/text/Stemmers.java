package org.vicinity.searchindex.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.ar.ArabicStemmer;
import org.apache.lucene.analysis.bg.BulgarianStemmer;
import org.apache.lucene.analysis.de.GermanLightStemmer;
import org.apache.lucene.analysis.el.GreekStemmer;
import org.apache.lucene.analysis.fa.PersianStemmer;
import org.apache.lucene.analysis.hi.HindiStemmer;
import org.apache.lucene.analysis.hu.HungarianLightStemmer;
import org.apache.lucene.analysis.lv.LatvianStemmer;
import org.apache.lucene.analysis.no.NorwegianLightStemmer;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.CatalanStemmer;
import org.tartarus.snowball.ext.DanishStemmer;
import org.tartarus.snowball.ext.DutchStemmer;
import org.tartarus.snowball.ext.EstonianStemmer;
import org.tartarus.snowball.ext.FinnishStemmer;
import org.tartarus.snowball.ext.IndonesianStemmer;
import org.tartarus.snowball.ext.LithuanianStemmer;
import org.tartarus.snowball.ext.RomanianStemmer;
import org.tartarus.snowball.ext.RussianStemmer;
import org.tartarus.snowball.ext.SerbianStemmer;
import org.tartarus.snowball.ext.SwedishStemmer;

/** Reduces the inflections of a word to one stem. It works on the keys of {@link TypedWord}s, and is thread-safe. */
public final class Stemmers {
    private static final int MIN_STEM_LENGTH = 3;
    private static final Set<String> COMPOUNDING =
            Set.of("de", "nl", "sv", "da", "no", "nb", "nn", "fi", "et", "hu", "is", "af");
    private static final Map<String, UnaryOperator<String>> BY_LANGUAGE = stemmers();

    /** Lucene's light stemmers change the letters in place, and return the new length. */
    private interface LightStemmer {
        int stem(char[] letters, int length);
    }

    private record Ending(String letters, String replacement) {}

    private Stemmers() {}

    /**
     * The key itself if the language has no stemmer.
     *
     * @param language a code such as {@code pt} or {@code pt-BR}
     */
    public static String stem(String language, String key) {
        UnaryOperator<String> stemmer = BY_LANGUAGE.get(withoutRegion(language));
        if (stemmer == null || key.length() <= MIN_STEM_LENGTH || key.length() > TextToken.MAX_WORD_LENGTH) {
            return key;
        }
        String stem = stemmer.apply(key);
        return stem.length() < 2 ? key : stem;
    }

    /** Whether the language writes compounds as one word. */
    public static boolean compounds(String language) {
        return COMPOUNDING.contains(withoutRegion(language));
    }

    static Set<String> compoundingLanguages() {
        return COMPOUNDING;
    }

    /**
     * A stem for a word whose language is unknown. The script picks the stemmer. In Latin letters, a word loses what
     * marks the plural in most of Europe: an s, then "en" or a vowel.
     */
    static String stemAnyLanguage(String key) {
        if (key.length() <= MIN_STEM_LENGTH || Character.isDigit(key.charAt(0))) {
            return key;
        }
        return switch (Character.UnicodeScript.of(key.charAt(0))) {
            case CYRILLIC -> stem("ru", key);
            case ARABIC -> stem("ar", key);
            case GREEK -> stem("el", key);
            case DEVANAGARI -> stem("hi", key);
            default -> withoutVowelEnding(englishSingular(key));
        };
    }

    private static String withoutVowelEnding(String word) {
        int length = word.length();
        if (length >= 6 && word.endsWith("en")) {
            return word.substring(0, length - 2);
        }
        if (length >= 6 && word.endsWith("eln")) {
            return word.substring(0, length - 1);
        }
        return length >= 5 && "aeiouy".indexOf(word.charAt(length - 1)) >= 0 ? word.substring(0, length - 1) : word;
    }

    /**
     * Lucene's English stemmers either take "parking" for "park" or leave "churches" and "church" apart. A word in
     * "ie" ends in y here, as its plural does.
     */
    private static String englishSingular(String word) {
        int length = word.length();
        if (length > 4 && (word.endsWith("ies") || word.endsWith("ie"))) {
            return word.substring(0, word.lastIndexOf('i')) + "y";
        }
        String bare = word.endsWith("s") && !word.endsWith("ss") ? word.substring(0, length - 1) : word;
        boolean linkingE = bare.length() > 3
                && (bare.endsWith("che")
                        || bare.endsWith("she")
                        || bare.endsWith("sse")
                        || bare.endsWith("xe")
                        || (bare.length() > 5 && bare.endsWith("oe")));
        return linkingE ? bare.substring(0, bare.length() - 1) : bare;
    }

    private static String withoutRegion(String language) {
        int region = Math.max(language.indexOf('-'), language.indexOf('_'));
        return region < 0 ? language : language.substring(0, region);
    }

    private static Map<String, UnaryOperator<String>> stemmers() {
        Map<String, UnaryOperator<String>> all = new HashMap<>();
        all.put("en", Stemmers::englishSingular);
        all.put("ar", light(new ArabicStemmer()::stem));
        all.put("bg", light(new BulgarianStemmer()::stem));
        all.put("de", light(new GermanLightStemmer()::stem));
        all.put("el", light(new GreekStemmer()::stem));
        all.put("fa", light(new PersianStemmer()::stem));
        all.put("hi", light(new HindiStemmer()::stem));
        all.put("hu", light(new HungarianLightStemmer()::stem));
        all.put("lv", light(new LatvianStemmer()::stem));
        for (String norwegian : List.of("no", "nb", "nn")) {
            all.put(norwegian, light(new NorwegianLightStemmer(NorwegianLightStemmer.BOKMAAL)::stem));
        }
        all.put("ca", snowball(CatalanStemmer::new));
        all.put("da", snowball(DanishStemmer::new));
        all.put("et", snowball(EstonianStemmer::new));
        all.put("fi", snowball(FinnishStemmer::new));
        all.put("id", snowball(IndonesianStemmer::new));
        all.put("lt", snowball(LithuanianStemmer::new));
        all.put("nl", snowball(DutchStemmer::new));
        all.put("ro", snowball(RomanianStemmer::new));
        all.put("ru", snowball(RussianStemmer::new));
        all.put("sv", snowball(SwedishStemmer::new));
        for (String serboCroatian : List.of("sr", "hr", "bs")) {
            all.put(serboCroatian, snowball(SerbianStemmer::new));
        }
        for (String line : DataFiles.lines("endings.txt")) {
            String[] columns = line.split(": ", 3);
            UnaryOperator<String> step = withoutEnding(Integer.parseInt(columns[1]), columns[2]);
            for (String language : columns[0].split(" ", -1)) {
                all.merge(language, step, (first, next) -> word -> next.apply(first.apply(word)));
            }
        }
        return Map.copyOf(all);
    }

    private static UnaryOperator<String> light(LightStemmer stemmer) {
        return word -> {
            // Some rules write an ending that is longer than the one they remove.
            char[] letters = Arrays.copyOf(word.toCharArray(), word.length() + 4);
            return new String(letters, 0, stemmer.stem(letters, word.length()));
        };
    }

    /** A Snowball stemmer has state, and is cheap to make. */
    private static UnaryOperator<String> snowball(Supplier<SnowballStemmer> stemmers) {
        return word -> {
            SnowballStemmer stemmer = stemmers.get();
            stemmer.setCurrent(word);
            stemmer.stem();
            return stemmer.getCurrent();
        };
    }

    private static UnaryOperator<String> withoutEnding(int minLength, String rules) {
        List<Ending> endings = Arrays.stream(rules.split(" ", -1))
                .map(rule -> rule.split(">", 2))
                .map(rule -> new Ending(rule[0], rule.length == 1 ? "" : rule[1]))
                .sorted(Comparator.comparingInt(ending -> -ending.letters().length()))
                .toList();
        return word -> {
            for (Ending ending : endings) {
                int kept = word.length() - ending.letters().length();
                if (kept + ending.replacement().length() >= minLength && word.endsWith(ending.letters())) {
                    return word.substring(0, kept).concat(ending.replacement());
                }
            }
            return word;
        };
    }
}
