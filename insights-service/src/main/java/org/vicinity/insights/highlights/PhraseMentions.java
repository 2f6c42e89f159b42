package org.vicinity.insights.highlights;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.identity.ReviewId;
import org.vicinity.insights.highlights.persistence.ReviewTextQuery.ReviewText;
import org.vicinity.phrases.CandidatePhrase;

/** One phrase's first occurrence in each review that contains it, newest review first. */
record PhraseMentions(String key, Map<ReviewId, Mention> byReview) {
    record Mention(ReviewText review, CandidatePhrase phrase) {
        String spelling() {
            return review.text().substring(phrase.start(), phrase.end());
        }
    }

    /**
     * Finds the phrases that occur in at least {@code minReviews} reviews. A person has one review of a place, so
     * reviews count reviewers.
     */
    static List<PhraseMentions> collect(List<ReviewText> reviews, int minReviews) {
        Map<String, Map<ReviewId, Mention>> all = new HashMap<>();
        for (ReviewText review : reviews) {
            for (CandidatePhrase phrase : CandidatePhrase.extract(review.text())) {
                all.computeIfAbsent(phrase.key(), any -> new LinkedHashMap<>(2))
                        .putIfAbsent(review.id(), new Mention(review, phrase));
            }
        }
        return all.entrySet().stream()
                .filter(each -> each.getValue().size() >= minReviews)
                .map(each -> new PhraseMentions(each.getKey(), each.getValue()))
                .toList();
    }

    int count() {
        return byReview.size();
    }

    CandidatePhrase phrase() {
        return byReview.values().iterator().next().phrase();
    }

    boolean isPartOf(PhraseMentions longer) {
        return longer.key.length() > key.length()
                && longer.key.contains(key)
                && (" " + longer.key + " ").contains(" " + key + " ");
    }

    /** In how many reviews the two phrases overlap or are adjacent. */
    long countOverlaps(PhraseMentions other) {
        return byReview.values().stream()
                .filter(mine -> {
                    Mention theirs = other.byReview.get(mine.review().id());
                    return theirs != null
                            && mine.phrase().start() <= theirs.phrase().end() + 1
                            && theirs.phrase().start() <= mine.phrase().end() + 1;
                })
                .count();
    }

    /** Uses the phrase's most common spelling, and prefers a review that is not quoted yet. */
    Highlight toHighlight(Set<ReviewId> quoted) {
        Map<String, Long> spellings =
                byReview.values().stream().collect(Collectors.groupingBy(Mention::spelling, Collectors.counting()));
        Mention best = byReview.values().stream()
                .min(Comparator.comparing((Mention each) -> -spellings.getOrDefault(each.spelling(), 0L))
                        .thenComparing(each -> quoted.contains(each.review().id()))
                        .thenComparing(each -> -each.review().usefulCount()))
                .orElseThrow();
        return new Highlight(
                best.spelling(),
                count(),
                QuotationExtractor.around(
                        best.review().text(),
                        best.phrase().start(),
                        best.phrase().end()),
                best.review().id());
    }
}
