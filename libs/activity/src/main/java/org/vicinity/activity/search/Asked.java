package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** How often a term was searched for in a district, and by which {@link Searchers}. */
public record Asked(District district, String term, long searches, long searchers) {
    public Asked plus(Asked more) {
        return new Asked(district, term, searches + more.searches, searchers | more.searchers);
    }

    public static byte[] pack(Collection<Asked> all) {
        Packing out = new Packing();
        all.forEach(each -> out.number(each.district.number())
                .text(each.term)
                .number(each.searches)
                .searchers(each.searchers));
        return out.done();
    }

    public static List<Asked> unpack(byte[] packed) {
        List<Asked> all = new ArrayList<>();
        for (Unpacking in = new Unpacking(packed); in.hasMore(); ) {
            all.add(new Asked(District.numbered(in.small()), in.text(), in.number(), in.searchers()));
        }
        return all;
    }
}
