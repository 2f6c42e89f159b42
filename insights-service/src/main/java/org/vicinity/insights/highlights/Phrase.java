package org.vicinity.insights.highlights;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.insights.highlights.Language.Part;
import org.vicinity.insights.highlights.Word.Gap;

/** A run of words within one clause that can stand by itself, and says there what it says alone. */
record Phrase(List<Word> words) {
    private static final int MOST_WORDS = 5;

    /** Japanese and Korean negate after a particle or an ending. */
    private static final int LATE_REACH_WORDS = 3;

    /** From a negation to the end of its clause, the only phrases are those that begin with it. */
    static List<Phrase> allOf(String text) {
        List<Word> words = Word.allOf(text);
        List<Phrase> phrases = new ArrayList<>();
        boolean negated = false;
        for (int from = 0; from < words.size(); from++) {
            Word first = words.get(from);
            negated &= first.gap() != Gap.PAUSE && !first.stem().equals("but");
            if (!negated && first.gap() != Gap.HYPHEN && (isContent(first) || first.part() == Part.NEGATION)) {
                addFrom(words, from, phrases);
            }
            negated |= first.part() == Part.NEGATION;
        }
        return phrases;
    }

    /** The same for every way of writing it. */
    String key() {
        return words.size() == 1
                ? words.get(0).stem()
                : words.stream().map(Word::stem).collect(Collectors.joining(" "));
    }

    /** The stems that make it more than a commonplace. */
    Set<String> telling() {
        return words.stream()
                .filter(word -> word.part() == Part.TELLING)
                .map(Word::stem)
                .collect(Collectors.toSet());
    }

    int start() {
        return words.get(0).start();
    }

    int end() {
        return words.get(words.size() - 1).end();
    }

    private static void addFrom(List<Word> words, int from, List<Phrase> phrases) {
        boolean negation = words.get(from).part() == Part.NEGATION;
        boolean telling = false;
        for (int last = from; last < Math.min(words.size(), from + MOST_WORDS); last++) {
            Word word = words.get(last);
            boolean hyphenated = word.gap() == Gap.HYPHEN || isFollowedBy(words, last, Gap.HYPHEN);
            boolean late = lateNegationAfter(words, last);
            if (last > from
                    && (word.gap() == Gap.PAUSE || (word.part() == Part.FILLER && !negation && !hyphenated && !late))) {
                return;
            }
            telling |= word.part() == Part.TELLING;
            boolean ends = isContent(word) || word.gap() == Gap.HYPHEN || word.part() == Part.LATE_NEGATION;
            if (telling && ends && !late && !isFollowedBy(words, last, Gap.HYPHEN)) {
                phrases.add(new Phrase(words.subList(from, last + 1)));
            }
        }
    }

    private static boolean lateNegationAfter(List<Word> words, int at) {
        for (int i = at; i < at + LATE_REACH_WORDS && isFollowedBy(words, i, Gap.SPACE); i++) {
            Word next = words.get(i + 1);
            if (next.part() == Part.LATE_NEGATION) {
                return true;
            }
            if (isContent(next) || next.stem().charAt(0) < 0x250) {
                return false;
            }
        }
        return false;
    }

    private static boolean isFollowedBy(List<Word> words, int at, Gap gap) {
        return at + 1 < words.size() && words.get(at + 1).gap() == gap;
    }

    private static boolean isContent(Word word) {
        return word.part() == Part.TELLING || word.part() == Part.COMMONPLACE;
    }
}
