package org.vicinity.placefiles;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.places.Attribute;

/** Collects what one row says about attributes. The first answer about an attribute stands. */
final class AttributeAnswers {
    private static final Pattern LIST_SEPARATOR = Pattern.compile("[;,|]");
    private static final Pattern NEITHER = Pattern.compile("(?i)limited|partial(ly)?");

    private final Map<Attribute, Boolean> answers = new TreeMap<>();
    private final BiConsumer<String, String> dropped;

    /** @param dropped takes the name of a field that cannot be read, and the cause */
    AttributeAnswers(BiConsumer<String, String> dropped) {
        this.dropped = dropped;
    }

    /** One line of {@link PlaceField#ATTRIBUTE_ANSWERS}. */
    static String line(Attribute attribute, String answer) {
        return attribute.id() + "=" + TextNormalizer.normalize(answer) + "\n";
    }

    /** Reads a cell that lists attributes, such as "Wi-Fi; takeaway". */
    void addList(PlaceField field, @Nullable String list, boolean offered) {
        if (list == null) {
            return;
        }
        String unknown = null;
        for (String entry : LIST_SEPARATOR.split(list, -1)) {
            String key = TextNormalizer.key(entry);
            Optional<AttributeColumn> column = AttributeColumn.find(key);
            column.ifPresent(found -> add(found.attribute(), offered));
            if (column.isEmpty() && !key.isEmpty() && unknown == null) {
                unknown = entry.strip();
            }
        }
        if (unknown != null) {
            dropped.accept(field.label(), "no attribute is known as " + TextValidator.quoted(unknown));
        }
    }

    void addLines(String lines) {
        lines.lines().map(line -> line.split("=", 2)).forEach(line -> {
            try {
                if (!ListingRowBuilder.isPlaceholder(line[1])
                        && !NEITHER.matcher(line[1]).matches()) {
                    add(Attribute.get(line[0]), FlagParser.isYes(line[0], line[1]));
                }
            } catch (RefusedException e) {
                dropped.accept(line[0], e.detail());
            }
        });
    }

    /** Vegan food is vegetarian, unless the row says otherwise. */
    List<Attribute> answered(boolean offered) {
        if (answers.getOrDefault(Attribute.VEGAN, false)) {
            answers.putIfAbsent(Attribute.VEGETARIAN, true);
        }
        return answers.entrySet().stream()
                .filter(answer -> answer.getValue() == offered)
                .map(Map.Entry::getKey)
                .toList();
    }

    private void add(Attribute attribute, boolean offered) {
        if (answers.computeIfAbsent(attribute, any -> offered) != offered) {
            dropped.accept(
                    attribute.id(), "it is given as both yes and no, and is read as " + (offered ? "no" : "yes"));
        }
    }
}
