package org.vicinity.screening;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The rules that go by wording. They live in text files, whose form terms.txt describes. */
final class Phrases {
    private static final Pattern DEFINITION = Pattern.compile("([A-Z_]+) = (.+)");
    private static final Pattern TERM = Pattern.compile("<([A-Z_]+)>");
    private static final Pattern HEADING = Pattern.compile("\\[([A-Z_]+)( in reviews)?] (.+)");
    private static final int REPORTING_REACH_CHARS = 80;

    private static final Map<String, String> TERMS = new HashMap<>();
    private static final List<Rule> RULES = Stream.of("terms", "abuse", "threats", "details", "promotion")
            .flatMap(file -> read(file + ".txt").stream())
            .toList();
    private static final Pattern REPORTED = Pattern.compile(expanded(" <REPORTING> [^.]*$"));

    private record Rule(Finding finding, boolean reviewsOnly, Pattern phrase) {}

    private Phrases() {}

    static List<Finding> in(List<String> readings, Context context) {
        return RULES.stream()
                .filter(rule -> !(rule.reviewsOnly() && context.isReply()))
                .filter(rule -> readings.stream().anyMatch(words -> isSaidByAuthor(rule.phrase(), words)))
                .map(Rule::finding)
                .toList();
    }

    /** Someone who reports what was shouted at them must not be hidden for it. */
    private static boolean isSaidByAuthor(Pattern phrase, String words) {
        Matcher match = phrase.matcher(words);
        while (match.find()) {
            Matcher reporting = REPORTED.matcher(words)
                    .region(Math.max(0, match.start() - REPORTING_REACH_CHARS), match.start() + 1)
                    .useTransparentBounds(true);
            if (!reporting.find()) {
                return true;
            }
        }
        return false;
    }

    /** The lines of a resource, without comments and empty lines. */
    static List<String> lines(String file) {
        try (InputStream in = Objects.requireNonNull(Phrases.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Rule> read(String file) {
        List<Rule> rules = new ArrayList<>();
        Matcher heading = HEADING.matcher("");
        for (String line : lines(file)) {
            Matcher definition = DEFINITION.matcher(line);
            if (definition.matches()) {
                TERMS.put(definition.group(1), "(?:" + expanded(definition.group(2)) + ")");
            } else if (HEADING.matcher(line).matches()) {
                heading.reset(line).matches();
            } else {
                String phrase = line.startsWith("~") ? line.substring(1) : " (?:" + line + ")(?= )";
                rules.add(new Rule(
                        new Finding(Concern.valueOf(heading.group(1)), heading.group(3)),
                        heading.group(2) != null,
                        Pattern.compile(expanded(phrase))));
            }
        }
        return rules;
    }

    private static String expanded(String phrase) {
        return TERM.matcher(Letters.bare(phrase))
                .replaceAll(term ->
                        Matcher.quoteReplacement(Objects.requireNonNull(TERMS.get(term.group(1)), term.group())));
    }
}
