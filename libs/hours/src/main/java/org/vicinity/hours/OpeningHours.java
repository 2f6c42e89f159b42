package org.vicinity.hours;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.GeoPoint;

/** A text in OpenStreetMap's {@code opening_hours} syntax, parsed and validated. Immutable. */
public final class OpeningHours {
    private static final int MAX_CODE_POINTS = 1000;

    /** Weighed by length, so that long texts cannot fill the heap. Parse failures are not cached. */
    private static final LoadingCache<String, OpeningHours> PARSED = Caffeine.newBuilder()
            .maximumWeight(1_000_000)
            .<String, OpeningHours>weigher((text, hours) -> 20 + text.length())
            .build(OpeningHours::new);

    private static final Cache<SharedScheduleKey, OpeningSchedule> SHARED_SCHEDULES = Caffeine.newBuilder()
            .maximumWeight(1_000_000)
            .<SharedScheduleKey, OpeningSchedule>weigher(
                    (key, schedule) -> 20 + key.text().length())
            .executor(Runnable::run)
            .build();

    private record SharedScheduleKey(
            String text, ZoneId zone, @Nullable HolidayRegion region) {}

    private final String text;
    private final List<HoursRule> hoursRules;
    private final List<WeekSpan> weeklyUpperBound;
    private final boolean followsTheSun;
    private final @Nullable WeeklyDaysCache cache;
    private volatile @Nullable List<WeekSpan> usualWeek;

    OpeningHours(String text) {
        this.text = text;
        TextValidator.multiline("opening_hours", text, MAX_CODE_POINTS);
        try {
            this.hoursRules = HoursParser.read(text);
        } catch (RefusedException cause) {
            throw RefusedException.invalid("opening_hours " + TextValidator.quoted(text) + " cannot be read: "
                    + cause.detail() + ". Expected a form like 'Mo-Fr 09:00-18:00; Sa 10:00-14:00; PH off'");
        }
        this.weeklyUpperBound = WeeklyUpperBound.of(hoursRules);
        this.followsTheSun =
                hoursRules.stream().flatMap(rule -> rule.spans().stream()).anyMatch(TimeRange::followsTheSun);
        boolean weekly = !followsTheSun
                && hoursRules.stream().allMatch(rule -> rule.days().repeatsWeekly());
        this.cache = weekly ? new WeeklyDaysCache() : null;
    }

    /** Throws a {@link RefusedException} when the text is unreadable, or could be meant in more than one way. */
    public static OpeningHours parse(String text) {
        return PARSED.get(text);
    }

    public static Optional<OpeningHours> tryParse(String text) {
        try {
            return Optional.of(parse(text));
        } catch (RefusedException unreadable) {
            return Optional.empty();
        }
    }

    /**
     * Loads the parser and the holiday library, which takes seconds that a service's first requests would otherwise
     * wait.
     */
    public static void warmUp() {
        parse("Mo-Fr 09:00-17:00; PH off")
                .at(new GeoPoint(48.1, 11.5), ZoneId.of("Europe/Berlin"), new HolidayRegion("DE-BY"))
                .nextChange(Instant.EPOCH);
    }

    /**
     * Joins pasted hours into one line, as a listing stores them. A line continues the previous one if it names no day.
     */
    public static String oneLine(String pasted) {
        return ShorthandNormalizer.oneLine(pasted);
    }

    /** A table of the rules, which {@link EditableHours#text} turns back into hours that mean the same. */
    public Map<String, String> rules() {
        return EditableHours.of(hoursRules);
    }

    /** Whether the hours explicitly close a weekday and also have a rule that does not close. */
    public boolean namesClosedWeekday() {
        return !HoursRule.hasOnlyClosingRules(hoursRules)
                && hoursRules.stream()
                        .anyMatch(rule -> rule.state() == OpenState.CLOSED
                                && !rule.days().plainWeekdays().isEmpty());
    }

    /** Exactly as it was given. */
    public String text() {
        return text;
    }

    /**
     * The schedule of these hours at one place. Without a region no day is a public holiday. Only sun times depend on
     * the point, so hours without them share one schedule, and its cached results, for each zone and region.
     */
    public OpeningSchedule at(GeoPoint point, ZoneId zone, @Nullable HolidayRegion region) {
        return followsTheSun
                ? newSchedule(point, zone, region)
                : SHARED_SCHEDULES.get(
                        new SharedScheduleKey(text, zone, region), any -> newSchedule(point, zone, region));
    }

    public boolean followsTheSun() {
        return followsTheSun;
    }

    /**
     * A new schedule, for a caller that caches the results itself: creating one costs less than looking up a rarely
     * used shared one.
     */
    public OpeningSchedule newSchedule(GeoPoint point, ZoneId zone, @Nullable HolidayRegion region) {
        return new OpeningSchedule(hoursRules, new LocalCalendar(point, zone, region), cache);
    }

    /**
     * Ordered, disjoint spans that cover every local minute of the week at which {@link OpeningSchedule#isOpen} can be
     * true, on any date and at any place. They may cover more: an index uses them as a pre-filter, and the schedule
     * gives the exact answer.
     */
    public List<WeekSpan> weeklyUpperBound() {
        return weeklyUpperBound;
    }

    /** Ordered, disjoint spans in which it is open in an ordinary week of its season, with no holiday or special date. */
    public List<WeekSpan> usualWeek() {
        List<WeekSpan> spans = usualWeek;
        if (spans == null) {
            spans = UsualWeek.of(hoursRules);
            usualWeek = spans;
        }
        return spans;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OpeningHours hours && text.equals(hours.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
