package org.vicinity.placefiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.vicinity.places.Attribute;

/** A table of what one source's tags say about attributes. {@code osm-attributes.txt} describes its form. */
final class AttributeRules {
    private static final String ANY_VALUE = "*";
    private static final Set<String> NOT_A_YES = Set.of("", "no", "none", "0", "false", "unknown", "fixme", "?");

    /** Each rule is filed under the keys and values of its first condition, so most tags cost one lookup. */
    private final Map<String, Map<String, List<Rule>>> byKeyAndValue = new HashMap<>();

    private record Rule(int position, Attribute attribute, boolean offered, List<Condition> conditions) {
        boolean holdsAfterItsFirstCondition(Map<String, String> tags) {
            return conditions.size() == 1 || conditions.stream().skip(1).allMatch(condition -> condition.holds(tags));
        }

        Rule earlier(Rule other) {
            return position < other.position ? this : other;
        }
    }

    private record Condition(List<String> keys, Set<String> values) {
        boolean holds(Map<String, String> tags) {
            return keys.stream().anyMatch(key -> !Collections.disjoint(values, valuesOf(tags.getOrDefault(key, ""))));
        }
    }

    AttributeRules(String resource) {
        try (InputStream in = Objects.requireNonNull(AttributeRules.class.getResourceAsStream(resource))) {
            List<String> lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                if (!lines.get(i).isBlank() && !lines.get(i).startsWith("#")) {
                    add(parse(resource, i + 1, lines.get(i)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the tags say, as the text of {@link PlaceField#ATTRIBUTE_ANSWERS}. */
    String answers(Map<String, String> tags) {
        Map<Attribute, Rule> deciding = new TreeMap<>();
        tags.forEach((key, tag) -> {
            Map<String, List<Rule>> byValue = byKeyAndValue.get(key);
            if (byValue == null) {
                return;
            }
            for (String value : valuesOf(tag)) {
                for (Rule rule : byValue.getOrDefault(value, List.of())) {
                    if (rule.holdsAfterItsFirstCondition(tags)) {
                        deciding.merge(rule.attribute(), rule, Rule::earlier);
                    }
                }
            }
        });
        StringBuilder lines = new StringBuilder();
        deciding.forEach(
                (attribute, rule) -> lines.append(AttributeAnswers.line(attribute, rule.offered() ? "yes" : "no")));
        return lines.toString();
    }

    /** A tag may list several values, as in {@code cuisine=indian;vegan}. Any that is a yes adds {@link #ANY_VALUE}. */
    private static List<String> valuesOf(String tag) {
        List<String> values = new ArrayList<>(2);
        for (String entry : tag.replace(',', ';').split(";", -1)) {
            values.add(entry.strip().toLowerCase(Locale.ROOT).replace(' ', '_'));
        }
        if (!NOT_A_YES.containsAll(values)) {
            values.add(ANY_VALUE);
        }
        return values;
    }

    private void add(Rule rule) {
        Condition first = rule.conditions().get(0);
        for (String key : first.keys()) {
            Map<String, List<Rule>> byValue = byKeyAndValue.computeIfAbsent(key, any -> new HashMap<>());
            first.values()
                    .forEach(value -> byValue.computeIfAbsent(value, any -> new ArrayList<>())
                            .add(rule));
        }
    }

    private static Rule parse(String resource, int number, String line) {
        if (!line.matches("\\w+ \\| (yes|no)( \\| [^|=]+=[^|=]+)+")) {
            throw new IllegalStateException(
                    "Line " + number + " of " + resource + " must read 'attribute | yes or no | keys=values'");
        }
        List<String> parts = List.of(line.split(" \\| ", -1));
        List<Condition> conditions = parts.stream()
                .skip(2)
                .map(condition -> condition.split("=", 2))
                .map(sides -> new Condition(List.of(sides[0].split(" ", -1)), Set.of(sides[1].split(" ", -1))))
                .toList();
        return new Rule(number, Attribute.get(parts.get(0)), parts.get(1).equals("yes"), conditions);
    }
}
