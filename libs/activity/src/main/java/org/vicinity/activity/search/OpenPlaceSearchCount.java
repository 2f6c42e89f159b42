package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How many searches with the same {@link OpenPlaceSearchFilters} were made in one {@link SearchSquare}.
 *
 * @param quarter the quarter hour in which they were made
 */
public record OpenPlaceSearchCount(long quarter, OpenPlaceSearchFilters filters, SearchSquare square, int searches) {
    /**
     * Two packed lists can be concatenated into one. Adjacent entries with the same filters and quarter hour share one
     * copy of those.
     */
    public static byte[] pack(List<OpenPlaceSearchCount> all) {
        SearchPackEncoder out = new SearchPackEncoder();
        for (int from = 0, until = 0; from < all.size(); from = until) {
            OpenPlaceSearchCount first = all.get(from);
            while (until < all.size()
                    && all.get(until).quarter == first.quarter
                    && all.get(until).filters.equals(first.filters)) {
                until++;
            }
            first.filters.packInto(out.writeVarLong(first.quarter));
            out.writeVarLong(until - from);
            all.subList(from, until)
                    .forEach(each -> out.writeVarLong(each.square.number()).writeVarLong(each.searches));
        }
        return out.toByteArray();
    }

    /** Sums to one entry for each quarter hour, filters and square, in an order that packs well. */
    public static List<OpenPlaceSearchCount> summed(List<OpenPlaceSearchCount> all) {
        record Group(long quarter, OpenPlaceSearchFilters filters) {}
        Map<Group, Map<SearchSquare, Integer>> groups = new HashMap<>();
        all.forEach(each -> groups.computeIfAbsent(new Group(each.quarter, each.filters), any -> new HashMap<>())
                .merge(each.square, each.searches, Integer::sum));
        List<OpenPlaceSearchCount> sums = new ArrayList<>();
        groups.forEach((group, squares) -> squares.forEach((square, searches) ->
                sums.add(new OpenPlaceSearchCount(group.quarter(), group.filters(), square, searches))));
        return sums;
    }

    public static void unpack(byte[] packed, Consumer<OpenPlaceSearchCount> each) {
        for (SearchPackDecoder in = new SearchPackDecoder(packed); in.hasMore(); ) {
            long quarter = in.readVarLong();
            OpenPlaceSearchFilters filters = OpenPlaceSearchFilters.unpack(in);
            for (int left = in.readVarInt(); left > 0; left--) {
                each.accept(new OpenPlaceSearchCount(
                        quarter, filters, SearchSquare.fromNumber(in.readVarInt()), in.readVarInt()));
            }
        }
    }

    public static List<OpenPlaceSearchCount> unpack(byte[] packed) {
        List<OpenPlaceSearchCount> all = new ArrayList<>();
        unpack(packed, all::add);
        return all;
    }
}
