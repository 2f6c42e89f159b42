package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * How often a term was searched for in a district.
 *
 * @param searchers a {@link SearcherSketch} bit set, not a count
 */
public record TermSearchCount(SearchDistrict district, String term, long searches, long searchers) {
    public TermSearchCount plus(TermSearchCount more) {
        return new TermSearchCount(district, term, searches + more.searches, searchers | more.searchers);
    }

    public static byte[] pack(Collection<TermSearchCount> all) {
        SearchPackEncoder out = new SearchPackEncoder();
        all.forEach(each -> out.writeVarLong(each.district.number())
                .writeText(each.term)
                .writeVarLong(each.searches)
                .writeSearchers(each.searchers));
        return out.toByteArray();
    }

    public static List<TermSearchCount> unpack(byte[] packed) {
        List<TermSearchCount> all = new ArrayList<>();
        for (SearchPackDecoder in = new SearchPackDecoder(packed); in.hasMore(); ) {
            all.add(new TermSearchCount(
                    SearchDistrict.fromNumber(in.readVarInt()), in.readText(), in.readVarLong(), in.readSearchers()));
        }
        return all;
    }
}
