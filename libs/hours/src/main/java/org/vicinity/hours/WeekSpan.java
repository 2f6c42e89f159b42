package org.vicinity.hours;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Local minutes of the week, with Monday 00:00 as 0. The start is included and the end is not. */
public record WeekSpan(int fromMinute, int untilMinute) {
    static final int MINUTES_A_DAY = 24 * 60;
    static final int MINUTES_A_WEEK = 7 * MINUTES_A_DAY;

    public WeekSpan {
        if (fromMinute < 0 || untilMinute <= fromMinute || untilMinute > MINUTES_A_WEEK) {
            throw new IllegalArgumentException("Not a span within one week: " + fromMinute + " to " + untilMinute);
        }
    }

    public static int minuteOfWeek(Instant at, ZoneId zone) {
        LocalDateTime local = LocalDateTime.ofInstant(at, zone);
        return (local.getDayOfWeek().getValue() - 1) * MINUTES_A_DAY + minuteOfDay(local);
    }

    /** The runs of those minutes, in order. */
    static List<WeekSpan> of(BitSet minutes) {
        List<WeekSpan> spans = new ArrayList<>();
        int from = minutes.nextSetBit(0);
        while (from >= 0) {
            int until = minutes.nextClearBit(from);
            spans.add(new WeekSpan(from, until));
            from = minutes.nextSetBit(until);
        }
        return List.copyOf(spans);
    }

    static int minuteOfDay(LocalDateTime local) {
        return local.getHour() * 60 + local.getMinute();
    }
}
