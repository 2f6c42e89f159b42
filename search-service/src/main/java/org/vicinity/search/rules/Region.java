package org.vicinity.search.rules;

/** One routing cell, about 156 km a side. */
public record Region(int row, int column) implements Square {
    static final int CELLS_A_SIDE = 16;

    @Override
    public Box box() {
        Box first = new CellId(row * CELLS_A_SIDE, column * CELLS_A_SIDE).box();
        Box last = new CellId((row + 1) * CELLS_A_SIDE - 1, (column + 1) * CELLS_A_SIDE - 1).box();
        return new Box(first.south(), first.west(), last.north(), last.east());
    }
}
