package org.vicinity.phrases;

import java.util.List;
import java.util.regex.Pattern;
import org.vicinity.phrases.LanguageWordLists.WordRole;
import org.vicinity.phrases.ReviewToken.Gap;

/** Finds the words that a text denies, such as the "wifi" of "No wifi, sorry". */
public final class Negations {
    /** Japanese and Korean negate after a particle or an ending. */
    private static final int LATE_NEGATION_LOOKAHEAD = 3;

    /** "Zero waste", and compounds that only begin with a negation, such as 无线 for wireless. */
    private static final Pattern NOT_A_DENIAL = Pattern.compile("zero|[不没沒无未][^有是能可].*");

    private Negations() {}

    /**
     * The text with spaces in place of what it denies. "Non-stop" and "gluten free" are kept, since people search for
     * them as they stand.
     */
    public static String blankDenied(String text) {
        List<ReviewToken> words = ReviewToken.tokenize(text);
        StringBuilder kept = new StringBuilder(text);
        boolean negated = false;
        for (int i = 0; i < words.size(); i++) {
            ReviewToken word = words.get(i);
            negated = (negated && !endsDenial(words, i)) || beginsDenial(words, i);
            int late = findLateNegation(words, endOfCompound(words, i));
            if (negated || (late >= 0 && !isLatin(words.get(late)))) {
                kept.replace(word.start(), word.end(), " ".repeat(word.end() - word.start()));
            }
        }
        return kept.toString();
    }

    /** Changes whenever the word lists do. */
    public static int version() {
        return LanguageWordLists.lines().hashCode();
    }

    /** A negation reaches to the end of its clause. */
    static boolean endsNegation(ReviewToken word) {
        return word.gap() == Gap.PAUSE || word.stem().equals("but");
    }

    /** The position of a later word that negates this one, or -1. */
    static int findLateNegation(List<ReviewToken> words, int at) {
        for (int i = at; i < at + LATE_NEGATION_LOOKAHEAD && isFollowedBy(words, i, Gap.SPACE); i++) {
            ReviewToken next = words.get(i + 1);
            if (next.role() == WordRole.LATE_NEGATION) {
                return i + 1;
            }
            if (next.isContent() || isLatin(next)) {
                return -1;
            }
        }
        return -1;
    }

    static boolean isFollowedBy(List<ReviewToken> words, int at, Gap gap) {
        return at + 1 < words.size() && words.get(at + 1).gap() == gap;
    }

    private static boolean beginsDenial(List<ReviewToken> words, int at) {
        ReviewToken word = words.get(at);
        return word.role() == WordRole.NEGATION
                && !NOT_A_DENIAL.matcher(word.stem()).matches()
                && !isFollowedBy(words, at, Gap.HYPHEN);
    }

    /** Sooner than in a review, since a lost word cannot be searched for: "No wifi and good coffee", "Not only pizza". */
    private static boolean endsDenial(List<ReviewToken> words, int at) {
        ReviewToken word = words.get(at);
        return endsNegation(word)
                || word.role() == WordRole.LATE_NEGATION
                || (word.role() == WordRole.LINK && words.get(at - 1).isContent());
    }

    /** Japanese writes a compound without spaces, and the dictionary splits it. */
    private static int endOfCompound(List<ReviewToken> words, int from) {
        int last = from;
        while (last + 1 < words.size()
                && words.get(last).isContent()
                && words.get(last + 1).isContent()
                && words.get(last).end() == words.get(last + 1).start()) {
            last++;
        }
        return last;
    }

    private static boolean isLatin(ReviewToken word) {
        return word.stem().charAt(0) < 0x250;
    }
}
