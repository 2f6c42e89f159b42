package org.vicinity.web.insights;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.web.api.Business;
import org.vicinity.web.api.Link;
import org.vicinity.web.chart.Chart;
import org.vicinity.web.chart.Unit;
import org.vicinity.web.wording.Words;

/**
 * A business's figures as its owner sees them.
 *
 * @param earlier those of as many days before, if they could be had
 * @param shown the measure in the large chart
 */
public record Dashboard(
        Business business, Figures figures, @Nullable Figures earlier, Measure shown) {
    private static final int LEAST_TOP = 4;
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("EEE d MMM", Locale.ENGLISH);

    public Period period() {
        return new Period(figures.from(), figures.to());
    }

    /** The same days, with another measure in the large chart. */
    public String href(Measure measure) {
        return period().addedTo(Link.to("/biz/{}/insights", business.id()))
                .with("show", measure.id())
                .toString();
    }

    public String presetHref(int days) {
        return Link.to("/biz/{}/insights", business.id())
                .with("days", days)
                .with("show", shown.id())
                .toString();
    }

    public String csvHref() {
        return period().addedTo(Link.to("/biz/{}/insights.csv", business.id())).toString();
    }

    public boolean quiet() {
        return Arrays.stream(Measure.values()).allMatch(measure -> figures.total(measure) == 0);
    }

    /** In percent of the days before. Empty if those had none. */
    public Optional<Long> change(Measure measure) {
        long before = earlier == null ? 0 : earlier.total(measure);
        return before == 0
                ? Optional.empty()
                : Optional.of(Math.round(100.0 * (figures.total(measure) - before) / before));
    }

    /** The days before are laid over the same axis. */
    public Chart chart(Measure measure) {
        List<Chart.Line> lines = new ArrayList<>(List.of(line(period().words(), 0, figures, measure)));
        if (earlier != null
                && earlier.total(measure) > 0
                && earlier.days().size() == figures.days().size()) {
            lines.add(line(period().before().words(), 11, earlier, measure));
        }
        return new Chart(measure.label() + " by day", Unit.COUNT, LEAST_TOP, List.of(), times(), lines);
    }

    public Chart ratingChart() {
        List<@Nullable Double> ratings = new ArrayList<>();
        figures.days().forEach(day -> ratings.add(day.rating()));
        return new Chart(
                "Rating",
                Unit.STARS,
                0,
                List.of(),
                times(),
                List.of(new Chart.Line("Average of all reviews", 1, ratings, ratings.get(ratings.size() - 1))));
    }

    public Chart reviewChart() {
        List<@Nullable Double> counts = new ArrayList<>();
        figures.days().forEach(day -> counts.add(day.reviews() == 0 ? null : (double) day.reviews()));
        return new Chart(
                "New reviews by day",
                Unit.COUNT,
                2,
                List.of(),
                times(),
                List.of(new Chart.Line("Reviews", 0, counts, null)));
    }

    public Optional<Double> lastRating() {
        return Optional.ofNullable(figures.days().get(figures.days().size() - 1).rating());
    }

    /** Such as "Up 0.04 since 2 Dec". */
    public String ratingTrend() {
        return figures.days().stream()
                .filter(day -> day.rating() != null)
                .findFirst()
                .map(first -> {
                    long hundredths =
                            Math.round(100 * (lastRating().orElse(0.0) - Objects.requireNonNull(first.rating())));
                    String moved = String.format(
                            Locale.ENGLISH, "%s %.2f", hundredths > 0 ? "Up" : "Down", Math.abs(hundredths) / 100.0);
                    return (hundredths == 0 ? "Steady" : moved) + " since " + dayWords(first);
                })
                .filter(any -> lastRating().isPresent())
                .orElse("No rating yet");
    }

    /** What pointing at each day of the large chart says. */
    public List<String> readings() {
        return figures.days().stream()
                .map(day -> dayWords(day) + ": " + Words.number(shown.on(day)))
                .toList();
    }

    public static String dayWords(Figures.Day day) {
        return DAY.format(day.date());
    }

    public MissedWeek missed() {
        return new MissedWeek(figures.missedDemand());
    }

    /** A chart labels its times in UTC, so each day stands at that midnight. */
    private List<Instant> times() {
        return figures.days().stream()
                .map(day -> day.date().atStartOfDay(ZoneOffset.UTC).toInstant())
                .toList();
    }

    private static Chart.Line line(String name, int pen, Figures of, Measure measure) {
        List<@Nullable Double> values = new ArrayList<>();
        of.days().forEach(day -> values.add((double) measure.on(day)));
        return new Chart.Line(name, pen, values, (double) of.total(measure));
    }
}
