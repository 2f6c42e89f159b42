package org.vicinity.search.understanding;

import org.jspecify.annotations.Nullable;
import org.vicinity.vocabulary.WordRole;

/**
 * A word or phrase of the text, with its meaning.
 *
 * @param guessed whether the meaning is doubtful, so that the words are as likely to be a name
 * @param half its letters, if it is half of a compound
 */
record QuerySegment(
        WordRange words,
        WordMeaning meaning,
        boolean guessed,
        @Nullable String half) {
    QuerySegment(WordRange words, WordMeaning meaning, boolean guessed) {
        this(words, meaning, guessed, null);
    }

    static QuerySegment unknown(WordRange words) {
        return new QuerySegment(words, WordMeaning.NONE, false);
    }

    boolean isUnknown() {
        return meaning.equals(WordMeaning.NONE);
    }

    boolean mayBeName() {
        return guessed || isUnknown();
    }

    /** Whether it does nothing but ask. */
    boolean isAsking() {
        return !isUnknown() && !meaning.isSubject();
    }

    boolean is(WordRole role) {
        return meaning.is(role);
    }
}
