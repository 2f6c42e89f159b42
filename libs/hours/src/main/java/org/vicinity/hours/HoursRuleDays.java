package org.vicinity.hours;

import ch.poole.openinghoursparser.Holiday;
import ch.poole.openinghoursparser.Nth;
import ch.poole.openinghoursparser.Rule;
import ch.poole.openinghoursparser.WeekDayRange;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;

/** Selects the days that a rule applies to. It never changes the parser objects that it holds, so it is thread-safe. */
final class HoursRuleDays {
    private final Rule rule;
    private final List<Predicate<LocalDate>> periods;
    private final List<WeekDayRange> nthWeekdays = new ArrayList<>();
    private final Set<DayOfWeek> weekdays = EnumSet.noneOf(DayOfWeek.class);
    private final List<Holiday> holidays;
    private final boolean namesWeekdays;

    /** {@code PH Mo-Fr} is a holiday on a working day, where {@code PH,Mo-Fr} is either. */
    private final boolean holidayOnWeekday;

    /** Whether the rule has a free-text condition, as in {@code "on match days": 12:00-18:00}. */
    private final boolean hasTextCondition;

    HoursRuleDays(Rule rule) {
        List<WeekDayRange> ranges = Objects.requireNonNullElse(rule.getDays(), List.of());
        this.rule = rule;
        periods = HoursRuleDates.of(rule);
        holidays = Objects.requireNonNullElse(rule.getHolidays(), List.of());
        namesWeekdays = !ranges.isEmpty();
        holidayOnWeekday = holidays.stream().anyMatch(holiday -> !holiday.getUseAsWeekDay());
        hasTextCondition = rule.getComment() != null;
        holidays.forEach(holiday -> HoursRuleDates.checkOffset(holiday.getOffset()));
        ranges.forEach(this::add);
    }

    /**
     * @param assumeConditions whether to assume that school holidays and free-text conditions, which cannot be
     *     evaluated, apply
     */
    boolean selects(LocalDate date, LocalCalendar calendar, boolean assumeConditions) {
        if (hasTextCondition && !assumeConditions) {
            return false;
        }
        for (Predicate<LocalDate> period : periods) {
            if (!period.test(date)) {
                return false;
            }
        }
        if (holidayOnWeekday) {
            return isWeekday(date) && isHoliday(date, calendar, assumeConditions);
        }
        return matchesAnyWeekday() || isWeekday(date) || isHoliday(date, calendar, assumeConditions);
    }

    /** False only if no date on this weekday is ever selected. */
    boolean maySelect(DayOfWeek weekday) {
        return matchesAnyWeekday()
                || (!holidays.isEmpty() && !holidayOnWeekday)
                || weekdays.contains(weekday)
                || nthWeekdays.stream()
                        .anyMatch(range ->
                                HoursRuleDates.dayOfWeek(range.getStartDay()).plus(range.getOffset()) == weekday);
    }

    /** True only if every date on this weekday is selected. */
    boolean alwaysSelects(DayOfWeek weekday) {
        return !hasTextCondition
                && periods.isEmpty()
                && !holidayOnWeekday
                && (matchesAnyWeekday() || weekdays.contains(weekday));
    }

    boolean isEveryDay() {
        return !hasTextCondition && periods.isEmpty() && matchesAnyWeekday();
    }

    boolean repeatsWeekly() {
        return !namesDates() && holidays.isEmpty();
    }

    /** Whether it has a year, a season, a date, or a weekday's place in the month. */
    boolean namesDates() {
        return !periods.isEmpty() || !nthWeekdays.isEmpty();
    }

    boolean hasUnknownCondition() {
        return hasTextCondition || holidays.stream().anyMatch(holiday -> holiday.getType() == Holiday.Type.SH);
    }

    @Nullable
    String condition() {
        return rule.getComment();
    }

    boolean namesHolidays() {
        return !holidays.isEmpty();
    }

    /** The weekdays that it selects in every week. Empty if it selects anything but those and holidays. */
    Set<DayOfWeek> plainWeekdays() {
        return nthWeekdays.isEmpty()
                ? Arrays.stream(DayOfWeek.values()).filter(this::alwaysSelects).collect(Collectors.toSet())
                : Set.of();
    }

    /** The selector in OpenStreetMap's syntax. */
    String text(boolean withWeekdays) {
        Rule selector = new Rule();
        selector.setYears(rule.getYears());
        selector.setWeeks(rule.getWeeks());
        selector.setDates(rule.getDates());
        selector.setHolidays(rule.getHolidays());
        selector.setDays(withWeekdays ? rule.getDays() : null);
        String text = isEveryDay() ? "Mo-Su" : selector.toString().strip();
        return hasTextCondition ? ('"' + rule.getComment() + "\": " + text).strip() : text;
    }

    private void add(WeekDayRange range) {
        if (range.getNths() != null && !range.getNths().isEmpty()) {
            if (range.getNths().stream().anyMatch(nth -> nth.getStartNth() == Nth.INVALID_NTH)) {
                throw RefusedException.invalid(
                        "a weekday's brackets must hold its place in the month, as in Sa[1] or Sa[-1]");
            }
            HoursRuleDates.checkOffset(range.getOffset());
            nthWeekdays.add(range);
            return;
        }
        DayOfWeek day = HoursRuleDates.dayOfWeek(range.getStartDay());
        DayOfWeek last = range.getEndDay() == null ? day : HoursRuleDates.dayOfWeek(range.getEndDay());
        weekdays.add(day);
        while (day != last) {
            day = day.plus(1);
            weekdays.add(day);
        }
    }

    private boolean matchesAnyWeekday() {
        return !namesWeekdays && holidays.isEmpty();
    }

    private boolean isWeekday(LocalDate date) {
        return weekdays.contains(date.getDayOfWeek())
                || (!nthWeekdays.isEmpty() && nthWeekdays.stream().anyMatch(range -> isNth(range, date)));
    }

    private boolean isHoliday(LocalDate date, LocalCalendar calendar, boolean schoolHoliday) {
        for (Holiday holiday : holidays) {
            if (holiday.getType() == Holiday.Type.SH
                    ? schoolHoliday
                    : calendar.isPublicHoliday(date.minusDays(holiday.getOffset()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isNth(WeekDayRange range, LocalDate date) {
        LocalDate day = date.minusDays(range.getOffset());
        if (day.getDayOfWeek() != HoursRuleDates.dayOfWeek(range.getStartDay())) {
            return false;
        }
        int position = (day.getDayOfMonth() + 6) / 7;
        int count = position + (day.lengthOfMonth() - day.getDayOfMonth()) / 7;
        return range.getNths().stream().anyMatch(nth -> {
            int one = fromStart(nth.getStartNth(), count);
            int other = nth.getEndNth() == Nth.INVALID_NTH ? one : fromStart(nth.getEndNth(), count);
            return Math.min(one, other) <= position && position <= Math.max(one, other);
        });
    }

    private static int fromStart(int nth, int count) {
        return nth > 0 ? nth : count + 1 + nth;
    }
}
