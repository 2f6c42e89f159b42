package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.search.rules.CellId;
import org.vicinity.search.rules.Square;
import org.vicinity.searchindex.Card;

/** Every place of one square of the grid. */
final class Cell implements Holding {
    /** Far more than an empty cell takes. It keeps their number small enough to go through for each round of changes. */
    static final int LEAST_BYTES = 16 * 1024;

    private final List<Block> blocks;

    private Cell(List<Block> blocks) {
        this.blocks = blocks;
    }

    static Cell of(List<Entry> places) {
        return new Cell(Block.of(places));
    }

    @Override
    public long bytes() {
        return Math.max(LEAST_BYTES, blocks.stream().mapToLong(Block::bytes).sum());
    }

    /** Builds anew just the blocks that change. */
    @Override
    public Cell after(Square square, Ids changed, Map<CellId, List<Card>> arrivalsByCell) {
        List<Card> arrivals = arrivalsByCell.getOrDefault((CellId) square, List.of());
        Map<Block, List<Entry>> additions = new HashMap<>();
        for (Card card : arrivals) {
            if (blocks.isEmpty()) {
                return of(arrivals.stream().map(Entry::of).toList());
            }
            additions.computeIfAbsent(homeOf(card), any -> new ArrayList<>()).add(Entry.of(card));
        }
        List<Block> next = new ArrayList<>();
        for (Block block : blocks) {
            if (additions.containsKey(block) || block.holdsAny(changed)) {
                List<Entry> places = new ArrayList<>(block.entries());
                places.removeIf(place -> changed.holds(place.card().id()));
                places.addAll(additions.getOrDefault(block, List.of()));
                next.addAll(Block.of(places));
            } else {
                next.add(block);
            }
        }
        return next.equals(blocks) ? this : new Cell(next);
    }

    /** Nearest block first, so that the list fills with good places and the reach shrinks early. */
    void showTo(Seeker seeker) {
        long[] byDistance = new long[blocks.size()];
        int count = 0;
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            if (reaches(seeker, block)) {
                byDistance[count++] = (long) block.centreDistanceM(seeker.origin()) << Integer.SIZE | i;
            }
        }
        Arrays.sort(byDistance, 0, count);
        for (int i = 0; i < count; i++) {
            Block block = blocks.get((int) byDistance[i]);
            if (reaches(seeker, block)) {
                seeker.visit(block);
            }
        }
    }

    private static boolean reaches(Seeker seeker, Block block) {
        return seeker.reaches(block.leastDistanceM(seeker.origin()), block.merit(0));
    }

    /** The block that it was in, so that new ratings do not stir the blocks; for a new place, the nearest. */
    private Block homeOf(Card card) {
        Vector position = Vector.of(card.point());
        Ids itself = new Ids(Set.of(card.id()));
        Block nearest = blocks.get(0);
        for (Block block : blocks) {
            if (block.leastDistanceM(position) <= 0 && block.holdsAny(itself)) {
                return block;
            }
            if (block.centreDistanceM(position) < nearest.centreDistanceM(position)) {
                nearest = block;
            }
        }
        return nearest;
    }
}
