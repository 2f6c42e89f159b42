package org.vicinity.activity.search;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.vicinity.identity.IdBuckets;

/**
 * Gives each possible pack of one quarter hour an array index. Each bucket has three: for the UTC day, the day before
 * and the day after.
 */
final class SearchPackSlots {
    static final int COUNT = 3 * IdBuckets.COUNT;

    private final Instant start;
    private final long firstDay;
    private final Map<String, Long> dayByZone = new HashMap<>();

    SearchPackSlots(long quarter) {
        start = QuarterHours.start(quarter);
        firstDay = LocalDate.ofInstant(start, ZoneOffset.UTC).toEpochDay() - 1;
    }

    /** Returns the place's key, with the index of its local day in the high bits. */
    long dayPlaceKey(long place, String zone) {
        Long day = dayByZone.get(zone);
        if (day == null) {
            day = LocalDate.ofInstant(start, ZoneId.of(zone)).toEpochDay() - firstDay;
            dayByZone.put(zone, day);
        }
        return day << PlaceKeys.BITS | place;
    }

    static int slotOf(long dayPlaceKey) {
        return (int) (dayPlaceKey >>> PlaceKeys.BITS_IN_BUCKET);
    }

    int of(SearchDistrict district) {
        return (int) (district.dayAt(start).toEpochDay() - firstDay) * IdBuckets.COUNT + district.bucket();
    }

    LocalDate day(int slot) {
        return LocalDate.ofEpochDay(firstDay + slot / IdBuckets.COUNT);
    }

    static int bucket(int slot) {
        return slot % IdBuckets.COUNT;
    }
}
