package org.vicinity.phrases;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.phrases.LanguageWordLists.WordRole;
import org.vicinity.phrases.ReviewToken.Gap;

/** A run of words within one clause that stands alone, and means the same out of context. */
public record CandidatePhrase(List<ReviewToken> words) {
    private static final int MAX_WORDS = 5;

    /**
     * Extracts all of a text's phrases. From a negation to the end of its clause, only phrases that begin with the
     * negation count.
     */
    public static List<CandidatePhrase> extract(String text) {
        return extract(ReviewToken.tokenize(text));
    }

    /** Like {@link #extract(String)}, for a text that is already split into words. */
    public static List<CandidatePhrase> extract(List<ReviewToken> words) {
        List<CandidatePhrase> phrases = new ArrayList<>();
        boolean negated = false;
        for (int from = 0; from < words.size(); from++) {
            ReviewToken first = words.get(from);
            negated &= !Negations.endsNegation(first);
            if (!negated && first.gap() != Gap.HYPHEN && (first.isContent() || first.role() == WordRole.NEGATION)) {
                addFrom(words, from, phrases);
            }
            negated |= first.role() == WordRole.NEGATION;
        }
        return phrases;
    }

    /** The joined stems, which are the same for every spelling of the phrase. */
    public String key() {
        return words.size() == 1
                ? words.get(0).stem()
                : words.stream().map(ReviewToken::stem).collect(Collectors.joining(" "));
    }

    /** The stems of its distinctive words, as opposed to common ones and fillers. */
    public Set<String> distinctiveStems() {
        return words.stream()
                .filter(token -> token.role() == WordRole.TELLING)
                .map(ReviewToken::stem)
                .collect(Collectors.toSet());
    }

    public int start() {
        return words.get(0).start();
    }

    public int end() {
        return words.get(words.size() - 1).end();
    }

    private static void addFrom(List<ReviewToken> words, int from, List<CandidatePhrase> phrases) {
        boolean negation = words.get(from).role() == WordRole.NEGATION;
        boolean distinctive = false;
        for (int last = from; last < Math.min(words.size(), from + MAX_WORDS); last++) {
            ReviewToken token = words.get(last);
            boolean hyphenated = token.gap() == Gap.HYPHEN || Negations.isFollowedBy(words, last, Gap.HYPHEN);
            boolean late = Negations.findLateNegation(words, last) >= 0;
            if (last > from
                    && (token.gap() == Gap.PAUSE
                            || (token.role() == WordRole.FILLER && !negation && !hyphenated && !late))) {
                return;
            }
            distinctive |= token.role() == WordRole.TELLING;
            boolean canEnd = token.isContent() || token.gap() == Gap.HYPHEN || token.role() == WordRole.LATE_NEGATION;
            if (distinctive && canEnd && !late && !Negations.isFollowedBy(words, last, Gap.HYPHEN)) {
                phrases.add(new CandidatePhrase(words.subList(from, last + 1)));
            }
        }
    }
}
