package org.vicinity.search.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.SearchQuery;
import org.vicinity.search.understanding.QueryReading;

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

    /** The text for the owners' figures. One with ignored words is left out, since they could be anything. */
    @Nullable
    String recordedText() {
        return reading == null || reading.ignoresWords() ? null : reading.typed();
    }
}
