package org.vicinity.search.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.searchindex.PlaceCard;

/**
 * A search as it was understood, with the matches for one page.
 *
 * @param reading null if there is no text
 */
record ResolvedSearch(
        SearchScope scope, @Nullable QueryReading reading, SearchQuery search, List<SearchMatch> matches) {
    /** What was searched for instead of the typed text. */
    @Nullable
    String correction() {
        return reading == null || reading.typed().equals(scope.request().text()) ? null : reading.typed();
    }

    /**
     * The text for the owners' figures. It is left out if words were ignored, since they could be anything, or if no
     * place would match without its reviews, since it would outlive their erasure.
     */
    @Nullable
    String recordedText() {
        boolean onlyInReviews = !matches.isEmpty() && matches.stream().allMatch(match -> needsReviews(match.card()));
        return reading == null || reading.ignoresWords() || onlyInReviews ? null : reading.typed();
    }

    private boolean needsReviews(PlaceCard card) {
        return !card.phrases().isEmpty() && search.textMatch(card.withoutPhrases()) == 0;
    }
}
