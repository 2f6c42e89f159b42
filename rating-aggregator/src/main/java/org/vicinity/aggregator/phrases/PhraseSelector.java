package org.vicinity.aggregator.phrases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.phrases.CandidatePhrase;
import org.vicinity.phrases.LanguageWordLists.WordRole;
import org.vicinity.phrases.ReviewToken;
import org.vicinity.store.review.ReviewPhraseTable;

/**
 * Selects what a place is known for: the phrases and words that several of its reviewers use. The result depends on the
 * texts alone, and not on their order.
 */
public final class PhraseSelector {
    /** Every search reads cards, and the cell cache holds them in memory. */
    static final int MAX_PHRASES = 40;

    static final int MAX_CHARS = 600;

    private static final int MAX_CANDIDATES = 400;

    /** A phrase is shown as a longer one that this fraction of its reviewers use. */
    private static final double ABSORPTION_THRESHOLD = 0.5;

    /** Rare words are longer than common ones, up to about this many letters. */
    private static final int RARE_WORD_LENGTH = 8;

    /** The uses of one phrase, at most one for each review. */
    private static final class PhraseUses {
        private final CandidatePhrase phrase;
        private final String paddedKey;
        private final List<String> spellings = new ArrayList<>(2);

        PhraseUses(CandidatePhrase phrase, String key) {
            this.phrase = phrase;
            this.paddedKey = " " + key + " ";
        }

        int reviewers() {
            return spellings.size();
        }

        boolean isPartOf(PhraseUses longer) {
            return longer.paddedKey.length() > paddedKey.length() && longer.paddedKey.contains(paddedKey);
        }

        /** The most common spelling, and of equals the one in lower case. */
        String spelling() {
            Map<String, Integer> counts = new HashMap<>();
            spellings.forEach(each -> counts.merge(each, 1, Integer::sum));
            return Collections.max(
                            counts.entrySet(),
                            Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                    .getKey();
        }
    }

    private record ScoredPhrase(PhraseUses uses, double score) {}

    private PhraseSelector() {}

    /**
     * Returns the phrases as reviewers spell them, the most particular first.
     *
     * @param texts each by a different reviewer
     */
    public static List<String> select(List<String> texts) {
        if (texts.size() < ReviewPhraseTable.MIN_REVIEWERS) {
            return List.of();
        }
        PersonalDetailDetector personal = new PersonalDetailDetector();
        Map<String, PhraseUses> all = new HashMap<>();
        texts.stream().sorted().forEach(text -> collect(PersonalDetailDetector.withoutContacts(text), personal, all));
        List<PhraseUses> candidates = all.values().stream()
                .filter(uses -> uses.reviewers() >= ReviewPhraseTable.MIN_REVIEWERS)
                .filter(uses -> !personal.mayNameAPerson(uses.phrase))
                .map(uses -> new ScoredPhrase(uses, score(uses)))
                .sorted(Comparator.comparingDouble(ScoredPhrase::score)
                        .reversed()
                        .thenComparing(each -> each.uses().paddedKey))
                .limit(MAX_CANDIDATES)
                .map(ScoredPhrase::uses)
                .toList();
        return choose(candidates).stream().map(PhraseUses::spelling).toList();
    }

    private static void collect(String text, PersonalDetailDetector personal, Map<String, PhraseUses> all) {
        List<ReviewToken> words = ReviewToken.tokenize(text);
        personal.observe(text, words);
        Set<Integer> denied = deniedWordEnds(words);
        Set<String> seen = new HashSet<>();
        for (CandidatePhrase phrase : CandidatePhrase.extract(words)) {
            String key = phrase.key();
            if (!denied.contains(phrase.end()) && !hasNegation(phrase) && seen.add(key)) {
                all.computeIfAbsent(key, any -> new PhraseUses(phrase, key))
                        .spellings
                        .add(text.substring(phrase.start(), phrase.end()));
            }
        }
    }

    private static boolean hasNegation(CandidatePhrase phrase) {
        for (ReviewToken word : phrase.words()) {
            if (word.role() == WordRole.NEGATION || word.role() == WordRole.LATE_NEGATION) {
                return true;
            }
        }
        return false;
    }

    /** Where the words end that a negation follows, as in "the wifi doesn't work" and "parking is not available". */
    private static Set<Integer> deniedWordEnds(List<ReviewToken> words) {
        Set<Integer> ends = new HashSet<>();
        for (int i = 1; i < words.size(); i++) {
            if (words.get(i).role() != WordRole.NEGATION || words.get(i).gap() == ReviewToken.Gap.PAUSE) {
                continue;
            }
            int subject = i - 1;
            if (subject > 0 && isAuxiliary(words.get(subject))) {
                subject--;
            }
            for (; subject >= 0 && words.get(subject).role() == WordRole.TELLING; subject--) {
                ends.add(words.get(subject).end());
                if (words.get(subject).gap() == ReviewToken.Gap.PAUSE) {
                    break;
                }
            }
        }
        return ends;
    }

    private static boolean isAuxiliary(ReviewToken word) {
        return word.role() == WordRole.FILLER
                && word.gap() != ReviewToken.Gap.PAUSE
                && !word.stem().equals("but");
    }

    /**
     * Grows slowly with the reviewers, so that a dish which a few name outranks a short word that many use. There is no
     * comparison with other places, since then their reviews would change this place's phrases.
     */
    private static double score(PhraseUses uses) {
        int letters = uses.phrase.distinctiveStems().stream()
                // A Chinese character or a Korean syllable says as much as about three letters.
                .mapToInt(stem -> Math.min(RARE_WORD_LENGTH, stem.length() * (stem.charAt(0) >= 0x2e80 ? 3 : 1)))
                .sum();
        return (1 + StrictMath.log(uses.reviewers())) * Math.min(letters, 3 * RARE_WORD_LENGTH / 2);
    }

    /** Takes each phrase that brings a new word, while there is room. */
    private static List<PhraseUses> choose(List<PhraseUses> candidates) {
        List<PhraseUses> chosen = new ArrayList<>();
        Set<String> covered = new HashSet<>();
        int chars = 0;
        for (PhraseUses candidate : candidates) {
            if (covered.containsAll(candidate.phrase.distinctiveStems())) {
                continue;
            }
            PhraseUses next = longestForm(candidate, candidates);
            List<PhraseUses> replaced =
                    chosen.stream().filter(earlier -> earlier.isPartOf(next)).toList();
            int added = next.spelling().length()
                    - replaced.stream()
                            .mapToInt(each -> each.spelling().length())
                            .sum();
            if (chars + added <= MAX_CHARS && chosen.size() - replaced.size() < MAX_PHRASES) {
                chosen.removeAll(replaced);
                chosen.add(next);
                covered.addAll(next.phrase.distinctiveStems());
                chars += added;
            }
        }
        return chosen;
    }

    private static PhraseUses longestForm(PhraseUses shorter, List<PhraseUses> candidates) {
        PhraseUses longest = shorter;
        for (PhraseUses other : candidates) {
            if (other.reviewers() >= ABSORPTION_THRESHOLD * shorter.reviewers() && longest.isPartOf(other)) {
                longest = other;
            }
        }
        return longest;
    }
}
