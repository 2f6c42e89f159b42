package org.vicinity.web.listing;

import java.time.DayOfWeek;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.Business;
import org.vicinity.web.api.Problem;
import org.vicinity.web.visit.Form;
import org.vicinity.web.wording.Opening;

/**
 * Opening hours as the editor shows them: a row for each day, from Monday.
 *
 * @param special the rules for holidays and dates, which the editor keeps as they are
 * @param exact false if the hours say more than this can, so that it shows only the coming week
 */
public record Week(List<Day> days, String special, boolean exact) {
    static final List<String> NAMES = List.of("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su");
    static final String MIDNIGHT = "00:00";

    public enum Mode {
        CLOSED,
        OPEN,
        ALWAYS
    }

    /** An end at or before the start is on the next day. */
    public record Range(String from, String to) {}

    public record Day(Mode mode, List<Range> ranges) {
        static Day of(List<Range> ranges) {
            if (ranges.contains(new Range(MIDNIGHT, MIDNIGHT))) {
                return new Day(Mode.ALWAYS, List.of());
            }
            return new Day(ranges.isEmpty() ? Mode.CLOSED : Mode.OPEN, ranges);
        }

        /** Its ranges, and empty ones to fill in. */
        public List<Range> slots() {
            return Stream.concat(ranges.stream(), Stream.generate(() -> new Range("", "")))
                    .limit(Math.max(3, ranges.size()))
                    .toList();
        }
    }

    static Week unknown() {
        return new Week(Collections.nCopies(NAMES.size(), Day.of(List.of())), "", true);
    }

    static Week of(Business business) {
        Business.Hours hours = business.hours();
        if (hours == null) {
            return unknown();
        }
        return WeeklyRules.read(hours.text()).orElseGet(() -> comingWeek(hours, business.timezone()));
    }

    static Week typed(Form form) {
        List<Day> days = new ArrayList<>();
        for (int day = 0; day < NAMES.size(); day++) {
            List<String> from = form.all("from-" + day);
            List<String> to = form.all("to-" + day);
            String mode = form.text("mode-" + day);
            days.add(new Day(
                    Arrays.stream(Mode.values())
                            .filter(each -> each.name().equals(mode))
                            .findFirst()
                            .orElse(Mode.CLOSED),
                    IntStream.range(0, Math.min(from.size(), to.size()))
                            .mapToObj(i -> new Range(from.get(i), to.get(i)))
                            .filter(range -> !range.equals(new Range("", "")))
                            .toList()));
        }
        return new Week(days, String.join("; ", form.all("special")), !form.has("inexact"));
    }

    /** In OpenStreetMap's syntax. A week with no open day is hours that are not known, and so null. */
    @Nullable
    String text() {
        List<String> times =
                IntStream.range(0, days.size()).mapToObj(this::times).toList();
        List<String> rules = new ArrayList<>();
        int first = 0;
        for (int day = 0; day < times.size(); day++) {
            if (day + 1 == times.size() || !times.get(day + 1).equals(times.get(day))) {
                if (!times.get(day).isEmpty()) {
                    rules.add(NAMES.get(first) + (first == day ? "" : "-" + NAMES.get(day)) + " " + times.get(day));
                }
                first = day + 1;
            }
        }
        if (rules.isEmpty()) {
            return null;
        }
        return String.join("; ", rules) + (special.isEmpty() ? "" : "; " + special);
    }

    private String times(int day) {
        Day hours = days.get(day);
        if (hours.mode() != Mode.OPEN) {
            return hours.mode() == Mode.ALWAYS ? "00:00-24:00" : "";
        }
        if (hours.ranges().isEmpty()
                || !hours.ranges().stream()
                        .allMatch(range -> (range.from() + range.to()).matches("(\\d\\d:\\d\\d){2}"))) {
            throw Problem.invalid(
                    Opening.weekday(DayOfWeek.of(day + 1)) + " needs both an opening and a closing time.");
        }
        return hours.ranges().stream()
                .map(range -> range.from() + "-" + (range.to().equals(MIDNIGHT) ? "24:00" : range.to()))
                .collect(Collectors.joining(","));
    }

    private static Week comingWeek(Business.Hours hours, ZoneId zone) {
        List<Day> days = new ArrayList<>(unknown().days());
        for (Business.Day day : hours.days()) {
            days.set(
                    day.date().getDayOfWeek().getValue() - 1,
                    Day.of(day.intervals().stream()
                            .map(shift ->
                                    new Range(Opening.clock(shift.start(), zone), Opening.clock(shift.end(), zone)))
                            .toList()));
        }
        return new Week(days, "", false);
    }
}
