package org.vicinity.search.engine;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/**
 * The time zones seen so far in each cell, so that a query need not name all the world's. A zone that is missing here
 * costs a few more candidates, never a result.
 */
@Component
final class KnownZones {
    private final Map<String, Set<String>> byCell = new ConcurrentHashMap<>();

    void learn(String cell, String zone) {
        byCell.computeIfAbsent(cell, any -> ConcurrentHashMap.newKeySet()).add(zone);
    }

    /** No cells means everywhere. */
    Set<String> in(Set<String> cells) {
        Set<String> zones = new HashSet<>();
        (cells.isEmpty() ? byCell.keySet() : cells).forEach(cell -> zones.addAll(byCell.getOrDefault(cell, Set.of())));
        return zones;
    }
}
