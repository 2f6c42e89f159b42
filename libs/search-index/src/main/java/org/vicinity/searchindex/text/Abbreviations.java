package org.vicinity.searchindex.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The abbreviations of {@code abbreviations.txt}. They are expanded in the query and not in the index, so that "saint"
 * finds "St." without finding "Street".
 */
final class Abbreviations {
    static final List<String> LINES = DataFiles.lines("abbreviations.txt");

    private static final int MIN_LETTERS_BEFORE_ENDING = 3;
    private static final Map<String, Set<String>> ALTERNATIVES = new HashMap<>();
    private static final Map<String, String> CANONICAL = new HashMap<>();
    private static final List<Ending> ENDINGS = new ArrayList<>();

    private record Ending(String abbreviated, String full) {}

    static {
        for (String line : LINES) {
            String[] sides = line.split(" = ", 2);
            List<String> abbreviations = keys(sides[0]);
            List<String> words = keys(sides[1]);
            if (line.startsWith("-")) {
                words.forEach(word -> ENDINGS.add(new Ending(abbreviations.get(0), word)));
            } else {
                add(abbreviations, words);
            }
        }
    }

    private Abbreviations() {}

    /** What an abbreviation stands for, or how a word is abbreviated. Empty for most words. */
    static Set<String> alternatives(String key) {
        Set<String> found = ALTERNATIVES.getOrDefault(key, Set.of());
        for (Ending ending : ENDINGS) {
            if (hasEnding(key, ending.full())) {
                found = with(found, replaceEnding(key, ending.full(), ending.abbreviated()));
            } else if (hasEnding(key, ending.abbreviated())) {
                found = with(found, replaceEnding(key, ending.abbreviated(), ending.full()));
            }
        }
        return found;
    }

    /** One form for a word and its abbreviations. That of "&" in any language is "and". */
    static String canonical(String key) {
        for (Ending ending : ENDINGS) {
            if (hasEnding(key, ending.full())) {
                return replaceEnding(key, ending.full(), ending.abbreviated());
            }
        }
        return CANONICAL.getOrDefault(key, key);
    }

    private static void add(List<String> abbreviations, List<String> words) {
        for (String abbreviation : abbreviations) {
            alternativesOf(abbreviation).addAll(abbreviations);
            alternativesOf(abbreviation).addAll(words);
        }
        words.forEach(word -> alternativesOf(word).addAll(abbreviations));
        String first = abbreviations.get(0);
        if (first.length() > 1) {
            abbreviations.forEach(abbreviation -> CANONICAL.putIfAbsent(abbreviation, first));
            words.forEach(word -> CANONICAL.putIfAbsent(word, first));
        }
    }

    private static Set<String> alternativesOf(String key) {
        return ALTERNATIVES.computeIfAbsent(key, unused -> new LinkedHashSet<>());
    }

    private static List<String> keys(String words) {
        return Arrays.stream(words.split(" ", -1)).map(TypedText::keyOf).toList();
    }

    private static boolean hasEnding(String key, String ending) {
        return key.length() >= ending.length() + MIN_LETTERS_BEFORE_ENDING && key.endsWith(ending);
    }

    private static String replaceEnding(String key, String ending, String with) {
        return key.substring(0, key.length() - ending.length()) + with;
    }

    private static Set<String> with(Set<String> words, String another) {
        Set<String> all = new LinkedHashSet<>(words);
        all.add(another);
        return all;
    }
}
