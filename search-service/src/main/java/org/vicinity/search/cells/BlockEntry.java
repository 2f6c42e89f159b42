package org.vicinity.search.cells;

import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;

/** A place to be added to a {@code PlaceBlock}, with the {@link BlockTermIndex} codes of its names and of all its terms. */
@SuppressWarnings("ArrayRecordComponent")
record BlockEntry(SearchCandidate place, long[] terms, long[] wholeNames, long[] hashedTerms) {
    static BlockEntry of(PlaceCard card) {
        PlaceTerms terms = new PlaceTerms(card);
        return new BlockEntry(
                CardInterner.candidate(card),
                BlockTermIndex.codes(terms.in(TermField.NAME)),
                BlockTermIndex.codes(terms.in(TermField.WHOLE_NAME)),
                BlockTermIndex.hashes(terms));
    }

    PlaceCard card() {
        return place.card();
    }

    long bytes() {
        return place.bytes() + (long) Long.BYTES * (terms.length + wholeNames.length + hashedTerms.length);
    }
}
