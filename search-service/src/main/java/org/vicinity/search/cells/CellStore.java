package org.vicinity.search.cells;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.search.engine.IndexChanges;
import org.vicinity.search.engine.IndexChanges.PlaceChange;
import org.vicinity.search.engine.IndexCheckpoint;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.searchindex.PlaceCard;

/**
 * Holds the cached cells and {@code RegionOccupancy} entries. Any thread may read them, and one thread keeps them up to
 * date with the index.
 */
@Component
final class CellStore {
    private final IndexChanges changes;
    private final Cache<GridSquare, CacheEntry> cells;

    /** Every change up to this checkpoint is in the cells, and is visible in the index. */
    private volatile @Nullable IndexCheckpoint checkpoint;

    private record CacheEntry(String routing, CachedSquare square) {}

    /** @param since the square has every change up to this checkpoint, and may have some later ones */
    record LoadedSquare(GridSquare id, CachedSquare square, IndexCheckpoint since) {}

    CellStore(IndexChanges changes, CellSettings settings) {
        this.changes = changes;
        this.cells = Caffeine.newBuilder()
                .maximumWeight(settings.maxBytes())
                .<GridSquare, CacheEntry>weigher((id, entry) -> Math.toIntExact(entry.square.bytes()))
                // Waking another thread would cost a search more than doing the cache's maintenance itself.
                .executor(Runnable::run)
                .build();
    }

    @Nullable
    CachedSquare find(GridSquare id) {
        CacheEntry entry = cells.getIfPresent(id);
        return entry == null ? null : entry.square;
    }

    Optional<IndexCheckpoint> checkpoint() {
        return Optional.ofNullable(checkpoint);
    }

    /**
     * Applies every write that the index has acknowledged, and adds the newly loaded squares. Those missed the changes
     * since their load began, so reading starts from there. If the index was replaced, or too much has changed, the
     * cache is cleared.
     */
    void catchUp(List<LoadedSquare> loaded) {
        IndexCheckpoint now = changes.readCheckpoint();
        IndexCheckpoint before = checkpoint;
        if (before == null || !now.follows(before)) {
            reset(now);
            return;
        }
        IndexCheckpoint from = before;
        Map<GridSquare, CacheEntry> updates = new HashMap<>();
        for (LoadedSquare each : loaded) {
            if (now.follows(each.since)) {
                from = from.min(each.since);
                updates.put(each.id, new CacheEntry(each.id.routing(), each.square));
            }
        }
        if (now.hasWritesAfter(from)) {
            if (now.hasWritesAfter(before)) {
                changes.refresh(now);
            }
            Map<GridSquare, CacheEntry> all = new HashMap<>(cells.asMap());
            all.putAll(updates);
            Set<String> routings =
                    all.values().stream().map(CacheEntry::routing).collect(Collectors.toSet());
            Optional<List<PlaceChange>> found = changes.between(from, now, routings);
            if (found.isEmpty()) {
                reset(now);
                return;
            }
            updates.putAll(applyChanges(all, found.get()));
        }
        cells.putAll(updates);
        checkpoint = now;
    }

    private void reset(IndexCheckpoint now) {
        cells.invalidateAll();
        changes.refresh(now);
        checkpoint = now;
    }

    private static Map<GridSquare, CacheEntry> applyChanges(Map<GridSquare, CacheEntry> all, List<PlaceChange> found) {
        Map<String, Set<String>> idsByRouting = new HashMap<>();
        found.forEach(change -> idsByRouting
                .computeIfAbsent(change.routing(), any -> new HashSet<>())
                .add(change.id()));
        Map<String, HashFilteredIdSet> changedByRouting = new HashMap<>();
        idsByRouting.forEach((routing, ids) -> changedByRouting.put(routing, new HashFilteredIdSet(ids)));
        Map<CellId, List<PlaceCard>> updatedByCell = found.stream()
                .flatMap(change -> Optional.ofNullable(change.card()).stream())
                .collect(Collectors.groupingBy(card -> CellId.of(card.point())));
        Map<GridSquare, CacheEntry> changed = new HashMap<>();
        all.forEach((id, entry) -> {
            HashFilteredIdSet ids = changedByRouting.get(entry.routing);
            CachedSquare next = ids == null ? entry.square : entry.square.withChanges(id, ids, updatedByCell);
            if (next != entry.square) {
                changed.put(id, new CacheEntry(entry.routing, next));
            }
        });
        return changed;
    }
}
