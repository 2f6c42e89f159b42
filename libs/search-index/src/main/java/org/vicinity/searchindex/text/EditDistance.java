package org.vicinity.searchindex.text;

/**
 * Edit distance with transpositions. Commons Text's {@code DamerauLevenshteinDistance} is not used, because in 1.15 it
 * treats equal non-ASCII characters as different.
 */
public final class EditDistance {
    private EditDistance() {}

    /** The fewest characters to add, drop, change or swap with a neighbour, as Lucene's fuzzy query counts them. */
    public static int between(String one, String other) {
        int[] from = one.codePoints().toArray();
        int[] to = other.codePoints().toArray();
        int[][] edits = new int[from.length + 1][to.length + 1];
        for (int i = 0; i <= from.length; i++) {
            for (int j = 0; j <= to.length; j++) {
                int fewest = i + j;
                if (i > 0 && j > 0) {
                    int changed = edits[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
                    fewest = Math.min(changed, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                    fewest = Math.min(fewest, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = fewest;
            }
        }
        return edits[from.length][to.length];
    }
}
