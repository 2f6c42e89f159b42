package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.GridSquare;
import org.vicinity.searchindex.PlaceCard;

/** All the places of one cell of the cache's grid, in {@code PlaceBlock}s. */
final class CachedCell implements CachedSquare {
    /**
     * Far more than an empty cell takes. It keeps the number of cached cells small enough to iterate over at each
     * refresh.
     */
    static final int MIN_BYTES = 16 * 1024;

    private final List<PlaceBlock> blocks;

    private CachedCell(List<PlaceBlock> blocks) {
        this.blocks = blocks;
    }

    static CachedCell of(List<BlockEntry> places) {
        return new CachedCell(PlaceBlock.of(places));
    }

    @Override
    public long bytes() {
        return Math.max(MIN_BYTES, blocks.stream().mapToLong(PlaceBlock::bytes).sum());
    }

    /** Rebuilds only the blocks that a place enters, leaves or is renamed in. */
    @Override
    public CachedCell withChanges(
            GridSquare square, HashFilteredIdSet changed, Map<CellId, List<PlaceCard>> updatedByCell) {
        List<PlaceCard> updatedCards = updatedByCell.getOrDefault((CellId) square, List.of());
        if (blocks.isEmpty()) {
            return updatedCards.isEmpty()
                    ? this
                    : of(updatedCards.stream().map(BlockEntry::of).toList());
        }
        List<PlaceBlock> patched = new ArrayList<>(blocks);
        Set<String> updatedInPlace = new HashSet<>();
        Map<Integer, List<BlockEntry>> additions = new HashMap<>();
        for (PlaceCard card : updatedCards) {
            int blockIndex = blockIndexFor(card);
            Optional<PlaceBlock> block = patched.get(blockIndex).withUpdatedCard(card);
            if (block.isPresent()) {
                patched.set(blockIndex, block.get());
                updatedInPlace.add(card.id());
            } else {
                additions.computeIfAbsent(blockIndex, any -> new ArrayList<>()).add(BlockEntry.of(card));
            }
        }
        HashFilteredIdSet outdated = changed.without(updatedInPlace);
        List<PlaceBlock> next = new ArrayList<>();
        for (int i = 0; i < patched.size(); i++) {
            PlaceBlock block = patched.get(i);
            if (additions.containsKey(i) || block.containsAny(outdated)) {
                List<BlockEntry> places = new ArrayList<>(block.entries());
                places.removeIf(place -> outdated.contains(place.card().id()));
                places.addAll(additions.getOrDefault(i, List.of()));
                next.addAll(PlaceBlock.of(places));
            } else {
                next.add(block);
            }
        }
        return next.equals(blocks) ? this : new CachedCell(next);
    }

    /** Visits the nearest block first, so that the list fills with good places and the distance bound shrinks early. */
    void accept(CellVisitor visitor) {
        long[] byDistance = new long[blocks.size()];
        int count = 0;
        for (int i = 0; i < blocks.size(); i++) {
            PlaceBlock block = blocks.get(i);
            if (mayQualify(visitor, block)) {
                byDistance[count++] = (long) block.centreDistanceM(visitor.origin()) << Integer.SIZE | i;
            }
        }
        Arrays.sort(byDistance, 0, count);
        for (int i = 0; i < count; i++) {
            PlaceBlock block = blocks.get((int) byDistance[i]);
            if (mayQualify(visitor, block)) {
                visitor.visit(block);
            }
        }
    }

    private static boolean mayQualify(CellVisitor visitor, PlaceBlock block) {
        return visitor.mayQualify(block.minDistanceM(visitor.origin()), block.logRating(0));
    }

    /**
     * The block that the place was in, so that new ratings do not reshuffle the blocks; for a new place, the nearest.
     */
    private int blockIndexFor(PlaceCard card) {
        EarthVector position = EarthVector.of(card.point());
        HashFilteredIdSet itself = new HashFilteredIdSet(Set.of(card.id()));
        int nearest = 0;
        for (int i = 0; i < blocks.size(); i++) {
            PlaceBlock block = blocks.get(i);
            if (block.minDistanceM(position) <= DistanceBound.TOLERANCE_M && block.containsAny(itself)) {
                return i;
            }
            if (block.centreDistanceM(position) < blocks.get(nearest).centreDistanceM(position)) {
                nearest = i;
            }
        }
        return nearest;
    }
}
