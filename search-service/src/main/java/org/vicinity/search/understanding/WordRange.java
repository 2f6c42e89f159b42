package org.vicinity.search.understanding;

/** Words of a {@code TypedText}, including the one at {@code from} but not the one at {@code until}. */
public record WordRange(int from, int until) {
    int size() {
        return until - from;
    }

    boolean overlaps(WordRange other) {
        return from < other.until && other.from < until;
    }

    WordRange through(WordRange other) {
        return new WordRange(Math.min(from, other.from), Math.max(until, other.until));
    }
}
