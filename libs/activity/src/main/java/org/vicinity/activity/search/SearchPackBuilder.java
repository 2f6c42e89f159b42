package org.vicinity.activity.search;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.vicinity.activity.ActivityCodec;
import org.vicinity.places.GeoPoint;

/**
 * Aggregates searches into one {@link SearchPack} for each bucket and day. It emits the packs when it is flushed, when
 * a quarter hour ends, and when it is full. Not thread-safe.
 */
public final class SearchPackBuilder {
    /** Leaves room for the search that exceeds it. */
    private static final int MAX_PACK_BYTES = ActivityCodec.MAX_BYTES * 3 / 4;

    private static final int MAX_BUFFERED_BYTES = 24 << 20;
    private static final int SEARCHER_INDEX_BITS = 6;
    private static final int FILTER_INDEX_BITS = 20;

    /** An estimate of an object's heap size, including its map entry. */
    private static final int OBJECT_BYTES = 200;

    private final Consumer<List<SearchPack>> out;
    private final SortingCounter places = new SortingCounter();
    private final SortingCounter demand = new SortingCounter();
    private final Map<String, SortingCounter> terms = new HashMap<>();
    private final Map<OpenPlaceSearchFilters, Integer> filterIndexes = new HashMap<>();
    private final Map<DistrictTerm, TermSearchCount> termCounts = new HashMap<>();
    private final int[] packBytes = new int[SearchPackSlots.COUNT];
    private long quarter;
    private SearchPackSlots slots = new SearchPackSlots(0);
    private int bufferedBytes;
    private boolean full;

    private record DistrictTerm(SearchDistrict district, String term) {}

    private static final class PendingPack {
        final SearchPackEncoder places = new SearchPackEncoder();
        final SearchPackEncoder terms = new SearchPackEncoder();
        final List<OpenPlaceSearchCount> demand = new ArrayList<>();
        final List<TermSearchCount> termCounts = new ArrayList<>();
        String lastTerm = "";
    }

    public SearchPackBuilder(Consumer<List<SearchPack>> out) {
        this.out = out;
    }

    /** Call this before the other methods, for each search. */
    public void beginSearch(Instant at) {
        long now = QuarterHours.of(at);
        if (full || now != quarter) {
            flush();
            quarter = now;
            slots = new SearchPackSlots(now);
        }
    }

    /**
     * Counts a place's appearance in the results.
     *
     * @param place from {@link PlaceKeys#of}; at most 100 in a search
     */
    public void addAppearance(long place, String zone) {
        long key = slots.dayPlaceKey(place, zone);
        places.add(key);
        addSize(SearchPackSlots.slotOf(key), Long.BYTES, Long.BYTES);
    }

    /**
     * Call this as well as {@link #addAppearance}, for a search with a text.
     *
     * @param term from {@link SearchTerm#of}
     * @param visitor the same for one person
     */
    public void addTermAppearance(long place, String zone, String term, String visitor) {
        long key = slots.dayPlaceKey(place, zone);
        SortingCounter sortingCounter = terms.get(term);
        if (sortingCounter == null) {
            sortingCounter = new SortingCounter();
            terms.put(term, sortingCounter);
            bufferedBytes += OBJECT_BYTES;
        }
        sortingCounter.add(key << SEARCHER_INDEX_BITS | SearcherSketch.bit(visitor, term));
        addSize(SearchPackSlots.slotOf(key), 2 * Long.BYTES + 3 * term.length(), 2 * Long.BYTES + term.length());
    }

    /** Counts a search towards its district's top searches. */
    public void addTermSearch(GeoPoint from, String term, String visitor) {
        SearchDistrict district = SearchDistrict.of(from);
        termCounts.merge(
                new DistrictTerm(district, term),
                new TermSearchCount(district, term, 1, 1L << SearcherSketch.bit(visitor, term)),
                TermSearchCount::plus);
        addSize(slots.of(district), 2 * Long.BYTES + 3 * term.length(), OBJECT_BYTES);
    }

    /** Counts a search towards missed demand. */
    public void addDemand(GeoPoint from, OpenPlaceSearchFilters filters) {
        int size = filters.maxPackedBytes();
        Integer number = filterIndexes.get(filters);
        if (number == null) {
            number = filterIndexes.size();
            filterIndexes.put(filters, number);
            bufferedBytes += OBJECT_BYTES + 4 * size;
        }
        SearchSquare square = SearchSquare.of(from);
        int slot = slots.of(square.district());
        demand.add(((long) slot << FILTER_INDEX_BITS | number) << SearchSquare.BITS | square.number());
        addSize(slot, size, Long.BYTES);
    }

    public void flush() {
        if (bufferedBytes > 0) {
            try {
                out.accept(buildPacks());
            } finally {
                clear();
            }
        }
    }

    private List<SearchPack> buildPacks() {
        PendingPack[] parts = new PendingPack[SearchPackSlots.COUNT];
        Arrays.setAll(parts, slot -> packBytes[slot] == 0 ? null : new PendingPack());
        places.forEach((key, times) ->
                parts[SearchPackSlots.slotOf(key)].places.writePlace(key).writeVarLong(times));
        terms.forEach((term, sortingCounter) -> sortingCounter.forEach((key, times) -> {
            PendingPack part = parts[SearchPackSlots.slotOf(key >>> SEARCHER_INDEX_BITS)];
            part.terms.writeText(term.equals(part.lastTerm) ? "" : term);
            part.terms
                    .writePlace(key >>> SEARCHER_INDEX_BITS)
                    .writeVarLong(times)
                    .writeSearchers(1L << (key & (Long.SIZE - 1)));
            part.lastTerm = term;
        }));
        OpenPlaceSearchFilters[] filtersByIndex = new OpenPlaceSearchFilters[filterIndexes.size()];
        filterIndexes.forEach((filters, number) -> filtersByIndex[number] = filters);
        demand.forEach((key, times) ->
                parts[(int) (key >>> (FILTER_INDEX_BITS + SearchSquare.BITS))].demand.add(new OpenPlaceSearchCount(
                        quarter,
                        filtersByIndex[(int) (key >>> SearchSquare.BITS) & ((1 << FILTER_INDEX_BITS) - 1)],
                        SearchSquare.fromNumber((int) key & ((1 << SearchSquare.BITS) - 1)),
                        times)));
        termCounts.values().forEach(each -> parts[slots.of(each.district())].termCounts.add(each));

        List<SearchPack> packs = new ArrayList<>();
        for (int slot = 0; slot < parts.length; slot++) {
            PendingPack part = parts[slot];
            if (part != null) {
                packs.add(new SearchPack(
                        SearchPackSlots.bucket(slot),
                        slots.day(slot),
                        ThreadLocalRandom.current().nextLong(),
                        quarter,
                        part.places.toByteArray(),
                        part.terms.toByteArray(),
                        OpenPlaceSearchCount.pack(part.demand),
                        TermSearchCount.pack(part.termCounts)));
            }
        }
        return packs;
    }

    private void addSize(int slot, int packed, int buffered) {
        packBytes[slot] += packed;
        bufferedBytes += buffered;
        full |= packBytes[slot] > MAX_PACK_BYTES || bufferedBytes > MAX_BUFFERED_BYTES;
    }

    private void clear() {
        places.clear();
        demand.clear();
        terms.clear();
        filterIndexes.clear();
        termCounts.clear();
        Arrays.fill(packBytes, 0);
        bufferedBytes = 0;
        full = false;
    }
}
