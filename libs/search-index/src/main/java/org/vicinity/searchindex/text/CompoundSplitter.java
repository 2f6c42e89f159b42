package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.lucene.analysis.CharArraySet;
import org.vicinity.vocabulary.VocabularyEntry;
import org.vicinity.vocabulary.VocabularyFiles;

/**
 * Splits a compound that ends in a known word: "Falkenbuchhandlung" into "falken" and "buchhandlung". Lucene's
 * decompounders give only the parts that their dictionary has, and the first part of a name is in no dictionary.
 */
final class CompoundSplitter {
    private static final int MIN_HEAD_LENGTH = 4;
    private static final int MIN_MODIFIER_LENGTH = 3;

    /** Short words end many others by chance, as the German "Oper" ends "Trooper". */
    private static final int MIN_COMPOUND_LENGTH = 8;

    private static final List<String> LINKING_LETTERS = List.of("s", "es", "n", "en", "e");

    private final CharArraySet categoryNames;
    private final CharArraySet commonHeads;
    private final int fingerprint;

    /** @param modifier with its linking letters */
    record Split(String modifier, String head) {}

    private static final class Standard {
        static final CompoundSplitter INSTANCE = new CompoundSplitter(Stemmers.compoundingLanguages().stream()
                .flatMap(language -> VocabularyFiles.words(language).stream())
                .filter(entry -> entry.kind() == VocabularyEntry.Kind.CATEGORY)
                .map(VocabularyEntry::phrase)
                .toList());
    }

    /** @param names the heads, beside those of {@code compound-heads.txt} */
    CompoundSplitter(Collection<String> names) {
        SortedSet<String> keys = new TreeSet<>();
        for (String name : names) {
            List<TextToken> words = TokenizedText.of(name).tokens();
            if (words.size() == 1 && words.get(0).plain().length() >= MIN_HEAD_LENGTH) {
                keys.add(words.get(0).plain());
                keys.add(words.get(0).spelledOut());
            }
        }
        List<String> common =
                List.of(String.join(" ", DataFiles.lines("compound-heads.txt")).split(" ", -1));
        categoryNames = new CharArraySet(keys, false);
        commonHeads = new CharArraySet(common, false);
        fingerprint = List.of(List.copyOf(keys), common).hashCode();
    }

    /** Knows the names of categories in the languages that write compounds as one word. */
    static CompoundSplitter standard() {
        return Standard.INSTANCE;
    }

    /** Differs between dictionaries. */
    int fingerprint() {
        return fingerprint;
    }

    /** Longest head first. */
    List<Split> splits(String key) {
        int length = key.length();
        if (length < 2 * MIN_MODIFIER_LENGTH || length > TextToken.MAX_WORD_LENGTH || key.charAt(0) > 'z') {
            return List.of();
        }
        List<Split> splits = new ArrayList<>(0);
        char[] letters = key.toCharArray();
        for (int at = MIN_MODIFIER_LENGTH; at <= length - MIN_MODIFIER_LENGTH; at++) {
            if (commonHeads.contains(letters, at, length - at)
                    || (length >= MIN_COMPOUND_LENGTH && categoryNames.contains(letters, at, length - at))) {
                splits.add(new Split(key.substring(0, at), key.substring(at)));
            }
        }
        return splits;
    }

    /** Adds the heads and the modifiers, and the parts of the first modifier, as in "Rat|haus|apotheke". */
    void addParts(String key, Set<String> terms) {
        List<Split> splits = splits(key);
        for (Split split : splits) {
            terms.add(split.head());
            addModifier(split.modifier(), terms);
        }
        if (!splits.isEmpty()) {
            String modifier = splits.get(0).modifier();
            addParts(modifier.endsWith("s") && splits(modifier).isEmpty() ? withoutLast(modifier, 1) : modifier, terms);
        }
    }

    /** Adds it with and without linking letters: "falken", "falke" and "falk". */
    static void addModifier(String modifier, Set<String> terms) {
        terms.add(modifier);
        for (String link : LINKING_LETTERS) {
            if (modifier.endsWith(link) && modifier.length() - link.length() > MIN_MODIFIER_LENGTH) {
                terms.add(withoutLast(modifier, link.length()));
            }
        }
    }

    private static String withoutLast(String word, int letters) {
        return word.substring(0, word.length() - letters);
    }
}
