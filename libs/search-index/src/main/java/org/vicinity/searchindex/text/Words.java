package org.vicinity.searchindex.text;

import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A text cut into words. */
record Words(List<Word> list) {
    /** The most neighbours that may be written as one word. */
    static final int MAX_JOINED = 4;

    private static final Normalizer2 CASE_AND_WIDTH = Normalizer2.getNFKCCasefoldInstance();
    private static final Pattern APOSTROPHES = Pattern.compile("[’‘´`ʼʻ′＇]");
    private static final String UNSPACED =
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー\\p{IsHangul}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}]";
    private static final String LETTER = "[\\p{L}\\p{M}\\p{N}&&[^" + UNSPACED + "]]";
    private static final Pattern WORD = Pattern.compile("(" + UNSPACED + "+)|" + LETTER + "+(?:'" + LETTER + "+)*");

    static Words of(String text) {
        // Apostrophes go first, because normalising turns an acute accent that stands for one into a space.
        String folded = CASE_AND_WIDTH
                .normalize(APOSTROPHES.matcher(text).replaceAll("'"))
                .replace("&", " and ");
        List<Word> words = new ArrayList<>();
        Matcher found = WORD.matcher(folded);
        while (found.find()) {
            boolean unspaced = found.group(1) != null;
            words.add(new Word(unspaced ? inHiragana(found.group()) : found.group(), unspaced));
        }
        if (words.isEmpty()) {
            // Signs alone are still a name, and still a filter.
            words.add(new Word(folded.strip(), true));
        }
        return new Words(words);
    }

    /** All of them, if they are all minor. */
    Words withoutMinor() {
        List<Word> major = list.stream().filter(word -> !word.isMinor()).toList();
        return major.isEmpty() ? this : new Words(major);
    }

    List<List<String>> spellings() {
        return list.stream().map(Word::spellings).toList();
    }

    /** The same for two texts that differ only in what is folded away, or in their spacing. */
    String asOneWord() {
        return withoutMinor().spellings().stream().map(word -> word.get(0)).collect(Collectors.joining());
    }

    /** The ways to write some neighbouring words, given by their spellings, as one. */
    static Set<String> joined(List<List<String>> neighbours) {
        Set<String> forms = new LinkedHashSet<>();
        IntStream.range(0, Word.SPELLINGS)
                .mapToObj(i -> neighbours.stream().map(word -> word.get(i)).collect(Collectors.joining()))
                .forEach(spelling -> forms.addAll(Word.withSingular(spelling)));
        return forms;
    }

    /** Every run of that many characters. */
    static List<String> runs(String text, int length) {
        int[] points = text.codePoints().toArray();
        return IntStream.rangeClosed(0, points.length - length)
                .mapToObj(from -> new String(points, from, length))
                .toList();
    }

    private static String inHiragana(String text) {
        StringBuilder folded = new StringBuilder();
        text.codePoints().forEach(c -> folded.appendCodePoint(c >= 'ァ' && c <= 'ヶ' ? c - 'ァ' + 'ぁ' : c));
        return folded.toString();
    }
}
