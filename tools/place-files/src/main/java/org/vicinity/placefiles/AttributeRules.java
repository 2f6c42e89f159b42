package org.vicinity.placefiles;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;

/** A table of what one source's tags say about attributes. {@code osm-attributes.txt} describes its form. */
final class AttributeRules {
    private static final Set<String> NOT_A_YES = Set.of("", "no", "none", "0", "false", "unknown", "fixme", "?");

    /** Each rule is filed under the keys of its first condition, so a place costs one lookup per tag. */
    private final Map<String, List<Rule>> byKey = new HashMap<>();

    private record Rule(int position, Attribute attribute, boolean offered, List<Condition> conditions) {}

    private record Condition(List<String> keys, Set<String> values) {
        boolean holds(Map<String, String> tags) {
            return keys.stream().anyMatch(key -> accepts(tags.get(key)));
        }

        /** A tag may list several values, as in {@code cuisine=indian;vegan}. */
        private boolean accepts(@Nullable String tag) {
            if (tag == null) {
                return false;
            }
            for (String entry : tag.replace(',', ';').split(";", -1)) {
                String value = entry.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
                if (values.contains(value) || (values.contains("*") && !NOT_A_YES.contains(value))) {
                    return true;
                }
            }
            return false;
        }
    }

    AttributeRules(String resource) {
        try (InputStream in = Objects.requireNonNull(AttributeRules.class.getResourceAsStream(resource))) {
            List<String> lines = new String(in.readAllBytes(), UTF_8).lines().toList();
            for (int i = 0; i < lines.size(); i++) {
                if (!lines.get(i).isBlank() && !lines.get(i).startsWith("#")) {
                    Rule rule = parse(resource, i + 1, lines.get(i));
                    for (String key : rule.conditions().get(0).keys()) {
                        byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(rule);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the tags say, as the text of {@link PlaceField#ATTRIBUTE_ANSWERS}. */
    String answers(Map<String, String> tags) {
        Map<Attribute, Rule> deciding = new TreeMap<>();
        for (String key : tags.keySet()) {
            for (Rule rule : byKey.getOrDefault(key, List.of())) {
                if (rule.conditions().stream().allMatch(condition -> condition.holds(tags))) {
                    deciding.merge(
                            rule.attribute(), rule, (one, other) -> one.position() < other.position() ? one : other);
                }
            }
        }
        return deciding.values().stream()
                .map(rule -> AttributeAnswers.line(rule.attribute(), rule.offered() ? "yes" : "no"))
                .collect(Collectors.joining());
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
