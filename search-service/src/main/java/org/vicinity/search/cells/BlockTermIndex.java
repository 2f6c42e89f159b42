package org.vicinity.search.cells;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.vicinity.activity.search.SplitMixHash;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;

/**
 * An inverted index of one {@code PlaceBlock}'s terms, in one sorted array. An entry is a term's code of 56 bits,
 * followed by the place's number. There are two kinds of code:
 *
 * <ul>
 *   <li>The first eight letters, at seven bits each, for lookups by prefix. Terms can share such a code, so what is
 *       found has to be checked.
 *   <li>A hash, for lookups of whole terms. With a million different terms cached, one in 70 billion lookups meets
 *       another term's hash, so what is found is taken as it is.
 * </ul>
 */
final class BlockTermIndex {
    private static final int MAX_LETTERS = 8;
    private static final int LETTER_BITS = 7;
    private static final long PLACE_MASK = PlaceBlock.MAX_PLACES - 1;

    private final long[] entries;

    /** Each place's position in its block, by its number in the entries. */
    private final byte[] positions;

    /** A range of entries, with both ends included. */
    record CodeRange(long first, long last) {
        static CodeRange of(String term) {
            long code = code(term);
            return new CodeRange(code, code | PLACE_MASK);
        }

        static CodeRange ofHashed(TermField field, String term) {
            long code = hash(field, term);
            return new CodeRange(code, code | PLACE_MASK);
        }

        /** @param prefix not empty */
        static CodeRange startingWith(String prefix) {
            long code = code(prefix);
            return new CodeRange(code, code | ~leadingMask(letters(prefix)));
        }
    }

    /** @param codes the term codes of each place */
    BlockTermIndex(List<long[]> codes) {
        entries = new long[codes.stream().mapToInt(each -> each.length).sum()];
        int next = 0;
        for (int place = 0; place < codes.size(); place++) {
            for (long code : codes.get(place)) {
                entries[next++] = code | place;
            }
        }
        Arrays.sort(entries);
        positions = new byte[codes.size()];
        for (int place = 0; place < positions.length; place++) {
            positions[place] = (byte) place;
        }
    }

    private BlockTermIndex(long[] entries, byte[] positions) {
        this.entries = entries;
        this.positions = positions;
    }

    BlockTermIndex reordered(BlockReorder reorder) {
        byte[] next = new byte[positions.length];
        for (int place = 0; place < next.length; place++) {
            next[place] = (byte) reorder.newPosition(Byte.toUnsignedInt(positions[place]));
        }
        return new BlockTermIndex(entries, next);
    }

    static long[] codes(Set<String> terms) {
        return terms.stream().mapToLong(BlockTermIndex::code).distinct().toArray();
    }

    static long[] hashes(PlaceTerms place) {
        return Stream.of(TermField.values())
                .flatMapToLong(field -> place.in(field).stream().mapToLong(term -> hash(field, term)))
                .toArray();
    }

    /** Recovers each place's codes, so that a block can be rebuilt without folding its names again. */
    long[][] codesByPlace(int places) {
        int[] counts = new int[places];
        for (long entry : entries) {
            counts[positionIn(entry)]++;
        }
        long[][] codes = new long[places][];
        Arrays.setAll(codes, place -> new long[counts[place]]);
        for (long entry : entries) {
            int place = positionIn(entry);
            codes[place][--counts[place]] = entry & ~PLACE_MASK;
        }
        return codes;
    }

    /** The places with a term in any of the ranges. */
    BitSet placesIn(List<CodeRange> ranges) {
        BitSet places = new BitSet(PlaceBlock.MAX_PLACES);
        for (CodeRange range : ranges) {
            int found = Arrays.binarySearch(entries, range.first());
            for (int i = found < 0 ? ~found : found; i < entries.length && entries[i] <= range.last(); i++) {
                places.set(positionIn(entries[i]));
            }
        }
        return places;
    }

    /** The places with a term that starts with the text, allowing one letter added, dropped, changed or swapped. */
    BitSet placesWithFuzzyPrefix(String text) {
        // One letter is left over for a term that has one more.
        int compared = Math.min(MAX_LETTERS - 1, letters(text));
        long typed = code(text);
        BitSet places = new BitSet(PlaceBlock.MAX_PLACES);
        for (long entry : entries) {
            int same = Long.numberOfLeadingZeros(typed ^ entry) / LETTER_BITS;
            if (same >= compared - 1
                    || isOneErrorAtTheStart(
                            typed << (same * LETTER_BITS), entry << (same * LETTER_BITS), compared - same)) {
                places.set(positionIn(entry));
            }
        }
        return places;
    }

    private int positionIn(long entry) {
        return Byte.toUnsignedInt(positions[(int) (entry & PLACE_MASK)]);
    }

    private static boolean isOneErrorAtTheStart(long typed, long term, int letters) {
        long typedRest = typed << LETTER_BITS;
        long termRest = term << LETTER_BITS;
        boolean swapped = haveSamePrefix(typed, termRest, 1)
                && haveSamePrefix(typedRest, term, 1)
                && haveSamePrefix(typedRest << LETTER_BITS, termRest << LETTER_BITS, letters - 2);
        return swapped
                || haveSamePrefix(typedRest, termRest, letters - 1)
                || haveSamePrefix(typedRest, term, letters - 1)
                || haveSamePrefix(typed, termRest, letters);
    }

    private static boolean haveSamePrefix(long one, long other, int letters) {
        return ((one ^ other) & leadingMask(letters)) == 0;
    }

    /** The mask for that many leading letters. */
    private static long leadingMask(int letters) {
        return ~(-1L >>> (letters * LETTER_BITS));
    }

    private static int letters(String text) {
        return Math.min(MAX_LETTERS, text.codePointCount(0, text.length()));
    }

    private static long hash(TermField field, String term) {
        long hash = SplitMixHash.of(field.indexField().hashCode());
        for (int i = 0; i < term.length(); i++) {
            hash = SplitMixHash.of(hash + term.charAt(i));
        }
        return hash & ~PLACE_MASK;
    }

    /** No letter is encoded as 0, which marks the term's end. */
    private static long code(String term) {
        long code = 0;
        for (int at = 0, letter = 1; at < term.length() && letter <= MAX_LETTERS; letter++) {
            int point = term.codePointAt(at);
            code |= (1L + point % ((1 << LETTER_BITS) - 1)) << (Long.SIZE - letter * LETTER_BITS);
            at += Character.charCount(point);
        }
        return code;
    }
}
