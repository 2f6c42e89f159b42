package org.vicinity.placefiles;

import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * The positions of chosen nodes, in a hash table in a memory-mapped file. A country's streets have tens of millions of
 * nodes, which {@link DiskBackedMaps} would take far longer to hold.
 */
final class NodePositions implements AutoCloseable {
    private static final int SLOTS_PER_CHUNK = 1 << 26;
    private static final double UNITS_PER_DEGREE = 1e7;

    /** Keeps every stored latitude above zero, which stands for an unknown position. */
    private static final int LATITUDE_OFFSET = 91;

    private final FileChannel file;
    private final List<LongBuffer> chunks = new ArrayList<>();
    private final long slots;

    NodePositions(long maxNodes) throws IOException {
        slots = maxNodes * 3 / 2 + 16;
        file = FileChannel.open(
                Files.createTempFile("vicinity-import-", ".nodes"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        for (long first = 0; first < slots; first += SLOTS_PER_CHUNK) {
            chunks.add(file.map(
                            FileChannel.MapMode.READ_WRITE,
                            first * 2 * Long.BYTES,
                            Math.min(SLOTS_PER_CHUNK, slots - first) * 2 * Long.BYTES)
                    .asLongBuffer());
        }
    }

    void want(long node) {
        put(slotOf(node), 0, keyOf(node));
    }

    /** Also accepts the positions that some files embed in a way. */
    void offer(OsmElement element) {
        if (element.is(OsmElement.NODE) && !element.positions().isEmpty()) {
            offer(element.id(), element.positions().get(0));
        } else if (element.is(OsmElement.WAY)
                && element.positions().size() == element.nodes().size()) {
            for (int i = 0; i < element.nodes().size(); i++) {
                offer(element.nodes().get(i), element.positions().get(i));
            }
        }
    }

    /** The stretches of a way that the file has every node of. */
    List<Coordinate[]> knownRuns(long[] way) {
        List<Coordinate[]> runs = new ArrayList<>();
        List<Coordinate> run = new ArrayList<>();
        for (int i = 0; i <= way.length; i++) {
            long packed = i == way.length ? 0 : get(slotOf(way[i]), 1);
            if (packed != 0) {
                run.add(new Coordinate(
                        (int) packed / UNITS_PER_DEGREE, (packed >>> 32) / UNITS_PER_DEGREE - LATITUDE_OFFSET));
            } else {
                if (run.size() > 1) {
                    runs.add(run.toArray(Coordinate[]::new));
                }
                run.clear();
            }
        }
        return runs;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void offer(long node, Coordinate at) {
        long slot = slotOf(node);
        if (get(slot, 0) != 0 && Math.abs(at.y) <= 90 && Math.abs(at.x) <= 180) {
            put(
                    slot,
                    1,
                    (Math.round((at.y + LATITUDE_OFFSET) * UNITS_PER_DEGREE) << 32)
                            | (Math.round(at.x * UNITS_PER_DEGREE) & 0xffffffffL));
        }
    }

    /** The node's slot, or the free one that it would get. Runs of eight ids share a page of the file. */
    private long slotOf(long node) {
        long mixed = (node >> 3) * 0x9e3779b97f4a7c15L;
        long slot = Math.floorMod((mixed ^ (mixed >>> 32)) + (node & 7), slots);
        while (get(slot, 0) != 0 && get(slot, 0) != keyOf(node)) {
            slot = (slot + 1) % slots;
        }
        return slot;
    }

    /** Zero marks a free slot, and is an id that a file may use. */
    private static long keyOf(long node) {
        return node ^ Long.MIN_VALUE;
    }

    private long get(long slot, int half) {
        return chunks.get((int) (slot / SLOTS_PER_CHUNK)).get((int) (slot % SLOTS_PER_CHUNK) * 2 + half);
    }

    private void put(long slot, int half, long value) {
        chunks.get((int) (slot / SLOTS_PER_CHUNK)).put((int) (slot % SLOTS_PER_CHUNK) * 2 + half, value);
    }
}
