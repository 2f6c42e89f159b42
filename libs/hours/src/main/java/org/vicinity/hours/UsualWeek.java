package org.vicinity.hours;

import static org.vicinity.hours.WeekSpan.MINUTES_A_DAY;
import static org.vicinity.hours.WeekSpan.MINUTES_A_WEEK;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.BitSet;
import java.util.List;
import org.vicinity.places.GeoPoint;

/**
 * Computes the minutes of the week at which hours are open in at least a third of the weeks in which they open at all.
 * So single dates and short seasons do not count, unless they are all there is. Holidays never do.
 */
final class UsualWeek {
    /** A Monday so far ahead that a rule for particular years has ended, and one from some year on has begun. */
    private static final LocalDate FIRST_DAY = LocalDate.of(2401, 1, 1);

    /** It has no holidays, and its sun is up from about 06:00 to 18:00. */
    private static final LocalCalendar CALENDAR = new LocalCalendar(new GeoPoint(0, 0), ZoneOffset.UTC, null);

    private static final int WEEKS_A_YEAR = 52;

    private UsualWeek() {}

    static List<WeekSpan> of(List<HoursRule> rules) {
        if (rules.stream().noneMatch(rule -> rule.days().namesDates())) {
            return WeekSpan.of(openMinutes(rules, FIRST_DAY));
        }
        int[] timesOpen = new int[MINUTES_A_WEEK];
        int openWeeks = 0;
        for (int week = 0; week < WEEKS_A_YEAR; week++) {
            BitSet open = openMinutes(rules, FIRST_DAY.plusWeeks(week));
            open.stream().forEach(minute -> timesOpen[minute]++);
            openWeeks += open.isEmpty() ? 0 : 1;
        }
        BitSet usual = new BitSet(MINUTES_A_WEEK);
        for (int minute = 0; minute < MINUTES_A_WEEK; minute++) {
            usual.set(minute, openWeeks > 0 && 3 * timesOpen[minute] >= openWeeks);
        }
        return WeekSpan.of(usual);
    }

    private static BitSet openMinutes(List<HoursRule> rules, LocalDate monday) {
        BitSet open = new BitSet(MINUTES_A_WEEK);
        for (int day = 0; day < 7; day++) {
            DayTimetable timetable = new DayTimetable(rules, CALENDAR, monday.plusDays(day), false);
            int midnight = day * MINUTES_A_DAY;
            for (int from = 0; from < MINUTES_A_DAY; from = timetable.nextBoundary(from)) {
                if (timetable.stateAt(from) == OpenState.OPEN) {
                    open.set(midnight + from, midnight + timetable.nextBoundary(from));
                }
            }
        }
        return open;
    }
}
