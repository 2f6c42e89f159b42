package org.vicinity.activity.search;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.vicinity.activity.Wire;
import org.vicinity.places.GeoPoint;

/**
 * Adds searches up into one pack for each bucket and day. It hands them over when it is flushed, when a quarter of an
 * hour ends, and when it is full. For one thread.
 */
public final class SearchTally {
    /** Leaves room for the search that passes it. */
    private static final int MOST_BYTES_IN_A_PACK = Wire.MOST_BYTES * 3 / 4;

    private static final int MOST_BYTES_HELD = 24 << 20;
    private static final int BIT_BITS = 6;
    private static final int WISH_BITS = 20;

    /** On the heap, with its entry in a map. */
    private static final int BYTES_OF_AN_OBJECT = 200;

    private final Consumer<List<SearchPack>> out;
    private final Marks places = new Marks();
    private final Marks demand = new Marks();
    private final Map<String, Marks> terms = new HashMap<>();
    private final Map<Wish, Integer> wishes = new HashMap<>();
    private final Map<Heard, Asked> asked = new HashMap<>();
    private final int[] packBytes = new int[Slots.COUNT];
    private long quarter;
    private Slots slots = new Slots(0);
    private int heldBytes;
    private boolean full;

    private record Heard(District district, String term) {}

    private static final class Part {
        final Packing places = new Packing();
        final Packing terms = new Packing();
        final List<Demand> demand = new ArrayList<>();
        final List<Asked> asked = new ArrayList<>();
        String lastTerm = "";
    }

    public SearchTally(Consumer<List<SearchPack>> out) {
        this.out = out;
    }

    /** Comes before the calls about each search. */
    public void begin(Instant at) {
        long now = Quarters.of(at);
        if (full || now != quarter) {
            flush();
            quarter = now;
            slots = new Slots(now);
        }
    }

    /** @param place from {@link PlaceKeys#of}; at most 100 in a search */
    public void shown(long place, String zone) {
        long mark = slots.mark(place, zone);
        places.add(mark);
        weigh(Slots.ofMark(mark), Long.BYTES, Long.BYTES);
    }

    /**
     * Besides {@link #shown}, for a search with a text.
     *
     * @param term from {@link SearchTerm#of}
     * @param visitor the same for one person
     */
    public void shownFor(long place, String zone, String term, String visitor) {
        long mark = slots.mark(place, zone);
        Marks marks = terms.get(term);
        if (marks == null) {
            marks = new Marks();
            terms.put(term, marks);
            heldBytes += BYTES_OF_AN_OBJECT;
        }
        marks.add(mark << BIT_BITS | Searchers.bit(visitor, term));
        weigh(Slots.ofMark(mark), 2 * Long.BYTES + 3 * term.length(), 2 * Long.BYTES + term.length());
    }

    /** For the top searches. */
    public void asked(GeoPoint from, String term, String visitor) {
        District district = District.of(from);
        asked.merge(
                new Heard(district, term),
                new Asked(district, term, 1, 1L << Searchers.bit(visitor, term)),
                Asked::plus);
        weigh(slots.of(district), 2 * Long.BYTES + 3 * term.length(), BYTES_OF_AN_OBJECT);
    }

    /** For the missed demand. */
    public void wished(GeoPoint from, Wish wish) {
        int size = wish.mostBytes();
        Integer number = wishes.get(wish);
        if (number == null) {
            number = wishes.size();
            wishes.put(wish, number);
            heldBytes += BYTES_OF_AN_OBJECT + 4 * size;
        }
        Patch patch = Patch.of(from);
        int slot = slots.of(patch.district());
        demand.add(((long) slot << WISH_BITS | number) << Patch.BITS | patch.number());
        weigh(slot, size, Long.BYTES);
    }

    public void flush() {
        if (heldBytes > 0) {
            try {
                out.accept(packs());
            } finally {
                clear();
            }
        }
    }

    private List<SearchPack> packs() {
        Part[] parts = new Part[Slots.COUNT];
        Arrays.setAll(parts, slot -> packBytes[slot] == 0 ? null : new Part());
        places.forEach(
                (mark, times) -> parts[Slots.ofMark(mark)].places.place(mark).number(times));
        terms.forEach((term, marks) -> marks.forEach((mark, times) -> {
            Part part = parts[Slots.ofMark(mark >>> BIT_BITS)];
            part.terms.text(term.equals(part.lastTerm) ? "" : term);
            part.terms.place(mark >>> BIT_BITS).number(times).searchers(1L << (mark & (Long.SIZE - 1)));
            part.lastTerm = term;
        }));
        Wish[] numbered = new Wish[wishes.size()];
        wishes.forEach((wish, number) -> numbered[number] = wish);
        demand.forEach((mark, times) -> parts[(int) (mark >>> (WISH_BITS + Patch.BITS))].demand.add(new Demand(
                quarter,
                numbered[(int) (mark >>> Patch.BITS) & ((1 << WISH_BITS) - 1)],
                Patch.numbered((int) mark & ((1 << Patch.BITS) - 1)),
                times)));
        asked.values().forEach(each -> parts[slots.of(each.district())].asked.add(each));

        List<SearchPack> packs = new ArrayList<>();
        for (int slot = 0; slot < parts.length; slot++) {
            Part part = parts[slot];
            if (part != null) {
                packs.add(new SearchPack(
                        Slots.bucket(slot),
                        slots.day(slot),
                        ThreadLocalRandom.current().nextLong(),
                        quarter,
                        part.places.done(),
                        part.terms.done(),
                        Demand.pack(part.demand),
                        Asked.pack(part.asked)));
            }
        }
        return packs;
    }

    private void weigh(int slot, int packed, int held) {
        packBytes[slot] += packed;
        heldBytes += held;
        full |= packBytes[slot] > MOST_BYTES_IN_A_PACK || heldBytes > MOST_BYTES_HELD;
    }

    private void clear() {
        places.clear();
        demand.clear();
        terms.clear();
        wishes.clear();
        asked.clear();
        Arrays.fill(packBytes, 0);
        heldBytes = 0;
        full = false;
    }
}
