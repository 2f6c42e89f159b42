package org.vicinity.search.gazetteer;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.searchindex.LocationName;

/**
 * A location that a text may mean.
 *
 * @param quality 1 for its name in full, and less for a looser match
 */
record LocationMatch(GazetteerEntry entry, double quality) {
    private static final double SAME_TOWN_M = 20_000;
    private static final double SAME_LOCATION_M = 1000;
    private static final int MAX_COMPARED = 30;
    private static final double HALF_SCORE_M = 10_000;
    private static final double TOWN_HALF_SCORE_M = 300_000;

    /** The best match of each location, the likeliest first. */
    static List<LocationMatch> ranked(Collection<LocationMatch> matches, @Nullable GeoPoint near, int limit) {
        List<Map.Entry<Double, LocationMatch>> scored = new ArrayList<>();
        matches.forEach(match -> scored.add(Map.entry(-match.score(near), match)));
        scored.sort(Map.Entry.<Double, LocationMatch>comparingByKey()
                .thenComparing(each -> each.getValue().entry.id()));
        List<LocationMatch> distinct = new ArrayList<>();
        for (Map.Entry<Double, LocationMatch> each :
                scored.subList(0, Math.min(scored.size(), MAX_COMPARED + 4 * limit))) {
            LocationMatch match = each.getValue();
            int same = IntStream.range(0, distinct.size())
                    .filter(i -> isSame(distinct.get(i).entry, match.entry))
                    .findFirst()
                    .orElse(-1);
            if (same >= 0) {
                distinct.set(same, distinct.get(same).mergedWith(match));
            } else if (distinct.size() < limit) {
                distinct.add(match);
            }
        }
        return distinct;
    }

    /** Whether two entries are one thing: the map's and the addresses', or a station's several nodes. */
    static boolean isSame(GazetteerEntry one, GazetteerEntry other) {
        boolean areas = isSettlement(one)
                && isSettlement(other)
                && (one.kind() == other.kind() || isAddressed(one) || isAddressed(other));
        if (one.kind() != other.kind() && !areas) {
            return false;
        }
        boolean loose = (one.kind() == LocationKind.TOWN && other.kind() == LocationKind.TOWN)
                && (isAddressed(one) || isAddressed(other));
        if (!one.extent().widened(loose ? SAME_TOWN_M : SAME_LOCATION_M).intersects(other.extent())) {
            return false;
        }
        return one.names().contains(other.name())
                || other.names().contains(one.name())
                || LocationName.of(one.name())
                        .key()
                        .equals(LocationName.of(other.name()).key());
    }

    private double score(@Nullable GeoPoint near) {
        double halfM = entry.kind() == LocationKind.TOWN ? TOWN_HALF_SCORE_M : HALF_SCORE_M;
        double nearness = near == null ? 1 : 0.05 + 1 / (1 + entry.extent().metresTo(near) / halfM);
        return quality * entry.weight() * nearness;
    }

    /** The map knows the outline and the other names, and the addresses know the region and the country. */
    private LocationMatch mergedWith(LocationMatch worse) {
        boolean swap = isAddressed(entry) && !isAddressed(worse.entry);
        GazetteerEntry kept = swap ? worse.entry : entry;
        Address own = kept.within();
        Address other = (swap ? entry : worse.entry).within();
        return new LocationMatch(
                kept.withWithin(new Address(
                        null,
                        own.locality() == null && !isAddressed(kept) ? other.locality() : own.locality(),
                        own.region() == null ? other.region() : own.region(),
                        null,
                        own.country() == null ? other.country() : own.country())),
                quality);
    }

    private static boolean isAddressed(GazetteerEntry entry) {
        return AddressedEntries.isAddressed(entry.id());
    }

    private static boolean isSettlement(GazetteerEntry entry) {
        return entry.kind() == LocationKind.TOWN || entry.kind() == LocationKind.NEIGHBOURHOOD;
    }
}
