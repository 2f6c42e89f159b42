package org.vicinity.searchindex;

import java.time.DayOfWeek;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.hours.OpeningHours;
import org.vicinity.hours.WeekSpan;

/** What people ask of a place's {@link OpeningHours#usualWeek}, as in "open late". */
public enum HoursTrait {
    /** Open at 22:30 on some day. */
    LATE("late", "Open late"),
    /** Open at 07:00 on some day. */
    EARLY("early", "Open early"),
    /** Open for 24 hours on end at least once a week. */
    AROUND_THE_CLOCK("24_hours", "Open 24 hours"),
    MONDAY("monday", "Open on Monday"),
    TUESDAY("tuesday", "Open on Tuesday"),
    WEDNESDAY("wednesday", "Open on Wednesday"),
    THURSDAY("thursday", "Open on Thursday"),
    FRIDAY("friday", "Open on Friday"),
    SATURDAY("saturday", "Open on Saturday"),
    SUNDAY("sunday", "Open on Sunday");

    private static final int DAY = 24 * 60;
    private static final int LATE_MINUTE = 22 * 60 + 30;
    private static final int EARLY_MINUTE = 7 * 60;

    /** Hours before this belong to the previous night. */
    private static final int MORNING_MINUTE = 8 * 60;

    private final String id;
    private final String label;

    HoursTrait(String id, String label) {
        this.id = id;
        this.label = label;
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    static Set<String> idsOf(OpeningHours hours) {
        return Stream.of(values())
                .filter(trait -> hours.usualWeek().stream().anyMatch(trait::isShownBy))
                .map(HoursTrait::id)
                .collect(Collectors.toSet());
    }

    private boolean isShownBy(WeekSpan span) {
        int length = span.untilMinute() - span.fromMinute();
        return switch (this) {
            case LATE -> Math.floorMod(LATE_MINUTE - span.fromMinute(), DAY) < length;
            case EARLY -> Math.floorMod(EARLY_MINUTE - span.fromMinute(), DAY) < length;
            case AROUND_THE_CLOCK -> length >= DAY - 1;
            case MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY -> {
                int midnight = (DayOfWeek.valueOf(name()).getValue() - 1) * DAY;
                yield span.fromMinute() < midnight + DAY && span.untilMinute() > midnight + MORNING_MINUTE;
            }
        };
    }
}
