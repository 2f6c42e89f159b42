package org.vicinity.web.listing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads hours that are plain weekly rules, perhaps followed by rules for holidays and dates. The API's own seven days
 * would not do for these, because a holiday among them would become every week's hours.
 */
final class WeeklyRules {
    private static final String DAY = "(?:" + String.join("|", Week.NAMES) + ")";
    private static final String DAYS = DAY + "(?:-" + DAY + ")?";
    private static final String RANGE = "(?:[01]\\d|2[0-3]):\\d\\d-(?:[012]\\d):\\d\\d";
    private static final Pattern RULE =
            Pattern.compile("(?:(" + DAYS + "(?:, ?" + DAYS + ")*) )?(off|closed|" + RANGE + "(?:, ?" + RANGE + ")*)");
    private static final Pattern ADDITIONAL = Pattern.compile("(?<=\\d), ?(?=" + DAY + ")");
    private static final Pattern SPECIAL =
            Pattern.compile("(PH|SH|easter|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) [^\"|]*");
    private static final Pattern COMMA = Pattern.compile(", ?");

    private final List<List<Week.Range>> days = Stream.<List<Week.Range>>generate(ArrayList::new)
            .limit(Week.NAMES.size())
            .toList();

    private WeeklyRules() {}

    /** Empty if the text says more than a {@link Week} can hold. */
    static Optional<Week> read(String text) {
        WeeklyRules week = new WeeklyRules();
        List<String> special = new ArrayList<>();
        for (String part : text.replace("24/7", "00:00-24:00").split(";", -1)) {
            String rule = part.strip();
            if (SPECIAL.matcher(rule).matches()) {
                special.add(rule);
            } else if (!rule.isEmpty() && (!special.isEmpty() || !week.apply(rule))) {
                return Optional.empty();
            }
        }
        return week.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Week(week.days.stream().map(Week.Day::of).toList(), String.join("; ", special), true));
    }

    private boolean apply(String rule) {
        List<String> clauses = ADDITIONAL.splitAsStream(rule).toList();
        for (int i = 0; i < clauses.size(); i++) {
            Matcher clause = RULE.matcher(clauses.get(i));
            if (!clause.matches() || (clause.group(1) == null && !isEmpty())) {
                return false;
            }
            List<Week.Range> ranges = ranges(clause.group(2));
            for (int day : selected(Objects.requireNonNullElse(clause.group(1), "Mo-Su"))) {
                if (i == 0 || ranges.isEmpty()) {
                    days.get(day).clear();
                }
                days.get(day).addAll(ranges);
            }
        }
        return true;
    }

    private boolean isEmpty() {
        return days.stream().allMatch(List::isEmpty);
    }

    private static List<Week.Range> ranges(String times) {
        return COMMA.splitAsStream(times)
                .filter(range -> range.contains(":"))
                .map(range -> new Week.Range(
                        range.substring(0, 5),
                        String.format(Locale.ROOT, "%02d", Integer.parseInt(range.substring(6, 8)) % 24)
                                + range.substring(8)))
                .toList();
    }

    private static List<Integer> selected(String selector) {
        int week = Week.NAMES.size();
        return COMMA.splitAsStream(selector)
                .flatMap(span -> {
                    int first = Week.NAMES.indexOf(span.substring(0, 2));
                    int last = Week.NAMES.indexOf(span.substring(span.length() - 2));
                    return IntStream.rangeClosed(first, last < first ? last + week : last)
                            .mapToObj(day -> day % week);
                })
                .toList();
    }
}
