package org.vicinity.search.understanding;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a reading besides its text. A cursor carries it, so that every page reads the text alike.
 *
 * @param ignored the positions, among the text's parts, of those that gave way
 */
public record ReadingOptions(
        List<String> languages, ReadingMode mode, @Nullable LocationPhrase location, Set<Integer> ignored) {
    static ReadingOptions of(List<String> languages) {
        return new ReadingOptions(languages, ReadingMode.NORMAL, null, Set.of());
    }
}
