package org.vicinity.hours;

import static org.vicinity.hours.WeekSpan.MINUTES_A_DAY;
import static org.vicinity.hours.WeekSpan.MINUTES_A_WEEK;

import java.time.DayOfWeek;
import java.util.BitSet;
import java.util.List;

/**
 * Computes a superset of the minutes of the week at which hours can be open. Every rule that may open a weekday adds
 * minutes, and only a rule that always clears that weekday removes them.
 */
final class WeeklyUpperBound {
    private WeeklyUpperBound() {}

    static List<WeekSpan> of(List<HoursRule> rules) {
        BitSet week = new BitSet(MINUTES_A_WEEK);
        for (DayOfWeek weekday : DayOfWeek.values()) {
            int midnight = (weekday.getValue() - 1) * MINUTES_A_DAY;
            startedOn(weekday, rules).stream().forEach(minute -> week.set((midnight + minute) % MINUTES_A_WEEK));
        }
        return WeekSpan.of(week);
    }

    private static BitSet startedOn(DayOfWeek weekday, List<HoursRule> rules) {
        BitSet minutes = new BitSet(TimeRange.MAX_MINUTE);
        for (HoursRule rule : rules) {
            if (rule.clearsTheDay() && rule.days().alwaysSelects(weekday)) {
                minutes.clear();
            }
            if (rule.state() == OpenState.OPEN && rule.days().maySelect(weekday)) {
                if (rule.spans().isEmpty()) {
                    minutes.set(0, MINUTES_A_DAY);
                }
                for (TimeRange range : rule.spans()) {
                    minutes.set(range.earliestFrom(), Math.max(range.earliestFrom(), range.latestUntil()));
                }
            }
        }
        return minutes;
    }
}
