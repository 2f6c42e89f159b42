package org.vicinity.search.cells;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;

/** A set of ids with a bit set of their hashes, which rules out most other ids without reading them. */
final class HashFilteredIdSet {
    private static final int BITS = 1 << 16;

    private final Set<String> ids;
    private final BitSet hashes = new BitSet(BITS);

    HashFilteredIdSet(Set<String> ids) {
        this.ids = ids;
        ids.forEach(id -> hashes.set(id.hashCode() & (BITS - 1)));
    }

    HashFilteredIdSet without(Set<String> some) {
        return some.isEmpty()
                ? this
                : new HashFilteredIdSet(
                        ids.stream().filter(id -> !some.contains(id)).collect(Collectors.toSet()));
    }

    boolean mayContain(int hash) {
        return hashes.get(hash & (BITS - 1));
    }

    boolean contains(String id) {
        return ids.contains(id);
    }
}
