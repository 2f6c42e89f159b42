package org.vicinity.activity.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * How often one wish was made in one patch.
 *
 * @param quarter in which it was made
 */
public record Demand(long quarter, Wish wish, Patch patch, int searches) {
    /** Two packed lists, one after the other, are a packed list. Neighbours with one wish and quarter share them. */
    public static byte[] pack(List<Demand> all) {
        Packing out = new Packing();
        for (int from = 0, until = 0; from < all.size(); from = until) {
            Demand first = all.get(from);
            while (until < all.size()
                    && all.get(until).quarter == first.quarter
                    && all.get(until).wish.equals(first.wish)) {
                until++;
            }
            first.wish.packInto(out.number(first.quarter));
            out.number(until - from);
            all.subList(from, until)
                    .forEach(each -> out.number(each.patch.number()).number(each.searches));
        }
        return out.done();
    }

    /** One for each quarter, wish and patch, in an order that packs well. */
    public static List<Demand> summed(List<Demand> all) {
        record Group(long quarter, Wish wish) {}
        Map<Group, Map<Patch, Integer>> groups = new HashMap<>();
        all.forEach(each -> groups.computeIfAbsent(new Group(each.quarter, each.wish), any -> new HashMap<>())
                .merge(each.patch, each.searches, Integer::sum));
        List<Demand> sums = new ArrayList<>();
        groups.forEach((group, patches) -> patches.forEach(
                (patch, searches) -> sums.add(new Demand(group.quarter(), group.wish(), patch, searches))));
        return sums;
    }

    public static void unpack(byte[] packed, Consumer<Demand> each) {
        for (Unpacking in = new Unpacking(packed); in.hasMore(); ) {
            long quarter = in.number();
            Wish wish = Wish.unpack(in);
            for (int left = in.small(); left > 0; left--) {
                each.accept(new Demand(quarter, wish, Patch.numbered(in.small()), in.small()));
            }
        }
    }

    public static List<Demand> unpack(byte[] packed) {
        List<Demand> all = new ArrayList<>();
        unpack(packed, all::add);
        return all;
    }
}
