package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The most searched terms, in descending order. Every one meets the privacy threshold of {@link SearcherSketch}. */
public record TopSearches(List<TopTerm> entries) {
    /** A compacted topic, keyed by district number, that carries the lists to every search instance. */
    public static final String TOPIC = "vicinity.top-searches";

    /** How many days a list covers, including today. */
    public static final int DAYS = 7;

    public static final int MAX_ENTRIES = 50;
    public static final TopSearches NONE = new TopSearches(List.of());

    public record TopTerm(String term, long count) {}

    /** Ranks one district's terms. */
    public static TopSearches of(Collection<TermSearchCount> termCounts) {
        Map<String, TermSearchCount> sums = new HashMap<>();
        termCounts.forEach(each -> sums.merge(each.term(), each, TermSearchCount::plus));
        Map<String, Long> counts = new HashMap<>();
        sums.values().stream()
                .filter(sum -> SearcherSketch.meetsThreshold(sum.searchers()))
                .forEach(sum -> counts.put(sum.term(), sum.searches()));
        return ranked(counts);
    }

    /** Combines several districts' lists. */
    public static TopSearches sum(Collection<TopSearches> lists) {
        Map<String, Long> counts = new HashMap<>();
        lists.forEach(list -> list.entries.forEach(entry -> counts.merge(entry.term, entry.count, Long::sum)));
        return ranked(counts);
    }

    public byte[] pack() {
        SearchPackEncoder out = new SearchPackEncoder();
        entries.forEach(entry -> out.writeText(entry.term).writeVarLong(entry.count));
        return out.toByteArray();
    }

    public static TopSearches unpack(byte[] packed) {
        List<TopTerm> entries = new ArrayList<>();
        for (SearchPackDecoder in = new SearchPackDecoder(packed); in.hasMore(); ) {
            entries.add(new TopTerm(in.readText(), in.readVarLong()));
        }
        return new TopSearches(entries);
    }

    private static TopSearches ranked(Map<String, Long> counts) {
        return new TopSearches(counts.entrySet().stream()
                .map(count -> new TopTerm(count.getKey(), count.getValue()))
                .sorted(Comparator.comparingLong(TopTerm::count).reversed().thenComparing(TopTerm::term))
                .limit(MAX_ENTRIES)
                .toList());
    }
}
